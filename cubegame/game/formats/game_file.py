"""Reading and writing game files: one TOML format for set-up boards, replays and puzzles.

A code or a typed board is accepted wherever one is read.
"""

import dataclasses
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cubegame.errors import PlainError
from cubegame.files.codes import BrokenCode, find_codes
from cubegame.files.progress import slices, stage
from cubegame.files.text import Unreadable, plain_lines, read_text
from cubegame.files.toml import parse_toml
from cubegame.files.values import as_text, shown_path
from cubegame.files.writing import Unwritable, write_atomically
from cubegame.game.formats.file_contents import MAX_MIB, MAX_TITLE, is_set_up
from cubegame.game.formats.file_contents import MAX_TILE as MAX_TILE
from cubegame.game.formats.file_contents import GameFile as GameFile
from cubegame.game.formats.file_keys import game_from_toml
from cubegame.game.formats.share_code import game_from_code
from cubegame.game.formats.text_kinds import TextKind, has_code_in_comment, kind_of, unquoted
from cubegame.game.formats.typed_board import games_from_boards
from cubegame.game.timeline import Timeline
from cubegame.jobs import report_progress
from cubegame.rules.board import CUBE
from cubegame.rules.state import State
from cubegame.wording import marked, tr, trn

_NO_GAME = marked("This text is not a board, a code or a game file.")
_ACTIONS_A_LINE = 10
_END_OF_ACTIONS = '\n"""\n'


class GameFileError(PlainError):
    """A game cannot be read or written. The text names the file, the place and the cause."""


class FileInTheWay(GameFileError):
    """Writing would destroy a file that is not an earlier export of the same game."""


class _Found(NamedTuple):
    kind: TextKind
    games: list[GameFile]


def read_game_file(path: Path | str) -> GameFile:
    """The game in a file, or the first of several with a warning. Raises GameFileError."""
    return _first(_found_in_file(path))


def read_game_text(text: str) -> GameFile:
    """The game in a text, or the first of several with a warning. Raises GameFileError."""
    return _first(_found_in_text(text))


def games_in_file(path: Path | str) -> list[GameFile]:
    """A game file's game, or one for each code or board in it. Raises GameFileError."""
    return _found_in_file(path).games


def games_in_text(text: str) -> list[GameFile]:
    """As `games_in_file`, for a text that was pasted or typed."""
    return _found_in_text(text).games


def _found_in_file(path: Path | str) -> _Found:
    try:
        return _games_in(read_text(Path(path), MAX_MIB), from_file=True)
    except Unreadable as error:
        raise GameFileError(error.message(path)) from None


def _found_in_text(text: str) -> _Found:
    if len(text) > MAX_MIB * 2**20:
        raise GameFileError(tr("This text is longer than the limit of {limit} MiB.", limit=MAX_MIB))
    try:
        return _games_in(text, from_file=False)
    except Unreadable as error:
        raise GameFileError(error.message()) from None


def _games_in(text: str, from_file: bool) -> _Found:
    report_progress(0.0)
    text = unquoted(plain_lines(text))
    kind = kind_of(text)
    if kind is TextKind.CODES:
        return _Found(kind, _games_of_codes(text))
    if kind is TextKind.BOARD:
        return _Found(kind, _games_of_boards(text))
    if kind is TextKind.SCRAP_OF_CODE:
        raise BrokenCode
    # A file was chosen as a game file, so its faults are told by line.
    if kind is TextKind.OTHER and not from_file:
        raise Unreadable(tr(_NO_GAME))
    game = game_from_toml(parse_toml(text))
    if has_code_in_comment(text):
        game = _warned(game, tr("A comment holds a code. To open that instead, copy it by itself."))
    return _Found(kind, [game])


def _games_of_codes(text: str) -> list[GameFile]:
    codes, any_broken = find_codes(text)
    games: list[GameFile] = []
    faults: list[Unreadable] = []
    for number, code in enumerate(codes):
        try:
            with stage(number / len(codes), (number + 1) / len(codes)):
                games.append(game_from_code(code))
        except Unreadable as fault:
            faults.append(fault)
    if any_broken:
        faults.append(BrokenCode())
    if not games:
        raise faults[0] if faults else BrokenCode()
    if faults:
        warning = tr("Another code in this text does not open: “{problem}”", problem=faults[0])
        return [_warned(game, warning) for game in games]
    return games


