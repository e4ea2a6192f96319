"""Odds, skill and advice. Pure: no files, clock or unseeded chance."""
