"""Team leagues: teams, fixtures, cards of games, and one table that runs all season."""
