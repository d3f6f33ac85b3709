"""Sons of Behemat."""
