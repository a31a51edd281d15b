"""What each key of a game file means, and what is said when its value is wrong."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from cubegame.files.text import Unreadable
from cubegame.files.toml import TomlFile
from cubegame.files.values import (
    as_name,
    as_number,
    as_switch,
    as_text,
    did_you_mean,
    folded,
    one_of,
    shown,
)
from cubegame.game.formats.file_contents import (
    MAX_PAR,
    MAX_TILE,
    MAX_TITLE,
    ActionRefused,
    GameFile,
    played,
)
from cubegame.jobs import report_progress
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import is_tile, starting_state
from cubegame.wording import marked, tr

VERSION = 2  # adds `board`; a game on the cube is still written as 1, which every release reads
KEYS = (
    *("version", "board", "seed", "edge_merges", *CUBE.face_squares, "actions"),
    *("title", "goal", "par", "solution", "new_tiles"),
)

_ACTION_NAMED = {folded(name): action for name, action in ACTION_NAMED.items()}
# Whole words only. Splitting millions at once would take ten times the file's size in memory.
_STRETCH = re.compile(r".{1,65536}[^\s,;]*", re.DOTALL)

_NOT_NUMBER = marked("{key} must be a whole number from {lowest} to {highest}, not {value}.")
_NOT_SWITCH = marked("{key} must be true or false, not {value}.")
_NOT_CHOICE = marked("{key} must be {choices}, not {value}.")
_NOT_TEXT = marked("{key} must be text in quotes, not {value}.")
_NOT_GOAL = marked("{key} must be a power of two up to 2^48, not {value}.")
_NOT_ACTIONS = marked('{key} must be names in quotes, like "up left left", not {value}.')
_NOT_FACE = marked("{key} must be {size} rows of {size} tiles, like {example}, not {value}.")

T = TypeVar("T")


class _Entries:
    """A file's values under their proper keys, and errors that point at their lines."""

    def __init__(self, file: TomlFile) -> None:
        self._file = file
        self._spelling = {name: key for key in file.table if (name := as_name(key, KEYS))}

    def __contains__(self, name: str) -> bool:
        return name in self._spelling

    def get(
        self, name: str, read: Callable[[object], T | None], complaint: str, **details: object
    ) -> T | None:
        """The key's value, or None if it is left out. `complaint` is for a value that is wrong."""
        if name not in self:
            return None
        written = self._file.table[self._spelling[name]]
        value = read(written)
        if value is None:
            wrong = tr(complaint, key=name, value=shown(written), **details)
            raise self.error(name, wrong, _about_grouping(written))
        return value

    def number(self, name: str, lowest: int, highest: int) -> int | None:
        read = partial(as_number, lowest=lowest, highest=highest)
        return self.get(name, read, _NOT_NUMBER, lowest=lowest, highest=highest)

    def is_on(self, name: str) -> bool:
        return self.get(name, as_switch, _NOT_SWITCH) is not False

    def refuse_stray_keys(self) -> None:
        for key in self._file.table:
            name = as_name(key, KEYS)
            if name is None:
                unknown = tr("There is an unknown key {key}.", key=shown(key))
                advice = did_you_mean(key, KEYS) or tr(
                    "A game file's keys are {keys}.", keys=", ".join(KEYS)
                )
                raise Unreadable(f"{unknown} {advice}", self._file.line_of(key))
            if key != self._spelling[name]:
                raise self.error(name, tr("{key} is given twice.", key=name))

    def error(self, name: str, *sentences: str) -> Unreadable:
        return Unreadable(
            " ".join(filter(None, sentences)), self._file.line_of(self._spelling[name])
        )


def game_from_toml(file: TomlFile) -> GameFile:
    """Raises Unreadable."""
    if not file.text.strip():
        raise Unreadable(tr("The file is empty."))
    if not file.table:
        raise Unreadable(tr("The file has only comments. Remove the # before a key, such as seed."))
    entries = _Entries(file)
    # The version comes first: a newer file's keys are not mistakes.
    read_version = partial(as_number, lowest=1, highest=MAX_SEED)
    version = entries.get("version", read_version, _NOT_CHOICE, choices=one_of("12")) or 1
    if version > VERSION:
        newer = tr(
            "This file is from a newer Cube 2048 (format version {version}). Update the game.",
            version=version,
        )
        raise entries.error("version", newer)
    entries.refuse_stray_keys()
    board = BOARDS[
        entries.get("board", _as_board, _NOT_CHOICE, choices=one_of(BOARDS)) or CUBE.name
    ]
    tiles = _tiles(entries, board)
    seed = entries.number("seed", 0, MAX_SEED) or 0
    edge_merges, new_tiles = entries.is_on("edge_merges"), entries.is_on("new_tiles")
    start = starting_state(seed, edge_merges, tiles, new_tiles, board)
    title = entries.get("title", _as_title, _NOT_TEXT) or ""
    goal = entries.get("goal", lambda value: _as_tile(value) or None, _NOT_GOAL)
    par = entries.number("par", 1, MAX_PAR)
    actions, solution = _actions(entries, "actions"), tuple(_actions(entries, "solution"))
    try:
        timeline = played(start, actions, solution)
    except ActionRefused as refusal:
        raise entries.error(refusal.key, str(refusal)) from None
    return GameFile(timeline, tiles is not None, title, goal, par, solution)


