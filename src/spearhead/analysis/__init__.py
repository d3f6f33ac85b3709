"""Tools that study battles."""
