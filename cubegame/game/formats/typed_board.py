"""A board as someone types or pastes it, read as a set-up board of the size that it has."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial

from cubegame.files.text import Unreadable
from cubegame.files.values import as_number, shown
from cubegame.game.formats.file_contents import GameFile
from cubegame.game.formats.typed_blocks import (
    BOARD_OF_COUNT,
    blocks_in,
    names_faces,
    tiles_of_block,
    tiles_of_faces,
)
from cubegame.game.formats.typed_rows import Table, lines_in
from cubegame.game.formats.typed_squares import tiles_in
from cubegame.game.timeline import Timeline
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import State, starting_state
from cubegame.wording import number, tr

MAX_CHARACTERS = 20_000

_TILE_KEYS = ("tiles", "board", "grid", "rows")
_KEY_OF_LIST = re.compile(r"""["'](\w++)\\?["']\s*+:\s*+\[[\[\s]*+(?:\d|null|None)""")
_OTHER_READING = re.compile(
    r"(?i)\b(columns|by column|transposed|bottom.(?:up|to top|first)|exponents|log2)\b[^\n:]{0,40}:"
)
_NESTED_LIST = re.compile(r"[\[({]\s*+[\[({]")
# What `show` prints besides the tiles. A title may be any text, and the actions are many.
_SHOWN_TITLE = re.compile(r"\A[^\n]*+\n\n(?=(?:[^\n]++\n){4,12}\nScore \d)")
_SHOWN_ACTIONS = re.compile(r'"actions":\s*+\[[^][]*+\]')
_SHOWN_SEED = re.compile(r'(?:  Seed|"seed":) ?(\d+)')
_SHOWN_PART = re.compile(
    r'.*?(?:  Seed \d[^\n]*+|"seed": ?\d[^\n]*\}$|\Z)', re.DOTALL | re.MULTILINE
)
_RULE_OFF = re.compile(r"edge[-_ ]merges\W{1,4}(?:off|false)", re.IGNORECASE)
_WEB_CELLS = re.compile(r'"cells\\?"\s*+:\s*+(?=[][\s,nul]*+\{)')


def holds_board(text: str) -> bool:
    """Whether the text is meant as a board, be it a right one or not."""
    text = board_part(text)[:MAX_CHARACTERS]
    if _WEB_CELLS.search(text):
        return True
    if all(line.lstrip().startswith("#") for line in text.splitlines() if line.strip()):
        return False  # a game file of comments
    lines = lines_in(text)
    return any(blocks_in(lines)) or (names_faces(lines) and any(line.rows for line in lines))


def games_from_boards(text: str) -> tuple[list[GameFile], list[Unreadable]]:
    """A game for each different board of a text that `holds_board`, and the others' faults."""
    text = board_part(text)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            tr(
                "This is too long for a board: the limit is {limit} characters.",
                limit=number(MAX_CHARACTERS),
            )
        )
    _refuse_other_readings(text)
    starts: list[State] = []
    faults = []
    for part in _SHOWN_PART.findall(text):
        seed = as_number(found[1], 0, MAX_SEED) if (found := _SHOWN_SEED.search(part)) else None
        edge_merges = not _RULE_OFF.search(part)
        for read in _readers(part):
            try:
                tiles = read()
            except Unreadable as fault:
                faults.append(fault)
                continue
            start = starting_state(seed or 0, edge_merges, tiles, board=BOARD_OF_COUNT[len(tiles)])
            if start not in starts:
                starts.append(start)
    return [GameFile(Timeline(start), set_up=True) for start in starts], faults


def _readers(text: str) -> Iterator[Callable[[], list[int]]]:
    """For each board, what gives its tiles or raises Unreadable."""
    lines = lines_in(text)
    if saved_games := list(_WEB_CELLS.finditer(text)):
        yield from (partial(_tiles_of_web_game, text[found.end() :]) for found in saved_games)
    elif names_faces(lines):
        yield partial(tiles_of_faces, lines)
    else:
        is_nested_list = bool(_NESTED_LIST.search(text))
        yield from (partial(tiles_of_block, block, is_nested_list) for block in blocks_in(lines))


def _refuse_other_readings(text: str) -> None:
    """Another program's data may list exponents, or go by columns."""
    keys = _KEY_OF_LIST.findall(text)
    unknown = [key for key in keys if key.lower() not in (*_TILE_KEYS, *CUBE.face_squares)]
    if labels := unknown + _OTHER_READING.findall(text):
        raise Unreadable(
            tr(
                "What follows {label} may not be rows of tiles, from the top down. "
                "If it is, copy it by itself.",
                label=shown(labels[0]),
            )
        )


def board_part(text: str) -> str:
    """The text without the title and the actions, if it is what `show` prints."""
    return _SHOWN_ACTIONS.sub("", _SHOWN_TITLE.sub("", text), count=1)


def _tiles_of_web_game(cells: str) -> list[int]:
    """From the web game's saved state, which lists columns, not rows."""
    rows: Table
    try:
        # A browser's console shows it as a string, with its quotes escaped.
        columns, _ = json.JSONDecoder().raw_decode(cells.replace('\\"', '"'))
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
    if len(rows) ** 2 not in BOARD_OF_COUNT or len(rows) != len(rows[0]):
        raise Unreadable(tr("This saved game is cut short or altered. Copy all of it again."))
    return tiles_in(rows)
