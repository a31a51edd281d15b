"""The rule for typed boards: a block of N rows of N squares, or one list of all the squares."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from cubegame.files.text import Unreadable
from cubegame.files.values import one_of
from cubegame.game.formats.typed_rows import Table, TypedLine, counts_up
from cubegame.game.formats.typed_squares import empty_marks, has_digit, number_in, tile_in, tiles_in
from cubegame.rules.board import BOARDS, CUBE
from cubegame.wording import tr, trn

Block = list[TypedLine]  # lines of cells, with no line of words between them

BOARD_OF_COUNT = {len(board.squares): board for board in BOARDS.values()}
_FLAT_SIZES = [board.size for board in BOARDS.values() if board.flat]
_CUBE_SIZES = [board.size for board in BOARDS.values() if not board.flat]
_FACES = tuple(CUBE.face_squares)
# As (rows, width). Six rows of four are left out: they may be a flat board and two rows more.
_SHAPES = {
    *((1, count) for count in BOARD_OF_COUNT),
    *((size, size) for size in _FLAT_SIZES),
    *((len(_FACES) * size, size) for size in _CUBE_SIZES),
    (len(_FACES), CUBE.size**2),
}
_FEWEST_NUMBERS = 8  # half a board, or half as many tiles, are meant as a board


def blocks_in(lines: list[TypedLine]) -> Iterator[Block]:
    """Each block that is meant as a board, be it a right one or not."""
    lines = _with_rules_marked(lines)
    for is_words, group in groupby(lines, lambda line: line.words_before and not line.rows):
        if not is_words:
            yield from filter(_is_meant_as_board, _apart(list(group)))


def tiles_of_block(block: Block, is_nested_list: bool) -> list[int]:
    """Raises Unreadable, with the place of what is wrong or doubtful."""
    bare = _without_strays(block)
    table = _table(bare)
    is_pocket = is_nested_list and _shape(table) == (len(_FACES), 4)
    if _shape(table) not in _SHAPES and not is_pocket:
        _refuse_words(bare)
        raise Unreadable(_misfit(table if _shape(table) is None else _table(block)))
    _refuse_words(bare)
    return tiles_in(table)


def names_faces(lines: list[TypedLine]) -> bool:
    return len({face for line in lines for face in line.faces}) > 2


def tiles_of_faces(lines: list[TypedLine]) -> list[int]:
    """A cube whose faces are named, in any order, one under another or side by side."""
    faces: dict[str, Table] = {face: [] for face in _FACES}
    names: tuple[str, ...] = ()
    for line in _with_rules_marked(lines):
        if line.faces or line.words_before:
            names = line.faces
        cells = [] if line.ruled else [cell for row in line.rows for cell in row]
        if names and len(cells) > 1:
            width = -(-len(cells) // len(names))
            for place, face in enumerate(names):
                faces[face].append(cells[place * width : (place + 1) * width])
    tiles = [tiles_in(table, face) for face, table in faces.items()]
    counts = list(map(len, tiles))
    size = max(_CUBE_SIZES, key=lambda size: counts.count(size**2))
    for face, table in faces.items():
        if _shape(table) not in ((size, size), (1, size**2)):
            raise Unreadable(
                tr("The {face} face must have {size} rows of {size}.", face=face, size=size)
            )
    return [tile for face in tiles for tile in face]


def _with_rules_marked(lines: list[TypedLine]) -> list[TypedLine]:
    """A line of dashes is a row, and no ruled line, if such dashes are the empty squares."""
    rows = [row for line in lines for row in line.rows if any(map(has_digit, row))]
    marks = empty_marks([row for row in rows if len(row) > 2]) or {"-", "_"}
    return [
        line._replace(ruled=False)
        if line.ruled and len(line.rows[0]) > 1 and set(line.rows[0]) <= marks
        else line
        for line in lines
    ]


def _apart(block: Block) -> list[Block]:
    """Boards that follow one another, a line or a paragraph each. Otherwise the block whole."""
    paragraphs = [list(lines) for _, lines in groupby(block, lambda line: bool(line.rows))]
    for parts in [[line] for line in block], paragraphs:
        if any(_shape(_table(_without_strays(part))) in _SHAPES for part in parts):
            meant = list(filter(_is_meant_as_board, parts))
            if len(meant) > 1:
                return meant
    return [block]


def _is_meant_as_board(block: Block) -> bool:
    cells = [cell for line in block if not line.ruled for row in line.rows for cell in row]
    if not any(map(has_digit, cells)):
        return len(list(filter(None, cells))) in BOARD_OF_COUNT
    numbers = [cell for cell in cells if number_in(cell) is not None]
    tiles = [cell for cell in cells if tile_in(cell) is not None]
    in_rows = any(len(row) > 2 for line in block for row in line.rows) or len(cells) > 12
    return in_rows and (len(numbers) >= _FEWEST_NUMBERS or len(tiles) > _FEWEST_NUMBERS / 2)


def _without_strays(block: Block) -> Block:
    """Without a size, a date, a score or a remark above or below."""
    lines = [line for line in block if line.rows]
    width = _usual_width([row for line in lines if not line.ruled for row in line.rows])

    def is_stray(line: TypedLine) -> bool:
        row = line.rows[0]
        if line.ruled or len(line.rows) > 1 or len(row) >= width or counts_up(row):
            return False
        is_remark = line.words_before or line.words_after or None in map(tile_in, row)
        return is_remark or len(row) < min(_FLAT_SIZES) - 1 or row[1:2] == ["x"] == row[1:-1]

    for end in 0, -1:
        while lines and (is_stray(lines[end]) or lines[end].ruled):
            del lines[end]
    return lines


def _table(block: Block) -> Table:
    """The squares, without ruled lines, heads and margins."""
    bands = [
        [row for line in lines for row in line.rows]
        for ruled, lines in groupby(block, lambda line: line.ruled)
        if not ruled
    ]
    if len(bands) >= min(_FLAT_SIZES):  # a drawn square may be several lines tall
        bands = [list(filter(any, band)) or band[:1] for band in bands]
    elif len(bands) == 2 and _shape(bands[1]) in _SHAPES and not any(map(any, bands[0])):
        del bands[0]  # a Markdown table's blank head
    table = [row for band in bands for row in band]
    if table and table[-1][-1] in ("?", "!", "...") and _is_only(table[-1][-1], table):
        table[-1] = table[-1][:-1]
    if empty_marks(table) - {""}:  # then a blank at the edge is no square
        table = list(filter(any, table))
        if len(table) == 1 or _shape(table) not in _SHAPES:
            table = list(map(_without_margins, table))
    elif all(row[-1:] == [""] for row in table[:-1]) and _shape(table) not in _SHAPES:
        table = [row[: len(table)] if row[len(table) :] == [""] else row for row in table]
    if table and counts_up(table[0]):
        table = table[1:]
    if counts_up([row[0] for row in table if row]):
        table = [row[1:] for row in table]
    return _without_joints(table)


def _is_only(cell: str, table: Table) -> bool:
    return sum(row.count(cell) for row in table) == 1


def _without_margins(row: list[str]) -> list[str]:
    written = [place for place, cell in enumerate(row) if cell]
    return row[written[0] : written[-1] + 1]


def _without_joints(table: Table) -> Table:
    """Without a sign between every two squares, as in `2 - 4 - 0 - 0`, or before every row."""
    size = len(table)
    for signs, width in (slice(1, None, 2), 2 * size - 1), (slice(0, 1), size + 1):
        if size in _FLAT_SIZES and _shape(table) == (size, width):
            sign, *others = {cell for row in table for cell in row[signs]}
            rest = [[cell for cell in row if cell != sign] for row in table]
            is_sign = sign and not others and not has_digit(sign)
            if is_sign and empty_marks(rest) and _shape(rest) == (size, size):
                return rest
    return table


def _shape(table: Table) -> tuple[int, int] | None:
    """Its rows and their width, if they have one width."""
    widths = set(map(len, table))
    return (len(table), widths.pop()) if len(widths) == 1 else None


def _usual_width(table: Table) -> int:
    """The width that holds most of the cells."""
    rows_of = Counter(map(len, table))
    return max(rows_of, key=lambda width: width * rows_of[width], default=0)


def _refuse_words(block: Block) -> None:
    """Words between rows may say that these are columns, or in another order."""
    lines = [line for line in block if not line.ruled]
    for row, line in enumerate(lines, 1):
        if (line.words_before and row > 1) or (line.words_after and row < len(lines)):
            raise Unreadable(
                tr("Row {row} has words beside it. Give only the rows, from the top down.", row=row)
            )


def _misfit(table: Table) -> str:
    width = _usual_width(table)
    for row, found in enumerate(map(len, table), 1):
        if found != width:
            return trn(
                "The rows differ: row {row} has {count} square, not {width}.",
                "The rows differ: row {row} has {count} squares, not {width}.",
                found,
                row=row,
                width=width,
            )
    if len(table) == 1:
        return trn(
            "{count} square fits no board. A board has {counts}.",
            "{count} squares fit no board. A board has {counts}.",
            width,
            counts=one_of(map(str, sorted(BOARD_OF_COUNT))),
        )
    return trn(
        "{count} row of {width} fits no board. A flat board is {sizes}.",
        "{count} rows of {width} fit no board. A flat board is {sizes}.",
        len(table),
        width=width,
        sizes=one_of(f"{size}x{size}" for size in _FLAT_SIZES),
    )
