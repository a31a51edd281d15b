"""What each key of a game file means, and what is said when its value is wrong."""

import re
from collections.abc import Callable, Iterator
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
from cubegame.game.file_contents import (
    MAX_PAR,
    MAX_TILE,
    MAX_TITLE,
    ActionRefused,
    GameFile,
    Progress,
    played,
)
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import is_tile, starting_state

VERSION = 2  # adds `board`; a game on the cube is still written as 1, which every release reads
KEYS = (
    *("version", "board", "seed", "edge_merges", *CUBE.face_squares, "actions"),
    *("title", "goal", "par", "solution", "new_tiles"),
)

_ACTION_NAMED = {folded(name): action for name, action in ACTION_NAMED.items()}
# Whole words only. Splitting millions at once would take ten times the file's size in memory.
_STRETCH = re.compile(r".{1,65536}[^\s,;]*", re.DOTALL)
_THOUSANDS = re.compile(r"[^=]*=\s*\+?([1-9][0-9]{0,2})\.000\b")
_EXAMPLES = "; names are like up, row1-left, turn-down"

T = TypeVar("T")


class _Entries:
    """A file's values under their proper keys, and errors that point at their lines."""

    def __init__(self, file: TomlFile) -> None:
        self._file = file
        self._spelling = {name: key for key in file.table if (name := as_name(key, KEYS))}

    def __contains__(self, name: str) -> bool:
        return name in self._spelling

    def get(self, name: str, read: Callable[[object], T | None], allowed: str) -> T | None:
        """None if the key is left out."""
        if name not in self:
            return None
        written = self._file.table[self._spelling[name]]
        value = read(written)
        if value is None:
            raise self.error(name, f"{name} must be {allowed}, not {shown(written)}")
        return value

    def number(self, name: str, lowest: int, highest: int) -> int | None:
        allowed = f"a whole number from {lowest} to {highest}"
        return self.get(name, lambda value: as_number(value, lowest, highest), allowed)

    def is_on(self, name: str) -> bool:
        return self.get(name, as_switch, "true or false") is not False

    def warnings(self) -> Iterator[str]:
        if not self._spelling:
            fault = "has only comments" if self._file.text.strip() else "is empty"
            yield f"The file {fault}, so it opens as a new game of seed 0."
        # In much of the world 20.000 is twenty thousand. No other key could be either number.
        for name in filter(self.__contains__, ("seed", "par")):
            line = self._file.line_of(self._spelling[name])
            if line and (found := _THOUSANDS.match(self._file.text.split("\n", line)[line - 1])):
                number = found[1]
                yield (
                    f"On line {line}, {name} = {number}.000 is read as {number}. "
                    f"For {number}000, leave the dot out."
                )

    def refuse_stray_keys(self) -> None:
        for key in self._file.table:
            name = as_name(key, KEYS)
            if name is None:
                advice = did_you_mean(key, KEYS) or f"; a game file's keys are {one_of(KEYS)}"
                raise Unreadable(f"unknown key {shown(key)}{advice}", self._file.line_of(key))
            if key != self._spelling[name]:
                raise self.error(name, f"{name} is given twice")

    def error(self, name: str, cause: str) -> Unreadable:
        return Unreadable(cause, self._file.line_of(self._spelling[name]))


def game_from_toml(file: TomlFile, progress: Progress | None) -> GameFile:
    """Raises Unreadable."""
    entries = _Entries(file)
    # The version comes first: a newer file's keys are not mistakes.
    version = entries.get("version", lambda value: as_number(value, 1, MAX_SEED), "1 or 2") or 1
    if version > VERSION:
        cause = f"this file is from a newer Cube 2048 (format version {version}); update the game"
        raise entries.error("version", cause)
    entries.refuse_stray_keys()
    board = BOARDS[entries.get("board", _as_board, one_of(BOARDS)) or CUBE.name]
    tiles = _tiles(entries, board)
    seed = entries.number("seed", 0, MAX_SEED) or 0
    edge_merges, new_tiles = entries.is_on("edge_merges"), entries.is_on("new_tiles")
    start = starting_state(seed, edge_merges, tiles, new_tiles, board)
    title = entries.get("title", _as_title, "text in quotes") or ""
    goal = entries.get("goal", lambda value: _as_tile(value) or None, "a power of two up to 2^48")
    par = entries.number("par", 1, MAX_PAR)
    actions, solution = _actions(entries, "actions"), tuple(_actions(entries, "solution"))
    try:
        timeline = played(start, actions, solution, progress)
    except ActionRefused as refusal:
        raise entries.error(refusal.key, str(refusal)) from None
    return GameFile(timeline, tiles is not None, title, goal, par, solution, (*entries.warnings(),))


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
            raise entries.error(face, f"{board.name} has no {face} face, only a front")
        squares = board.face_squares[face]
        tiles[squares.start : squares.stop] = _face(entries, board, face)
    return tiles if faces else None


def _face(entries: _Entries, board: Board, face: str) -> Iterator[int]:
    size = board.size
    example = [[2, 4] + [0] * (size - 2)] + [[0] * size] * (size - 1)
    shape = f"{size} rows of {size} tiles, like {example}"
    rows = entries.get(face, _as_list, shape) or []
    if len(rows) != size or not all(isinstance(row, list) for row in rows):
        advice = _board_that_fits(rows, face)
        raise entries.error(face, f"{face} must be {shape}, not {shown(rows)}{advice}")
    for row, values in enumerate((_as_list(row) or [] for row in rows), 1):
        if len(values) != size:
            cause = f"must have {size} tiles, not {len(values)}"
            raise entries.error(face, f"{face}, row {row} {cause}")
        for column, value in enumerate(values, 1):
            tile = _as_tile(value)
            if tile is None:
                cause = f"must be 0 or a power of two from 2 to 2^48, not {shown(value)}"
                raise entries.error(face, f"{face}, row {row}, column {column} {cause}")
            yield tile


def _board_that_fits(rows: list[object], face: str) -> str:
    """Advice for a face that has the size of another board."""
    square = all(isinstance(row, list) and len(row) == len(rows) for row in rows)
    for board in BOARDS.values():
        if square and board.size == len(rows) and face in board.face_squares:
            return f'; for that size, set board = "{board.name}"'
    return ""


def _actions(entries: _Entries, key: str) -> list[Action]:
    words = entries.get(key, _as_words, 'names in quotes, like "up left left"') or ""
    actions: list[Action] = []
    for stretch in _STRETCH.finditer(words):
        names = stretch[0].replace(",", " ").replace(";", " ").split()
        meanings = {}
        for name in dict.fromkeys(names):
            if folded(name) not in _ACTION_NAMED:
                number = len(actions) + names.index(name) + 1
                advice = did_you_mean(name, ACTION_NAMED) or _EXAMPLES
                cause = f"number {number} in {key}, {shown(name)}, is an unknown action{advice}"
                raise entries.error(key, cause)
            meanings[name] = _ACTION_NAMED[folded(name)]
        actions += map(meanings.__getitem__, names)
    return actions
