"""Endless puzzles: their front page and their screen."""
