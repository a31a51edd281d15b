"""Reviewing a game: a verdict on each move, summed up and put into words."""
