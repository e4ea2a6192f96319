"""The organiser's routes."""
