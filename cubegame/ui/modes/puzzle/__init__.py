"""Puzzles: their screen, the chapters, My puzzles, and their cards."""
