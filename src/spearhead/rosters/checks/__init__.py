"""The Army Composition rules. Each check takes a roster and yields what it finds."""
