"""The routes of players."""
