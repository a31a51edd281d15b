"""Where games are kept, and keeping them."""
