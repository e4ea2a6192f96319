"""The odds between frames, and the virtual table with its physics and shots."""
