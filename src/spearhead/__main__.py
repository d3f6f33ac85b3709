"""Lets `python -m spearhead` stand in for the `spearhead` command."""

from spearhead.cli.main import main

if __name__ == "__main__":
    main()
