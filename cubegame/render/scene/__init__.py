"""The 3D board."""
