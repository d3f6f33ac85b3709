"""The `spearhead` command."""
