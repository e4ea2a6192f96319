"""The referee: rules, plays, calls and sheets. Pure: no files of its own, clock or chance."""
