"""The coach on Pocket with edge merges off: a learned value, searched two moves deep."""
