"""Canvas, widgets, focus and themes. It knows nothing of the game."""
