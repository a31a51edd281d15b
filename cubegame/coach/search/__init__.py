"""The searches, in numpy. They load at the coach's first question."""
