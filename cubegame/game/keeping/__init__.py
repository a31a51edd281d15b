"""What is kept of play: scorecards, attempts, and the records that they give."""
