"""The player's settings, and the file that remembers them."""
