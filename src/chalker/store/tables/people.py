"""Players, their results and their ratings."""
