"""Survival: a run, round after round."""

from typing import Final

ACCENT: Final = "green"
