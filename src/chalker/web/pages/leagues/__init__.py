"""The pages of team leagues."""
