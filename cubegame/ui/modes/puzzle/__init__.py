"""Puzzles: their screen, the chapters, My puzzles, and their cards."""

from typing import Final

ACCENT: Final = "violet"
