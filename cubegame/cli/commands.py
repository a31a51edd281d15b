"""Reading the arguments and running their command.

Each command is a module with an `add` function, listed in _COMMANDS. It imports what only it
needs as it runs, so that `show` is quick and needs no Panda3D.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from cubegame.cli import (
    export,
    generate,
    hint,
    progress,
    records,
    review,
    share,
    show,
    simulate,
    window,
)
from cubegame.cli.arguments import Runner
from cubegame.cli.console import OutputClosed, complain, say, tolerate_any_encoding
from cubegame.errors import PlainError
from cubegame.storage.folders import data_folder
from cubegame.version import __version__
from cubegame.wording import shortened

FAILED, MISUSED = 1, 2
_LONGEST_COMPLAINT = 300  # characters; argparse quotes a wrong argument whole
_COMMANDS = (show, export, share, window, hint, review, simulate, records, progress, generate)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Prints two lines, without argparse's usage text."""
        complain(shortened(message, _LONGEST_COMPLAINT), f"Try '{self.prog} --help'.")
        raise SystemExit(MISUSED)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        say("", end="")  # flush --help now, while a closed pipe can still be handled
        super().exit(status, message)


def run(argv: Sequence[str] | None) -> int:
    tolerate_any_encoding()
    try:
        arguments = _parse(argv)
        arguments.run(arguments)
        return 0
    except SystemExit as stop:
        return int(stop.code or 0)
    except PlainError as error:
        complain(str(error))
        return FAILED
    except OutputClosed:
        return FAILED
    except Exception as error:
        from cubegame.storage.crash_reports import report_error

        complain(f"Stopped on an unexpected error. {report_error(data_folder(), error)}")
        return FAILED


def _parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command and (arguments.window_seed, arguments.open) != (None, None):
        parser.error(f"--seed and --open open the window; they cannot precede {arguments.command}")
    if arguments.size and arguments.command not in (None, "replay"):
        parser.error(f"{arguments.command} opens no window, so it takes no --size")
    arguments.board = arguments.board or arguments.window_board
    return arguments


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="cubegame",
        description="2048 on a cube. With no command, opens the window on your saved game.",
        epilog="Set CUBEGAME_HOME to keep settings and games in a folder of your choice.",
    )
    parser.add_argument("--version", action="version", version=f"cubegame {__version__}")
    window.add_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def add_command(name: str, run: Runner, summary: str) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description)
        command.set_defaults(run=run)
        return command

    for command in _COMMANDS:
        command.add(add_command)
    return parser
