"""Reading and writing game files: one TOML format for set-up boards, replays and puzzles.

A code is accepted wherever one is read.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.files.codes import CUT, holds_code, holds_scrap_of_code
from cubegame.files.text import Unreadable, cause_of, plain_lines, read_text
from cubegame.files.toml import parse_toml
from cubegame.files.values import as_text, escaped
from cubegame.files.writing import write_atomically
from cubegame.game.file_contents import MAX_MIB, MAX_TITLE, Progress, is_set_up
from cubegame.game.file_contents import MAX_TILE as MAX_TILE
from cubegame.game.file_contents import GameFile as GameFile
from cubegame.game.file_keys import game_from_toml
from cubegame.game.share_code import game_from_code
from cubegame.game.timeline import Timeline
from cubegame.rules.board import CUBE
from cubegame.rules.state import State
from cubegame.wording import sentence

_ACTIONS_A_LINE = 10
_END_OF_ACTIONS = '\n"""\n'
_KEY_LINE = re.compile(r"^[^\n=#]{1,30}=", re.MULTILINE)
_FREE_TEXT = re.compile(r"""(#|title["' \t]*=).*""", re.IGNORECASE)
_NO_GAME = "this text is neither a code nor a game file"


class GameFileError(PlainError):
    """Its text names the file, the place and the cause."""


class FileInTheWay(GameFileError):
    """Writing would destroy a file that is not an earlier export of the same game."""


def read_game_file(path: Path | str, progress: Progress | None = None) -> GameFile:
    """The file may hold a code instead. Raises GameFileError."""
    try:
        return _game_in(read_text(Path(path), MAX_MIB)[0], progress)
    except Unreadable as error:
        raise GameFileError(f"{error.naming(path)}.") from None


def read_game_text(text: str, progress: Progress | None = None) -> GameFile:
    """A code, with anything round it, or the text of a game file. Raises GameFileError."""
    try:
        if len(text) > MAX_MIB * 2**20:
            raise Unreadable(f"this text is longer than the limit of {MAX_MIB} MiB")
        if "=" not in text and not holds_code(text):
            raise Unreadable(CUT if holds_scrap_of_code(text) else _NO_GAME)
        return _game_in(plain_lines(text), progress)
    except Unreadable as error:
        place = f"line {error.line}: " if error.line else ""
        raise GameFileError(sentence(f"{place}{error}")) from None


def _game_in(text: str, progress: Progress | None) -> GameFile:
    if progress:
        progress(0.0)
    # A game file stays one though its title or a comment quotes a code.
    if holds_code(text) and (not _KEY_LINE.search(text) or holds_code(_FREE_TEXT.sub("", text))):
        return game_from_code(text, progress)
    if "=" not in text and holds_scrap_of_code(_FREE_TEXT.sub("", text)):
        raise Unreadable(CUT)
    return game_from_toml(parse_toml(text), progress)


def write_game_file(path: Path | str, game: GameFile | Timeline, replace: bool = False) -> None:
    """Without `replace`, raises FileInTheWay rather than lose anything. Raises GameFileError."""
    cannot = f"Cannot write {escaped(path)}"
    # Path would drop a last separator or dot, and write a file of the folder's name.
    if os.path.basename(path) in ("", ".", ".."):  # noqa: PTH119
        raise GameFileError(f"{cannot}: that names a folder. Add a file name, such as game.toml.")
    path, text = Path(path), game_file_text(game)
    if len(text) > MAX_MIB * 2**20:
        raise GameFileError(f"This game is too long for a game file of {MAX_MIB} MiB.")
    try:
        if not replace and path.is_file() and not _is_earlier_export(path, text):
            raise FileInTheWay(f"{escaped(path)} already exists and holds something else.")
        write_atomically(path, text.encode())
    except FileNotFoundError:
        raise GameFileError(f"{cannot}: there is no folder {escaped(path.parent)}.") from None
    except OSError as error:
        raise GameFileError(f"{cannot}: {cause_of(error)}.") from None


def game_file_text(game: GameFile | Timeline) -> str:
    """The game as played, without what redo could bring back."""
    file = game if isinstance(game, GameFile) else GameFile(game, is_set_up(game.start))
    board, actions = file.timeline.start.board, [action.name for action in file.timeline.actions]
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
    for first in range(0, len(actions), _ACTIONS_A_LINE):
        lines.append(" ".join(actions[first : first + _ACTIONS_A_LINE]))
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
        return text.startswith(read_text(path, MAX_MIB)[0].removesuffix(_END_OF_ACTIONS))
    except Unreadable:
        return False
