"""Games: starting, scoring, watching and keeping them."""
