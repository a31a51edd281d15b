"""Survival: a run, round after round."""
