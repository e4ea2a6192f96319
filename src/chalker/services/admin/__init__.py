"""The organiser's upkeep: boards, the address, backups and the demo."""
