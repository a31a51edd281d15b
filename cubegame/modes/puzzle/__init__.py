"""Puzzles: the chapters, the player's own, and the editor."""
