"""The daily scramble: its screen, calendar and cards."""

from typing import Final

ACCENT: Final = "amber"
