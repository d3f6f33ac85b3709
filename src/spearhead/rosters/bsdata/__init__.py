"""Reading the user's own copy of the BSData catalogues."""
