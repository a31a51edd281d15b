"""Trains the weights in models/. The game itself never imports this package, nor numba."""
