"""Breaking text into lines. The work is bounded by the lines that show, whatever the text."""

import re
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from math import ceil

from cubegame.ui.toolkit.shapes import Weight

TextWidth = Callable[[str, float, Weight], float]

_NARROWEST = 0.18  # of an em: no letter that takes room takes less
_WIDE = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff60"  # kana, Han letters and their punctuation
_OPENING = "「『（【《〈“‘("  # noqa: RUF001
_CLOSING = "、。，．：；！？」』）】》〉”’…・ー～々ぁぃぅぇぉっゃゅょァィゥェォッャュョ),.:;!?%"  # noqa: RUF001
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")  # but for those that forbid a break
_SPACE_AFTER_STOP = re.compile("(?<=[。！？]) ")  # noqa: RUF001 - such a stop has its own room
# A line may break before a space, or beside a wide letter, but not inside its punctuation.
_WIDE_BREAK = rf"(?<![{_OPENING} ])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?=[^{_CLOSING}])"
_BAD_PLACES = (
    r"(?<![、。：！？])[ぁ-ん]",  # noqa: RUF001 - before a word's ending or particle
    r"(?<=[ァ-ヺー])[ァ-ヺ]",  # in a loanword
    r"(?:(?<=[、-ー][一-鿿])|(?<=[、-ー][一-鿿]{2}))[一-鿿]",  # early in a word of kanji
    r"(?<=\d)|(?<=第)",  # between a number and what it counts
)
# Compiled only when wide letters are met: their ranges take long enough to slow a launch.
_TO_LAST_BREAK = rf".+(?:(?= )|{_WIDE_BREAK})"
_TO_LAST_GOOD_BREAK = rf".+(?:(?= )|(?!{'|'.join(_BAD_PLACES)}){_WIDE_BREAK})"
_LAST_WIDE_LETTER = rf"[{_WIDE}][{_CLOSING}]*"
_FULL_ENOUGH = 0.6  # of a line: a good break is not worth leaving it shorter


def most_characters(size: float, width: float) -> int:
    """More than fit on a line, so that nothing longer need be measured."""
    return max(1, ceil(width / (size * _NARROWEST)))


@lru_cache(maxsize=256)
def wrapped(
    text_width: TextWidth, text: str, size: float, width: float, weight: Weight, most: int
) -> tuple[str, ...]:
    """Broken where its script allows, or in too long a word. Past `most` lines it ends in "…"."""

    def fitting(line: str, ending: str = "") -> int:
        def too_wide(length: int) -> bool:
            return text_width(line[:length] + ending, size, weight) > width

        if not too_wide(len(line)):
            return len(line)
        return max(1, bisect(range(1, len(line)), False, key=too_wide))

    text = _SPACE_AFTER_STOP.sub("", _SPACES.sub(" ", text).strip())
    reach, start = most_characters(size, width), 0
    lines: list[str] = []
    while start < len(text):
        line = text[start : start + reach]
        end = fitting(line)
        if start + end < len(text):
            if len(lines) == most - 1:
                return (*lines, line[: fitting(line, "…")].rstrip() + "…")
            end = _length_to_break(text, start, end)
        lines.append(line[:end])
        start += end + text.startswith(" ", start + end)
    return tuple(lines)


def _length_to_break(text: str, start: int, fitting: int) -> int:
    """How long the line from `start` is, if `fitting` characters have room on it."""
    line = text[start : start + fitting + 1]
    if max(line) < _WIDE[0]:
        return len(line.rpartition(" ")[0]) or fitting
    allowed = re.compile(_TO_LAST_BREAK).match(text, start, start + fitting + 1)
    if not allowed:
        return fitting
    # One letter should not have the last line to itself.
    is_left_alone = bool(re.compile(_LAST_WIDE_LETTER).fullmatch(text, allowed.end()))
    good = re.compile(_TO_LAST_GOOD_BREAK).match(text, start, allowed.end() + (not is_left_alone))
    return len((good if good and len(good[0]) >= _FULL_ENOUGH * fitting else allowed)[0])
