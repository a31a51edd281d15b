"""Whole games played without a window."""
