"""Taking a player's progress to another computer. Start at `exporting.py` and `importing.py`."""
