"""A board as someone types or pastes it, read as a set-up board of the size that it has."""

import json
import re

from cubegame.files.text import Unreadable
from cubegame.files.values import as_number, one_of
from cubegame.game.formats.file_contents import GameFile
from cubegame.game.formats.typed_rows import Row, rows_in
from cubegame.game.formats.typed_squares import has_digit, number_in, tile_in, tiles_in
from cubegame.game.formats.typed_table import Table, trimmed, usual_width
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import starting_state
from cubegame.wording import number, tr, trn

MAX_CHARACTERS = 20_000

_FEWEST_NUMBERS = 8  # half a board, or half as many tiles, make a text a board
_BOARD_OF_COUNT = {len(board.squares): board for board in BOARDS.values()}
_CUBES = [board for board in BOARDS.values() if not board.flat]
_FACES = tuple(CUBE.face_squares)
_MAP_BANDS = (("top",), ("left", "front", "right", "back"), ("bottom",))

# What `show` prints besides the tiles. A title may be any text, and the actions are many.
_SHOWN_TITLE = re.compile(r"\A[^\n]*+\n\n(?=(?:[^\n]++\n){4,12}\nScore \d)")
_SHOWN_ACTIONS = re.compile(r'"actions":\s*+\[[^][]*+\]')
_SHOWN_SEED = re.compile(r'(?:  Seed|"seed":) ?(\d+)')
_RULE_OFF = re.compile(r"edge[-_ ]merges\W{1,4}(?:off|false)", re.IGNORECASE)
_WEB_CELLS = re.compile(r'"cells\\?"\s*+:\s*+(?=[][\s,nul]*+\{)')


def holds_board(text: str) -> bool:
    """Whether the text is meant as a board, be it a right one or not."""
    text = board_part(text)[:MAX_CHARACTERS]
    if _WEB_CELLS.search(text):
        return True
    if all(line.lstrip().startswith("#") for line in text.splitlines() if line.strip()):
        return False  # a game file of comments
    squares = [square for row in rows_in(text) for square in row.squares]
    written = list(filter(None, squares))
    if not any(map(has_digit, written)):
        return len(written) in _BOARD_OF_COUNT
    fitting = sum(tile_in(square) is not None for square in squares)
    numbers = sum(number_in(square) is not None for square in squares)
    return numbers >= _FEWEST_NUMBERS or fitting > max(_FEWEST_NUMBERS, len(squares)) / 2


def game_from_board(text: str) -> GameFile:
    """The game that starts on the board of a text that `holds_board`. Raises Unreadable."""
    text = board_part(text)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            tr(
                "This is too long for a board: the limit is {limit} characters.",
                limit=number(MAX_CHARACTERS),
            )
        )
    rows = _rows_of_web_game(text) or rows_in(text)
    warnings = []
    if len({face for row in rows for face in row.faces}) > 2:
        tiles = _tiles_of_faces(rows)
    else:
        table = trimmed([row.squares for row in rows])
        tiles = _tiles_of_table(table)
        if len(table) == len(_FACES) != len(table[0]) and "[" not in text:
            # It might be a flat board with a row or a column too many.
            faces = ", ".join(_FACES)
            warnings.append(tr("Each row is read as a face of a cube: {faces}.", faces=faces))
    seed = as_number(found[1], 0, MAX_SEED) if (found := _SHOWN_SEED.search(text)) else None
    board = _BOARD_OF_COUNT[len(tiles)]
    start = starting_state(seed or 0, not _RULE_OFF.search(text), tiles, board=board)
    return GameFile(Timeline(start), set_up=True, warnings=tuple(warnings))


def board_part(text: str) -> str:
    """The text without the title and the actions, if it is what `show` prints."""
    return _SHOWN_ACTIONS.sub("", _SHOWN_TITLE.sub("", text), count=1)


def _rows_of_web_game(text: str) -> list[Row]:
    """The rows of the web game's saved state, if it is one. That lists columns, not rows."""
    found = _WEB_CELLS.search(text)
    if not found:
        return []
    try:
        # A browser's console shows it as a string, with its quotes escaped.
        columns, _ = json.JSONDecoder().raw_decode(text[found.end() :].replace('\\"', '"'))
        rows = [[""] * len(columns) for _ in columns[: len(columns[0])]]
        for x, column in enumerate(columns):
            for y, (_, cell) in enumerate(zip(rows, column, strict=True)):
                at = cell.get("position", {"x": x, "y": y}) if cell else None
                if at and (rows[at["y"]][at["x"]] or min(at["x"], at["y"]) < 0):
                    raise ValueError
                if at:
                    rows[at["y"]][at["x"]] = str(cell["value"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        rows = []
    if not rows:
        raise Unreadable(tr("This saved game is cut short or altered. Copy all of it again."))
    return [Row(row) for row in rows]


def _tiles_of_table(table: Table) -> list[int]:
    widths = list(map(len, table))
    for cube in _CUBES:
        bands = [faces for faces in _MAP_BANDS for _ in range(cube.size)]
        if widths == [cube.size * len(faces) for faces in bands]:
            return _tiles_of_faces(list(map(Row, table, bands)))
    tiles, width = tiles_in(table), usual_width(table)
    for row, found in enumerate(widths, 1):
        if found != width:
            raise Unreadable(
                trn(
                    "The rows differ: row {row} has {count} square, not {width}.",
                    "The rows differ: row {row} has {count} squares, not {width}.",
                    found,
                    row=row,
                    width=width,
                )
            )
    board = _BOARD_OF_COUNT.get(len(tiles))
    if board and width in _row_widths(board):
        return tiles
    raise Unreadable(_fits_no_board(len(table), width))


def _row_widths(board: Board) -> tuple[int, ...]:
    """A typed row may be one of the board's rows, a whole face, or all of the board."""
    return board.size, board.size**2, len(board.squares)


def _fits_no_board(height: int, width: int) -> str:
    if height == 1:
        return trn(
            "{count} square fits no board. A board has {counts}.",
            "{count} squares fit no board. A board has {counts}.",
            width,
            counts=one_of(map(str, sorted(_BOARD_OF_COUNT))),
        )
    return trn(
        "{count} row of {width} fits no board. A flat board is {sizes}.",
        "{count} rows of {width} fit no board. A flat board is {sizes}.",
        height,
        width=width,
        sizes=one_of(f"{board.size}x{board.size}" for board in BOARDS.values() if board.flat),
    )


def _tiles_of_faces(rows: list[Row]) -> list[int]:
    """A cube whose faces are named, in any order, one under another or side by side."""
    faces: dict[str, Table] = {face: [] for face in _FACES}
    for squares, names in rows:
        if not names or len(squares) == 1:  # a title, or a ruled line
            continue
        width, extra = divmod(len(squares), len(names))
        if extra:
            raise Unreadable(
                tr(
                    "In {faces}, row {row} has a square too many or too few.",
                    faces=", ".join(names),
                    row=len(faces[names[0]]) + 1,
                )
            )
        for place, face in enumerate(names):
            faces[face].append(squares[place * width : (place + 1) * width])
    tiles = {face: tiles_in(table, face) for face, table in faces.items()}
    counts = [len(each) for each in tiles.values()]
    size = max(_CUBES, key=lambda cube: counts.count(cube.size**2)).size
    for face, table in faces.items():
        if list(map(len, table)) not in ([size] * size, [size**2]):
            raise Unreadable(
                tr("The {face} face must have {size} rows of {size}.", face=face, size=size)
            )
    return [tile for face in _FACES for tile in tiles[face]]
