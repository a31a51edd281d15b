"""Endless puzzles, each made for the player's rating."""
