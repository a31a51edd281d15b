"""What screens stand in: a box for a question, a page, and the cards of the modes."""
