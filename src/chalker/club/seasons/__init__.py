"""A season: weekly nights, the points won on them, and their calendar."""
