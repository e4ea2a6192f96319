"""Washers: skill, aims, and the game solved exactly."""
