"""`cubegame share`"""

from argparse import Namespace

from cubegame.cli.arguments import AddCommand, add_game, named_game
from cubegame.cli.console import say, showing_progress
from cubegame.game.formats.share_code import code_for


def add(add_command: AddCommand) -> None:
    add_game(add_command("share", _run, "print the saved game, or a game file, as a one-line code"))


def _run(arguments: Namespace) -> None:
    file = named_game(arguments)[0]
    with showing_progress("Making the code"):
        code = code_for(file)
    say(code)
