"""Rosters and results as people keep them, and grids that a spreadsheet opens."""
