"""The rulebook's procedures. A function of a `State` asks; one of a `Battle` acts."""
