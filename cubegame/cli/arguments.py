"""What the commands share: their kinds of argument, and finding the game that they name."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from cubegame.cli.console import complain, showing_progress
from cubegame.errors import PlainError
from cubegame.files.text import Unreadable, cause_of, decode, plain_lines
from cubegame.files.values import as_name, as_number, one_of, shown, shown_path
from cubegame.game.formats.file_contents import MAX_MIB
from cubegame.game.formats.game_file import GameFile, read_game_file, read_game_text
from cubegame.game.formats.text_kinds import TextKind, kind_of
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.words import board_title
from cubegame.storage.folders import data_folder

FILE_HELP = "a game file, a code or a typed board; - reads standard input"

Runner = Callable[[Namespace], None]


class AddCommand(Protocol):
    def __call__(self, name: str, run: Runner, summary: str) -> ArgumentParser: ...


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = as_number(text, lowest, highest)
        if number is None:
            allowed = f"a whole number from {lowest} to {highest}"
            raise ArgumentTypeError(f"must be {allowed}, not {shown(text)}")
        return number

    return read


seed_number = whole_number(0, MAX_SEED)


def _board(text: str) -> Board:
    name = as_name(text, BOARDS)
    if name is None:
        raise ArgumentTypeError(f"must be {one_of(BOARDS)}, not {shown(text)}")
    return BOARDS[name]


def add_board(parser: ArgumentParser, default: str, dest: str = "board") -> None:
    summary = f"{one_of(BOARDS)}; default: {default}"
    parser.add_argument("--board", dest=dest, type=_board, metavar="NAME", help=summary)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    add_board(parser, "the board last played")


def saved_game(board: Board | None) -> tuple[GameFile, int]:
    """The saved game of that board, or the one last played, and its board's Best."""
    from cubegame.storage.reading import read_saved_game

    saved = read_saved_game(data_folder(), board)
    if saved is None:
        kind, option = (
            (f"{board_title(board)} game", f" --board {board.name}") if board else ("game", "")
        )
        raise PlainError(
            f"There is no saved {kind} in {data_folder()}. Run cubegame{option} to start one."
        )
    game, best = saved
    return GameFile(game.timeline, set_up=not game.timeline.start.dealt), best


def file_on(board: Board | None, name: str) -> GameFile:
    """Reads what a FILE argument names. That has its own board, so --board can only agree."""
    text = _standard_input() if name == "-" else name if _is_the_game_itself(name) else None
    if text is None:
        _refuse_progress(name)
    with showing_progress("Reading the game"):
        file = read_game_file(name) if text is None else read_game_text(text)
    own = file.timeline.start.board
    if board and board is not own:
        raise PlainError(f"That game is played on {own.name}, not {board.name}. Leave --board out.")
    for warning in file.warnings:
        complain(f"Warning: {warning}")
    return file


def _refuse_progress(name: str) -> None:
    from cubegame.storage.transfer.progress_file import is_progress_file

    if is_progress_file(Path(name)):
        raise PlainError(
            f"{shown_path(name)} holds a player's progress, not one game. "
            "Use cubegame progress import."
        )


def _standard_input() -> str:
    if sys.stdin is None:
        raise PlainError("There is no standard input to read.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        complain(f"Type or paste the board, then press {end} on a new line.")
    try:
        data = sys.stdin.buffer.read(MAX_MIB * 2**20 + 1)
        if len(data) > MAX_MIB * 2**20:
            raise PlainError(f"Standard input is longer than the limit of {MAX_MIB} MiB.")
        if not data.strip():
            raise PlainError("Standard input is empty.")
        return decode(data)
    except OSError as error:
        raise PlainError(f"Cannot read standard input: {cause_of(error)}.") from None
    except Unreadable as error:
        raise PlainError(error.message("Standard input")) from None


def _is_the_game_itself(name: str) -> bool:
    """Whether the argument is a code or a board, and not the name of a file."""
    # Path.exists would raise for a text that is too long to be a file's name.
    if os.path.exists(name):  # noqa: PTH110
        return False
    kind = kind_of(plain_lines(name))
    is_scrap = kind is TextKind.SCRAP_OF_CODE and name.isalnum()
    return is_scrap or kind in (TextKind.CODES, TextKind.BOARD)


def named_game(arguments: Namespace) -> tuple[GameFile, int | None]:
    """What `add_game` names. Only the saved game has a Best."""
    if arguments.file is None:
        return saved_game(arguments.board)
    return file_on(arguments.board, arguments.file), None
