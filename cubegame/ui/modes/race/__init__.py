"""The game or puzzle of a challenge."""
