"""What is shown of a game file, a challenge or a friend's result."""
