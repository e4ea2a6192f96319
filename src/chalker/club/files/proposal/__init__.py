"""Guessing what the columns of a table of results hold. Nothing outside this folder guesses."""
