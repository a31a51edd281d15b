"""What shows a board and handles the pointer on it."""
