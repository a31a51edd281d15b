"""Starts that players share: the daily scramble, Survival and challenges."""
