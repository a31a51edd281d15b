"""The window, its input and everything drawn in it. Only this package imports Panda3D."""
