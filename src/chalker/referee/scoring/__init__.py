"""What a scoring pad needs from the referee: a view to draw, and the changes that it can send."""
