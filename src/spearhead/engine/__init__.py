"""State, decisions, events, modifiers and durations: what the rules are written over."""
