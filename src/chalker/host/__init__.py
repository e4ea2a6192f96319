"""What Chalker takes from the machine that it runs on: folders, files, the clock and chance."""
