"""The referee: rules, plays, calls and sheets. Pure, and standard library only."""
