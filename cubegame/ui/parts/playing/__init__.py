"""What a screen with a board is made of."""
