"""Players, with their results, ratings and skills."""
