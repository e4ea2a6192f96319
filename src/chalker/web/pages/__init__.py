"""The pages. None needs a key to load: scripts send keys to the API, never in an address."""
