"""Trains the coach for Pocket with edge merges off: `python -m training.pocket`."""
