"""The routes of team leagues."""
