"""What the page asks before a player commits: zones, plans and odds. None of it changes a game."""
