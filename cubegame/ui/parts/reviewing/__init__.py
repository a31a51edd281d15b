"""What reviews and the practice of mistakes share."""
