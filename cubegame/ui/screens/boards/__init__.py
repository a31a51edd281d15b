"""The screens that fill the window and show a board."""
