"""How much of each step has been shown by now."""
