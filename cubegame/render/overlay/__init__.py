"""Flat shapes and text, over the scene."""
