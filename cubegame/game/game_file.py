"""Game files: one TOML format for set-up boards, replays and puzzles."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from cubegame.errors import PlainError
from cubegame.files.text import Unreadable, cause_of, read_text
from cubegame.files.toml import TomlFile, read_toml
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
from cubegame.files.writing import write_atomically
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import State, is_tile, starting_state
from cubegame.rules.step import MoveRefused

VERSION = 2  # adds `board`; a game on the cube is still written as 1, which every release reads
MAX_MIB = 32
MAX_TILE = 2**48
MAX_PAR = 1_000_000
MAX_TITLE = 80
KEYS = (
    *("version", "board", "seed", "edge_merges", *CUBE.face_squares, "actions"),
    *("title", "goal", "par", "solution", "new_tiles"),
)

_ACTION_NAMED = ACTION_NAMED | {folded(name): action for name, action in ACTION_NAMED.items()}
_ACTION_WORD = re.compile(r"[^\s,;]+")
_EXAMPLES = "; names are like up, row1-left, turn-down"
_ACTIONS_A_LINE = 10
_END_OF_ACTIONS = '\n"""\n'

T = TypeVar("T")


class GameFileError(PlainError):
    """Its text names the file, the place and the cause."""


class FileInTheWay(GameFileError):
    """Writing would destroy a file that is not an earlier export of the same game."""


@dataclass(frozen=True)
class GameFile:
    timeline: Timeline  # with all of the file's actions played
    set_up: bool  # the file gave the starting tiles
    title: str = ""
    goal: int | None = None
    par: int | None = None
    solution: tuple[Action, ...] = ()  # legal from the position after the actions


def read_game_file(path: Path | str) -> GameFile:
    """Raises GameFileError."""
    try:
        return _game_from(_Entries(read_toml(Path(path), MAX_MIB)))
    except Unreadable as error:
        raise GameFileError(f"{error.naming(path)}.") from None


def write_game_file(path: Path | str, timeline: Timeline, replace: bool = False) -> None:
    """Without `replace`, raises FileInTheWay rather than lose anything. Raises GameFileError."""
    path, text = Path(path), game_file_text(timeline)
    if len(text) > MAX_MIB * 2**20:
        raise GameFileError(f"This game is too long for a game file of {MAX_MIB} MiB.")
    try:
        if not replace and path.is_file() and not _is_earlier_export(path, text):
            raise FileInTheWay(f"{path} already exists and holds something else.")
        write_atomically(path, text.encode())
    except FileNotFoundError:
        raise GameFileError(f"Cannot write {path}: there is no folder {path.parent}.") from None
    except OSError as error:
        raise GameFileError(f"Cannot write {path}: {cause_of(error)}.") from None


def game_file_text(timeline: Timeline) -> str:
    """The game as played, without what redo could bring back."""
    start, actions = timeline.start, [action.name for action in timeline.actions]
    board = start.board
    lines = [
        "# A game of Cube 2048. Watch it with: cubegame replay FILE",
        *(["version = 1"] if board is CUBE else ["version = 2", f'board = "{board.name}"']),
        f"seed = {start.seed}",
    ]
    if not board.flat:
        lines.append(f"edge_merges = {str(start.edge_merges).lower()}")
    if not start.new_tiles:
        lines.append("new_tiles = false")
    if not start.dealt:  # a set-up board
        for face in board.face_squares:
            rows = [[start.tiles[square] for square in row] for row in board.rows(face)]
            if any(map(any, rows)) or face == "front":
                lines.append(f"{face} = {rows}")
    lines.append('actions = """')
    for first in range(0, len(actions), _ACTIONS_A_LINE):
        lines.append(" ".join(actions[first : first + _ACTIONS_A_LINE]))
    return "\n".join(lines) + _END_OF_ACTIONS


def _is_earlier_export(path: Path, text: str) -> bool:
    try:
        return text.startswith(read_text(path, MAX_MIB)[0].removesuffix(_END_OF_ACTIONS))
    except Unreadable:
        return False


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


def _game_from(entries: _Entries) -> GameFile:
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
    actions, solution = list(_actions(entries, "actions")), tuple(_actions(entries, "solution"))
    timeline = _played(entries, "actions", start, actions)
    _played(entries, "solution", timeline.state, solution)
    return GameFile(timeline, tiles is not None, title, goal, par, solution)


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


def _actions(entries: _Entries, key: str) -> Iterator[Action]:
    words = entries.get(key, _as_words, 'names in quotes, like "up left left"') or ""
    for number, match in enumerate(_ACTION_WORD.finditer(words), 1):
        action = _ACTION_NAMED.get(match[0]) or _ACTION_NAMED.get(folded(match[0]))
        if action is None:
            advice = did_you_mean(match[0], ACTION_NAMED) or _EXAMPLES
            cause = f"number {number} in {key}, {shown(match[0])}, is an unknown action{advice}"
            raise entries.error(key, cause)
        yield action


def _played(entries: _Entries, key: str, start: State, actions: Iterable[Action]) -> Timeline:
    timeline = Timeline(start)
    for number, action in enumerate(actions, 1):
        try:
            timeline.play(action)
        except (MoveRefused, ValueError) as refusal:
            cause = f'number {number} in {key}, "{action.name}", is refused: {refusal}'
            raise entries.error(key, cause) from None
    return timeline
