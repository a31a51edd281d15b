"""Cutting a board out of its table: titles, row and column heads, and blank margins."""

from collections import Counter
from string import ascii_lowercase

from cubegame.game.formats.typed_squares import has_digit, number_in, tile_in
from cubegame.rules.board import BOARDS

Table = list[list[str]]

_FLAT_SIZES = [board.size for board in BOARDS.values() if board.flat]
_COUNTS = [len(board.squares) for board in BOARDS.values()]


def trimmed(rows: Table) -> Table:
    """The board's own squares. What could be part of the board stays, to be refused by name."""
    rows = _without_heads(_without_strays(rows))
    if len(rows) == 1:
        return [_without_last_comma(rows[0])]
    if all(len(row) == len(rows) + 1 and not row[-1] for row in rows[:-1]):
        rows = [row[:-1] for row in rows[:-1]] + [_without_last_comma(rows[-1], len(rows))]
    if len(set(map(len, rows))) > 1:
        return rows
    return _without_margins(_without_joints(rows))


def usual_width(rows: Table) -> int:
    """The width of most of the squares' rows. A tie goes to the one that makes a square."""
    rows_of = Counter(map(len, rows))
    return max(rows_of, key=lambda width: (rows_of[width], width == len(rows), width))


def _without_strays(rows: Table) -> Table:
    """Without a date, a score or a title such as 2048 above or below."""
    sound = [row for row in rows if len(row) > 1 and None not in map(tile_in, row)]
    width = usual_width(sound or rows)

    def is_stray(row: list[str]) -> bool:
        wrong = [tile_in(square) for square in row].count(None)
        if len(row) in _COUNTS or len(rows) == width == len(row):
            return False
        if len(row) == width:
            return bool(sound) and wrong >= width / 2 and not _counts_up(row)
        if len(row) < width < len(rows) and not all(map(has_digit, row)):  # "# 2048", "4 x 4"
            return not _counts_up(row)
        return len(row) == 1 or (wrong > 0 and not _counts_up(row))

    for end in 0, -1:
        while len(rows) > 1 and is_stray(rows[end]):
            rows = rows[:-1] if end else rows[1:]
    return rows


def _counts_up(heads: list[str]) -> bool:
    names = [head.lower() for head in heads if head]
    series = ("0123456", "1234567", ascii_lowercase)
    return len(names) >= min(_FLAT_SIZES) and any(names == [*s[: len(names)]] for s in series)


def _without_heads(rows: Table) -> Table:
    if len(rows) > 1 and _counts_up(rows[0]):
        rows = rows[1:]
    return [row[1:] for row in rows] if _counts_up([row[0] for row in rows]) else rows


def _marks_empties(squares: list[str]) -> bool:
    """If a board has a mark for its empty squares, then blanks at its edge are none of them."""
    return any(square and number_in(square) == 0 for square in squares)


def _without_last_comma(row: list[str], width: int | None = None) -> list[str]:
    too_long = len(row) > width if width else len(row) not in _COUNTS or _marks_empties(row)
    return row[:-1] if too_long and row[1:] and not row[-1] else row


def _without_joints(rows: Table) -> Table:
    """Without a mark between every two squares, as in `2 - 4 - 0 - 0`, or a list's bullets."""
    if len(rows[0]) == len(rows) + 1 and _starts_with_bullets(rows):
        return [row[1:] for row in rows]
    joints = {square for row in rows for square in row[1::2]}
    if len(rows[0]) == 2 * len(rows) - 1 and len(joints) == 1 and not has_digit(joints.pop()):
        return [row[::2] for row in rows]
    return rows


def _starts_with_bullets(rows: Table) -> bool:
    """Dashes could be empty squares, unless the board has another mark for those."""
    firsts, rest = {row[0] for row in rows}, [square for row in rows for square in row[1:]]
    if firsts == {"-"}:
        return "-" not in rest and _marks_empties(rest)
    return firsts in ({"*"}, {"•"})


def _without_margins(rows: Table) -> Table:
    """A spreadsheet's blank rows and columns go, where only one board can be meant."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    sizes = [min(len(rows), len(columns))]
    if _marks_empties([square for row in rows for square in row]):
        sizes.insert(0, sum(map(any, rows)))
    for size in sizes:
        down, across = _only_span(rows, size), _only_span(columns, size)
        if size in _FLAT_SIZES and down and across:
            return [row[across] for row in rows[down]]
    return rows


def _only_span(lines: Table, size: int) -> slice | None:
    """The one run of `size` lines that leaves out only blank ones."""
    written = [number for number, line in enumerate(lines) if any(line)] or [0]
    starts = range(max(written[-1] + 1 - size, 0), min(written[0], len(lines) - size) + 1)
    return slice(starts[0], starts[0] + size) if len(starts) == 1 else None
