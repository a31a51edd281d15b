"""The daily scramble: its screen, calendar and cards."""