def _games_of_boards(text: str) -> list[GameFile]:
    games, faults = games_from_boards(text)
    if not games:
        raise faults[0] if faults else Unreadable(tr(_NO_GAME))
    if faults:
        warning = tr("Another board in this text does not open: “{problem}”", problem=faults[0])
        return [_warned(game, warning) for game in games]
    return games


def _first(found: _Found) -> GameFile:
    kind, games = found
    if len(games) == 1:
        return games[0]
    if kind is TextKind.BOARD:
        warning = trn(
            "This text has {count} board. The first is used.",
            "This text has {count} boards. The first is used.",
            len(games),
        )
    else:
        warning = trn(
            "This text has {count} code. The first is used.",
            "This text has {count} codes. The first is used.",
            len(games),
        )
    return _warned(games[0], warning)


def _warned(game: GameFile, warning: str) -> GameFile:
    return dataclasses.replace(game, warnings=(*game.warnings, warning))


def write_game_file(path: Path | str, game: GameFile | Timeline, replace: bool = False) -> None:
    """Without `replace`, raises FileInTheWay rather than lose anything. Raises GameFileError."""
    name = shown_path(path)
    cannot = tr("Cannot write {file}.", file=name)
    # Path would drop a last separator or dot, and write a file of the folder's name.
    if os.path.basename(path) in ("", ".", ".."):  # noqa: PTH119
        advice = tr("That names a folder. Add a file name, such as game.toml.")
        raise GameFileError(f"{cannot} {advice}")
    text = game_file_text(game)
    if len(text) > MAX_MIB * 2**20:
        raise GameFileError(
            tr("This game is too long for a game file of {limit} MiB.", limit=MAX_MIB)
        )
    # Path.is_file would raise for a name that is too long.
    if not replace and os.path.isfile(path) and not _is_earlier_export(Path(path), text):  # noqa: PTH113
        raise FileInTheWay(tr("{file} already exists and holds something else.", file=name))
    report_progress()  # the last moment at which cancelling leaves no file
    try:
        write_atomically(Path(path), text.encode())
    except Unwritable as error:
        raise GameFileError(f"{cannot} {error}") from None


def game_file_text(game: GameFile | Timeline) -> str:
    """The game as played, without what redo could bring back."""
    file = game if isinstance(game, GameFile) else GameFile(game, is_set_up(game.start))
    board, actions = file.timeline.start.board, file.timeline.actions
    lines = [
        "# A puzzle of Cube 2048. Play it with: cubegame --open FILE"
        if file.goal
        else "# A game of Cube 2048. Watch it with: cubegame replay FILE",
        *(["version = 1"] if board is CUBE else ["version = 2", f'board = "{board.name}"']),
        *_start_lines(file.timeline.start),
        *_puzzle_lines(file),
    ]
    if file.goal and not actions:
        return "\n".join([*lines, ""])
    lines.append('actions = """')
    for line in slices(len(actions), _ACTIONS_A_LINE):
        lines.append(" ".join(action.name for action in actions[line]))
    return "\n".join(lines) + _END_OF_ACTIONS


def _start_lines(start: State) -> Iterator[str]:
    yield f"seed = {start.seed}"
    if not start.board.flat:
        yield f"edge_merges = {str(start.edge_merges).lower()}"
    if not start.new_tiles:
        yield "new_tiles = false"
    if is_set_up(start):
        for face in start.board.face_squares:
            rows = [[start.tiles[square] for square in row] for row in start.board.rows(face)]
            if any(map(any, rows)) or face == "front":
                yield f"{face} = {rows}"


def _puzzle_lines(file: GameFile) -> Iterator[str]:
    solution = " ".join(action.name for action in file.solution)
    title = as_text(file.title, MAX_TITLE)
    values = {"title": title, "goal": file.goal, "par": file.par, "solution": solution}
    for key, value in values.items():
        if value:  # JSON and TOML write these alike
            yield f"{key} = {json.dumps(value, ensure_ascii=False)}"


def _is_earlier_export(path: Path, text: str) -> bool:
    try:
        earlier = plain_lines(read_text(path, MAX_MIB))
    except Unreadable:
        return False
    return text.startswith(earlier.removesuffix(_END_OF_ACTIONS))
