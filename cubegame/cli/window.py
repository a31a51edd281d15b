"""`cubegame` by itself, and `cubegame replay`: the two that open the window."""

import gc
import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from functools import partial
from types import ModuleType

from cubegame.cli.arguments import FILE_HELP, AddCommand, add_board, file_on, seed_number
from cubegame.cli.console import showing_progress
from cubegame.files.values import shown
from cubegame.modes.launch import Launch, packed_launch
from cubegame.settings.values import LONGEST_SIDE, as_window_size
from cubegame.storage.folders import data_folder
from cubegame.storage.one_window import WindowLock


def add_options(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_play, board=None)
    # These two have names of their own, which leaves `board` and `seed` to the commands.
    add_board(parser, "the board last played, or cube3 with --seed", dest="window_board")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--seed",
        dest="window_seed",
        type=seed_number,
        metavar="N",
        help="start a new game; the same seed always deals the same tiles",
    )
    start.add_argument("--open", metavar="FILE", help=f"play on from {FILE_HELP}")
    _add_size(parser, default=None)


def add(add_command: AddCommand) -> None:
    parser = add_command("replay", _replay, "watch a game file in the replay viewer")
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    _add_size(parser, default=SUPPRESS)  # keeps a --size that came before the command


def _size(text: str) -> tuple[int, int]:
    size = as_window_size(text)
    if size is None:
        allowed = f"WIDTHxHEIGHT, from 800x600 to {LONGEST_SIDE}x{LONGEST_SIDE}"
        raise ArgumentTypeError(f"must be {allowed}, not {shown(text)}")
    return size


def _add_size(parser: ArgumentParser, default: str | None) -> None:
    summary = "the window's size in pixels, such as 1280x800"
    parser.add_argument("--size", type=_size, default=default, metavar="WxH", help=summary)


def _play(arguments: Namespace) -> None:
    opened = None if arguments.open is None else file_on(arguments.board, arguments.open)
    _open_window(Launch(arguments.board, arguments.window_seed, opened), arguments.size)


def _replay(arguments: Namespace) -> None:
    opened = file_on(arguments.board, arguments.file)
    _open_window(Launch(opened=opened, replay=True), arguments.size)


def _open_window(launch: Launch, size: tuple[int, int] | None) -> None:
    # numpy's threads would only spin, and slow the launch: the game's matrices are tiny.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # until the first frame: a launch makes many objects, and hardly any garbage
    try:
        with closing(WindowLock(data_folder())) as lock:
            if lock.take_or_hand_over(partial(_request_for, launch)):
                load_app().run(launch, size, lock)
    finally:
        gc.enable()


def _request_for(launch: Launch) -> bytes:
    """What to leave for the window that is open already."""
    if sys.platform == "win32":
        from cubegame.desktop.systems.windows import give_up_the_front

        give_up_the_front()
    with showing_progress("Handing the game over"):
        return packed_launch(launch)


def load_app() -> ModuleType:
    """Imports the game, which other commands and a second launch have no use for."""
    from cubegame import app

    return app
