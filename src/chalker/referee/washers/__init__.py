"""Three-hole washers: its rules, its game and its calls."""
