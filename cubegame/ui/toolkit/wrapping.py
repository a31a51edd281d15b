"""Breaking text into lines. The work is bounded by the lines that show, whatever the text."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from math import ceil

from cubegame.ui.toolkit.shapes import Weight

TextWidth = Callable[[str, float, Weight], float]

_NARROWEST = 0.18  # of an em: no letter that takes room takes less


def most_characters(size: float, width: float) -> int:
    """More than fit on a line, so that nothing longer need be measured."""
    return max(1, ceil(width / (size * _NARROWEST)))


@lru_cache(maxsize=256)
def wrapped(
    text_width: TextWidth, text: str, size: float, width: float, weight: Weight, most: int
) -> tuple[str, ...]:
    """Broken at spaces, and inside a word that is too long. Past `most` lines it ends in "…"."""

    def fitting(line: str, ending: str = "") -> int:
        def too_wide(length: int) -> bool:
            return text_width(line[:length] + ending, size, weight) > width

        if not too_wide(len(line)):
            return len(line)
        return max(1, bisect(range(1, len(line)), False, key=too_wide))

    text, reach, start = " ".join(text.split()), most_characters(size, width), 0
    lines: list[str] = []
    while start < len(text):
        line = text[start : start + reach]
        end = fitting(line)
        if start + end < len(text):
            if len(lines) == most - 1:
                return (*lines, line[: fitting(line, "…")].rstrip() + "…")
            if (space := text.rfind(" ", start, start + end + 1)) > start:
                end = space - start
        lines.append(line[:end])
        start += end + text.startswith(" ", start + end)
    return tuple(lines)
