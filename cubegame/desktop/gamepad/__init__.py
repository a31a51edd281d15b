"""Gamepads, through SDL: `listener` is where to start."""
