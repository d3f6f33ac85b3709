"""What play.py and check.py share. Standard library only: they run before any install."""
