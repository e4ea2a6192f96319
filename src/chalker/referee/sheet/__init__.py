"""The score sheet: a game as text that a person can type."""
