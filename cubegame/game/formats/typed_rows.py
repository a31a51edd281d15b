"""Cutting a typed text into lines, and each line into rows of cells."""

import re
import unicodedata
from typing import NamedTuple

from cubegame.game.formats.typed_squares import is_word, without_thousands_marks
from cubegame.rules.board import CUBE

Table = list[list[str]]  # rows of cells as they were written; a blank cell is ""

_SEPARATORS = "|;\t/,"  # a line's cells are divided by the first of these that it has
_SUPERSCRIPT = re.compile("(?<=2)(?=[⁰¹²³⁴-⁹])")
_COLOUR_OR_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]|^(?: *+>)++", re.MULTILINE
)
_PLAINER = str.maketrans(
    dict.fromkeys("│┃║¦┆┊", "|")
    | dict.fromkeys("─━═┄┈\u2013\u2014\u2212", "-")
    | dict.fromkeys("\"'`“”„\u2018\u2019", "")
    | {"、": ","}
)
_BRACKETS = str.maketrans("{(})", "[[]]")
_INNERMOST_LIST = re.compile(r"\[([^][]*+)\]((?:,?\s*+\])*+ *+[,;]?)")
_EMPTY_STRING = re.compile(r"(?i)(?<!#)\bn/a\b|(?<= )(?:\"\"|'')|(?:\"\"|'')(?= )")
_BETWEEN_BOARDS = re.compile(r"[-=]>|[→⇒↓]|(?<=\]\])\s*\n(?=\[\[)")
_ROW_NUMBER = re.compile(r"(?im)^ *+(?:row *+)?(\w)[:.)] ")
_WORD = re.compile(r"(?<![\w.])([^\W\d_]++)(?!\d)(?: ?\d++(?=: ))?[,.!?]*+(?: *+[:=])?")
_JOINT = re.compile(r"(?<=[\w.])[-:](?=[\w.])|(?<=\d)_++|(?<!_)_++(?=\d)")
_DOTTED_ROW = re.compile(r"(?<![\w.·])\w++(?:[.·]\w++){3,}+")  # more dots than a date has
_RULED = re.compile(r"[-=_+:~|\s\u2500-\u257f]+")


class TypedLine(NamedTuple):
    """One line of a typed text."""

    rows: Table  # none if it is blank or holds only words
    words_before: bool
    words_after: bool
    faces: tuple[str, ...]  # the cube's faces, if its words name those and nothing else
    ruled: bool  # it has only what ruled lines are drawn with


def lines_in(text: str) -> list[TypedLine]:
    text = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub("^", text))
    text = without_thousands_marks(_COLOUR_OR_UNSEEN.sub("", text)).replace("\\n", "\n")
    text = _EMPTY_STRING.sub(".", text).translate(_PLAINER)
    text = _BETWEEN_BOARDS.sub("\nthen\n", text)  # any line of words ends a board
    if counts_up(_ROW_NUMBER.findall(text)):
        text = _ROW_NUMBER.sub("", text)
    text = _INNERMOST_LIST.sub(_as_lines, text.translate(_BRACKETS))
    return [_line(line) for line in re.sub(r"[][]", "", text).split("\n")]


def counts_up(heads: list[str]) -> bool:
    """Whether these number or letter a board's rows or columns."""
    names = [head.lower() for head in heads if head]
    series = ("012345", "123456", "abcdef")
    return len(names) >= 4 and any(names == list(each[: len(names)]) for each in series)


def _as_lines(found: re.Match[str]) -> str:
    """A list gets a line to itself. Brackets round one square only set it apart."""
    inside = re.sub(r"\.\.\. *+\n", "\n", found[1]).strip()  # MATLAB's way to go on
    cells = _cells(" ".join(inside.split()))
    if len(cells) < 2 or all(map(is_word, cells)):
        return f" {inside or '.'} {found[2]}"
    lines = inside.split("\n")
    is_matrix = 4 <= len(lines) <= 6 and len(cells) >= 3 * len(lines)
    return f"\n{inside if is_matrix else ' '.join(inside.split())}\n"


def _line(line: str) -> TypedLine:
    """Its longest stretch without words, unless words stand amid squares."""
    words = [word.lower() for word in re.findall(r"[^\W\d_]+", line) if is_word(word)]
    names = tuple(word for word in words if word != "face")
    faces = names if set(names) <= set(CUBE.face_squares) else ()
    stretches = _WORD.sub(lambda word: "\n" if is_word(word[1]) else word[0], line).split("\n")
    *others, longest = sorted(stretches, key=_count_written)
    if others and _count_written(longest) < 2:
        return TypedLine([], True, True, faces, False)
    if any(_count_written(other) > 1 for other in others):
        stretches, longest = [line], line
    cells = list(filter(None, _cells(longest)))
    if cells and sum(map(is_word, cells)) >= len(cells) / 2:
        return TypedLine([], True, True, faces, False)
    before, after = longest != stretches[0], longest != stretches[-1]
    ruled = bool(cells and _RULED.fullmatch(line))
    rows = _rows(longest.removesuffix(", ") if after else longest)
    return TypedLine(rows, before, after, faces, ruled)


def _count_written(text: str) -> int:
    return len(list(filter(None, _cells(text))))


def _rows(line: str) -> Table:
    """One row, or several where one separator divides rows and another their cells."""
    for separator in "/|;\t, ":
        rows = [_cells(piece) for piece in line.split(separator) if piece.strip(" ")]
        # Commas with a space after them would otherwise make rows of "2," and "4,".
        whole = [row for row in rows if len(row) > 2 or (len(row) == 2 and all(row))]
        if len(whole) >= 3 and len(rows) - len(whole) <= 1:
            return rows
    return [cells] if (cells := _cells(line)) else []


def _cells(line: str) -> list[str]:
    line = _DOTTED_ROW.sub(lambda row: re.sub("[.·]", " ", row[0]), line)
    line = _JOINT.sub(" ", line).strip(" ")
    if (bare := line.strip()).startswith("|") and bare.endswith("|"):
        line = bare[1:-1]
    for separator in _SEPARATORS:
        if separator in line:
            return [cell for piece in line.split(separator) for cell in _cells(piece) or [""]]
    return line.split()