def _about_grouping(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}[.,]\d{3}", value):
        return tr("That may be a decimal or thousands. Write digits only.")
    return ""


def _as_board(value: object) -> str | None:
    return as_name(value, BOARDS)


def _as_title(value: object) -> str | None:
    return as_text(str(value), MAX_TITLE) if type(value) in (str, int) else None


def _as_tile(value: object) -> int | None:
    number = as_number(value, 0, MAX_TILE)
    return number if not number or is_tile(number) else None


def _as_list(value: object) -> list[object] | None:
    return value if isinstance(value, list) else None


def _as_words(value: object) -> str | None:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    return value if isinstance(value, str) else None


def _tiles(entries: _Entries, board: Board) -> list[int] | None:
    faces = [face for face in CUBE.face_squares if face in entries]
    tiles = [0] * len(board.squares)
    for face in faces:
        if face not in board.face_squares:
            lacking = tr("{board} has no {key} face, only a front.", board=board.name, key=face)
            raise entries.error(face, lacking)
        squares = board.face_squares[face]
        tiles[squares.start : squares.stop] = _face(entries, board, face)
    return tiles if faces else None


def _face(entries: _Entries, board: Board, face: str) -> Iterator[int]:
    size = board.size
    example = [[2, 4] + [0] * (size - 2)] + [[0] * size] * (size - 1)
    rows = entries.get(face, _as_list, _NOT_FACE, size=size, example=example) or []
    if len(rows) != size or not all(isinstance(row, list) for row in rows):
        wrong = tr(_NOT_FACE, key=face, size=size, example=example, value=shown(rows))
        raise entries.error(face, wrong, _board_that_fits(rows, face))
    for row, values in enumerate((_as_list(row) or [] for row in rows), 1):
        if len(values) != size:
            wrong = tr(
                "{key}, row {row} must have {size} tiles, not {found}.",
                key=face,
                row=row,
                size=size,
                found=len(values),
            )
            raise entries.error(face, wrong)
        for column, value in enumerate(values, 1):
            tile = _as_tile(value)
            if tile is None:
                wrong = tr(
                    "{key}, row {row}, column {column} must be 0 or a power of two "
                    "from 2 to 2^48, not {value}.",
                    key=face,
                    row=row,
                    column=column,
                    value=shown(value),
                )
                raise entries.error(face, wrong)
            yield tile


def _board_that_fits(rows: list[object], face: str) -> str:
    """Advice for a face that has the size of another board."""
    square = all(isinstance(row, list) and len(row) == len(rows) for row in rows)
    for board in BOARDS.values():
        if square and board.size == len(rows) and face in board.face_squares:
            return tr('For that size, set board = "{board}".', board=board.name)
    return ""


def _actions(entries: _Entries, key: str) -> list[Action]:
    words = entries.get(key, _as_words, _NOT_ACTIONS) or ""
    actions: list[Action] = []
    for stretch in _STRETCH.finditer(words):
        report_progress()
        names = stretch[0].replace(",", " ").replace(";", " ").split()
        meanings = {}
        for name in dict.fromkeys(names):
            if folded(name) not in _ACTION_NAMED:
                unknown = tr(
                    "Number {number} in {key}, {value}, is an unknown action.",
                    number=len(actions) + names.index(name) + 1,
                    key=key,
                    value=shown(name),
                )
                advice = did_you_mean(name, ACTION_NAMED)
                raise entries.error(
                    key, unknown, advice or tr("Names are like up, row1-left, turn-down.")
                )
            meanings[name] = _ACTION_NAMED[folded(name)]
        actions += map(meanings.__getitem__, names)
    return actions
