"""Who plays whom, and with whom."""
