"""What people do with a club's data, one transaction each. The web and the terminal share these."""
