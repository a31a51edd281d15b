"""Taking a player's progress to another computer: export and import. Start at `porter.py`."""
