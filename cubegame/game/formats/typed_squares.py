"""One square of a typed board: the ways to write a tile, and to mark that there is none."""

import re
from collections.abc import Sequence

from cubegame.files.text import Unreadable
from cubegame.files.values import shown
from cubegame.game.formats.file_contents import MAX_TILE
from cubegame.rules.state import is_tile
from cubegame.wording import tr

_TILES = [2**rank for rank in range(1, MAX_TILE.bit_length())]
_EMPTY_WORDS = {"x", "xx", "o", "e", "empty", "blank", "none", "null", "nil", "nan", "na"}
_NUMBER = re.compile(r"\d{1,20}(\.0*)?|\d(\.\d{0,20})?e\+?\d\d?")  # numpy prints 1.024e+03
_POWER = re.compile(r"2(?:\^|\*\*)(\d\d?)")
_UNITS = "kmbt"  # as on the game's own tiles, each is 1024 of the one before
_LABEL = re.compile(rf"(\d{{1,3}})([{_UNITS}])")
# No tile ends in three digits that are a tile too, so 16,384 and 2 048 are never two squares.
_GROUPED = r"(?<!\d)(?:{})(?![\deE])".format(  # compiled when first used, since that is slow
    "|".join(f"{tile:,}".replace(",", "[,.' _\u2019]") for tile in _TILES[::-1] if tile > 999)
)


def without_thousands_marks(text: str) -> str:
    return re.sub(_GROUPED, lambda tile: re.sub(r"\D", "", tile[0]), text)


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def is_word(square: str) -> bool:
    return any(map(str.isalpha, square)) and number_in(square) is None


def number_in(square: str) -> int | None:
    """The whole number that it stands for, with 0 for any mark of an empty square."""
    written = square.lower().lstrip("*").rstrip("*!?.")
    if written in _EMPTY_WORDS or not any(map(str.isalnum, written)):
        return 0
    if _NUMBER.fullmatch(written) and float(written).is_integer():
        return int(float(written))
    if power := _POWER.fullmatch(written):
        return 1 << int(power[1])
    if label := _LABEL.fullmatch(written):
        return int(label[1]) << 10 * (_UNITS.index(label[2]) + 1)
    return None


def tile_in(square: str) -> int | None:
    """The tile, 0 for an empty square, and None for anything else."""
    number = number_in(square)
    return number if not number or (is_tile(number) and number <= MAX_TILE) else None


def empty_marks(rows: Sequence[Sequence[str]]) -> set[str]:
    """The different ways in which these rows write an empty square."""
    return {_mark(square) for row in rows for square in row if number_in(square) == 0}


def _mark(square: str) -> str:
    return "0" if has_digit(square) else square.lower()


def tiles_in(rows: Sequence[Sequence[str]], face: str = "") -> list[int]:
    """The tiles, row by row. Raises Unreadable at the first square that is wrong or doubtful."""
    for row, squares in enumerate(rows, 1):
        for column, square in enumerate(squares, 1):
            if tile_in(square) is None:
                fault = _no_tile(shown(square), face, row if len(rows) > 1 else 0, column)
                advice = tr("Tiles are 2, 4, 8 and so on up to 2^48, and 0 is an empty square.")
                raise Unreadable(f"{fault} {advice}")
    if len(rows) == 1:
        _refuse_second_mark(rows[0])
    return [tile_in(square) or 0 for squares in rows for square in squares]


def _refuse_second_mark(squares: Sequence[str]) -> None:
    """A list has no rows to show that a sign is a square, and not a bullet or a ruled line."""
    empties = [(place, each) for place, each in enumerate(squares, 1) if number_in(each) == 0]
    for place, square in empties:
        if _mark(square) != _mark(empties[0][1]):
            raise Unreadable(
                tr(
                    "Square {column} is {value}, but an earlier empty square is {mark}. "
                    "Write all empty squares alike, or give each row a line.",
                    column=place,
                    value=shown(square),
                    mark=shown(empties[0][1]),
                )
            )


def _no_tile(value: str, face: str, row: int, column: int) -> str:
    place = {"value": value, "face": face, "row": row, "column": column}
    if face and row:
        return tr("{value}, in {face}, row {row}, column {column}, is not a tile.", **place)
    if face:
        return tr("{value}, in {face}, square {column}, is not a tile.", **place)
    if row:
        return tr("{value}, in row {row}, column {column}, is not a tile.", **place)
    return tr("{value}, in square {column}, is not a tile.", **place)
