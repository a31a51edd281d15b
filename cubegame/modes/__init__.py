"""The ways to play. `tasks.py` has what they share, and `catalogue.py` lists them."""
