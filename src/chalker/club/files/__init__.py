"""Rosters and results as people keep them, and tables that a spreadsheet opens."""
