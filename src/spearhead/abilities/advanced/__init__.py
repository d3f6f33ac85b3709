"""The abilities of the Advanced Rules, and the words that Matched Play armies need."""
