"""Home: the saved game, and a card for every other part of the game."""
