"""A tournament. Its facts are immutable, and everything else is worked out from them."""
