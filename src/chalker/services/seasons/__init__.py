"""Seasons: an event each week, with points that add up."""
