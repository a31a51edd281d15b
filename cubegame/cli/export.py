"""`cubegame export`"""

from argparse import Namespace
from pathlib import Path

from cubegame.cli.arguments import AddCommand, add_board, saved_game
from cubegame.cli.console import say
from cubegame.errors import PlainError
from cubegame.files.values import escaped, shown_path
from cubegame.game.formats.game_file import FileInTheWay, game_file_text, write_game_file
from cubegame.storage.folders import is_store_file


def add(add_command: AddCommand) -> None:
    parser = add_command("export", _run, "write the saved game as a game file")
    parser.add_argument("file", metavar="FILE", help="the file to write, or - for standard output")
    parser.add_argument(
        "--force", action="store_true", help="replace a FILE that holds something else"
    )
    add_board(parser, "the board last played")


def _run(arguments: Namespace) -> None:
    timeline = saved_game(arguments.board)[0].timeline
    if arguments.file == "-":
        say(game_file_text(timeline), end="")
        return
    if is_store_file(Path(arguments.file)):
        raise PlainError(
            f"Cannot write {shown_path(arguments.file)}. That name is kept for the saved games "
            "and their backups. Choose another."
        )
    try:
        write_game_file(arguments.file, timeline, replace=arguments.force)
    except FileInTheWay as error:
        raise PlainError(f"{error} Choose another name, or add --force to replace it.") from None
    say(f"Wrote {escaped(arguments.file)}.")
