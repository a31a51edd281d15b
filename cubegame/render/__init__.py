"""Draws pictures with Panda3D."""
