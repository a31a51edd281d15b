"""Text and TOML as people save them, and safe writing. It knows nothing of the game."""
