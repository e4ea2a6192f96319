"""A running server: its threads, processes, streams and limits."""
