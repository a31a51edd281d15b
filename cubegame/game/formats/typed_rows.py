"""Finding rows of squares in a typed text, among its words, brackets and ruled lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cubegame.game.formats.typed_squares import has_digit, is_word, without_thousands_marks
from cubegame.rules.board import CUBE

_SEPARATORS = "|;\t/, "  # a line's squares are divided by the first of these that it has
_NARROWEST = 4  # squares in a flat board's row

_SUPERSCRIPT = re.compile("(?<=2)(?=[⁰¹²³⁴-⁹])")
_COLOUR_OR_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]|^(?: *+>)++", re.MULTILINE
)
_PLAINER = str.maketrans(
    dict.fromkeys("│┃║¦┆┊", "|")
    | dict.fromkeys("─━═┄┈\u2013\u2014\u2212", "-")
    | dict.fromkeys("\"'`“”„\u2018\u2019", "")
    | {"、": ",", "{": "[", "(": "[", "}": "]", ")": "]"}
)
_INNERMOST_LIST = re.compile(r"\[([^][]*+)\]((?:,?\s*+\])*+ *+[,;]?)")
# "Row 1:", "grid =", "1:" or "1.", but not the first of numpy's "2. 4."
_LABEL = re.compile(r"[\W\d_]*+.+[:=](?![^\W\d_])| *+\d(?::(?!.*:)|\.(?!.*\d\.)) ")
_WORD = re.compile(r"(?<![\w.])[^\W\d_]++(?!\d)[,.!?:]*")
_JOINT = re.compile(r"(?<=\d)[-:+~_\\](?=\d)")
_DOTTED_ROW = re.compile(r"(?<![\d.·])\d++(?:[.·]\d++){3,}+")  # more dots than a date or a decimal
_RULED = re.compile(r"[-=_+:~|\s\u2500-\u257f]+")


class Row(NamedTuple):
    squares: list[str]  # as written; a table's blank square is ""
    faces: tuple[str, ...] = ()  # the names that it stands under, from the left


def rows_in(text: str) -> list[Row]:
    """Every line that may be a row. A date or a score can be among them."""
    lines = _INNERMOST_LIST.sub(_as_line, _plain(text)).replace("[", "").replace("]", "")
    found = list(_rows_and_rules(lines.splitlines()))
    marks = {square for row, _ in found if any(map(has_digit, row.squares)) for square in row[0]}

    def is_rule(entry: tuple[Row, bool]) -> bool:
        """Dashes are empty squares if they stand singly, or as they do beside the tiles."""
        row, may_be_rule = entry
        mark, *others = set(row.squares)
        return may_be_rule and bool(others or not row.squares[1:] or mark not in {*marks, "-", "_"})

    if all(len(row.squares) == 1 for row, _ in found):  # a list with a square to a line
        return [Row([row.squares[0] for row, _ in found])] if found else []
    bands = [[row for row, _ in band] for rule, band in groupby(found, is_rule) if not rule]
    return _without_padding(bands)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub("^", text))
    text = without_thousands_marks(_COLOUR_OR_UNSEEN.sub("", text)).replace("\\n", "\n")
    text = re.sub(r"(?i)\bn/a\b|(?<= )(?:\"\"|'')|(?:\"\"|'')(?= )", ".", text)
    return re.sub(r"(?m)^( *\d)\) ", r"\1: ", text).translate(_PLAINER)


def _as_line(found: re.Match[str]) -> str:
    """A list of squares gets a line to itself. Brackets round one square only set it apart."""
    inside = " ".join(found[1].split())
    squares = _squares(inside)
    if len(squares) > 1 and not any(map(is_word, squares)):
        return f"\n{inside}\n"
    return f" {found[1] if inside else '.'} {found[2]}"


def _rows_and_rules(lines: list[str]) -> Iterator[tuple[Row, bool]]:
    """Each row, and whether it could be a ruled line instead."""
    faces: tuple[str, ...] = ()
    for line in lines:
        label = found[0] if (found := _LABEL.match(line)) else ""
        line = line.removeprefix(label)
        faces = _face_names(label) or _face_names(line) or faces
        line = _without_words_round(line)
        squares = _squares(line)
        if label and len(list(filter(None, squares))) < 2:  # such as "Score: 16"
            continue
        if squares and _is_mostly_squares(squares):
            may_be_rule = any(squares) and bool(_RULED.fullmatch(line))
            for row in _rows_of_line(line):
                yield Row(row, faces), may_be_rule


def _face_names(text: str) -> tuple[str, ...]:
    words = tuple(word for word in re.findall(r"\w+", text.lower()) if word != "face")
    return words if all(word in CUBE.face_squares for word in words) else ()


def _without_words_round(line: str) -> str:
    """The row in "stuck at 2 4 0 0 again". A line with words amid its squares stays whole."""
    pieces = _WORD.sub(lambda word: "\n" if is_word(word[0].rstrip(",.:")) else word[0], line)
    *others, row = sorted(pieces.split("\n"), key=_count_written)
    stands_out = _count_written(row) >= _NARROWEST and all(_count_written(o) < 2 for o in others)
    if not pieces.endswith(row):  # the comma of "... 256 4, any ideas?"
        row = row.removesuffix(", ") if row.count(",") == 1 else row
    return row if others and stands_out and has_digit(row) else line


def _count_written(line: str) -> int:
    return len(list(filter(None, _squares(line))))


def _is_mostly_squares(squares: list[str]) -> bool:
    words = sum(map(is_word, squares))
    return not words or words < len(list(filter(None, squares))) / 2


def _rows_of_line(line: str) -> list[list[str]]:
    """One row, or several where one separator divides rows and another their squares."""
    for separator in "/|;\t, ":
        pieces = [piece for piece in line.split(separator) if piece.strip(" ")]
        rows = [_squares(piece) for piece in pieces]
        # Commas with a space after them would otherwise make rows of "2," and "4,".
        whole = [row for row in rows if len(row) > 2 or (len(row) == 2 and all(row))]
        if len(whole) >= 3 and len(rows) - len(whole) <= 1:
            return rows
    return [_squares(line)]


def _squares(line: str) -> list[str]:
    line = _DOTTED_ROW.sub(lambda row: re.sub(r"\D", " ", row[0]), line)
    line = _JOINT.sub(" ", line).strip(" ")
    if "|" in line and (bare := line.strip()).startswith("|") and bare.endswith("|"):
        line = bare[1:-1]
    separator = next((each for each in _SEPARATORS if each in line), " ")
    if separator == " ":
        return line.split()
    return [square for piece in line.split(separator) for square in _squares(piece) or [""]]


def _without_padding(bands: list[list[Row]]) -> list[Row]:
    """The rows between ruled lines, less a tall square's blank lines or a blank table head."""
    if len(bands) >= _NARROWEST:
        bands = [[row for row in band if any(row.squares)] or band[:1] for band in bands]
    elif len(bands) == 2 and len(bands[0]) == 1:
        head = bands[0][0].squares
        if not any(head) and len(bands[1]) == len(head):
            del bands[0]
    return [row for band in bands for row in band]
