"""The odds of a game, or of one that is only being thought of."""
