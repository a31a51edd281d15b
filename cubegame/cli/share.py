"""`cubegame share`"""

from argparse import Namespace

from cubegame.cli.arguments import AddCommand, add_game, named_game
from cubegame.cli.console import say
from cubegame.game.share_code import code_for


def add(add_command: AddCommand) -> None:
    add_game(add_command("share", _run, "print the saved game, or a game file, as a one-line code"))


def _run(arguments: Namespace) -> None:
    say(code_for(named_game(arguments)[0]))
