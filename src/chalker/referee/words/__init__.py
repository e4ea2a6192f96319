"""What the referee decided, put into English."""
