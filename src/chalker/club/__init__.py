"""Draws, brackets, standings, ratings and people's files. Pure: no database, clock or chance."""
