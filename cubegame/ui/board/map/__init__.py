"""The unfolded map of a cube."""
