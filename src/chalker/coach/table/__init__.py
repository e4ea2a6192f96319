"""The virtual shuffleboard table: its physics, and the search for a shot."""
