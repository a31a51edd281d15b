"""The ways to play, each a session with a policy of its own, and what is kept of them."""
