"""Real servers on loopback, and loads to put on them. Linux only, as it reads /proc."""
