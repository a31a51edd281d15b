"""`cubegame generate puzzle`, `daily` and `survival`"""

from argparse import ArgumentTypeError, Namespace
from datetime import date, timedelta

from cubegame.cli.arguments import AddCommand, add_board, seed_number, whole_number
from cubegame.cli.console import say
from cubegame.coach.puzzle_maker import make_puzzle, par_range
from cubegame.errors import PlainError
from cubegame.files.values import as_dates, as_name, as_number, one_of, shown
from cubegame.game.contests.scramble import scramble_for
from cubegame.game.contests.survival import round_start
from cubegame.game.formats.game_file import GameFile, game_file_text
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import WINNING_TILE

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}
_LAST_ROUND = 1_000_000


def add(add_command: AddCommand) -> None:
    parser = add_command(
        "generate", _run, "print a puzzle, a day's scramble or a Survival round as a game file"
    )
    kinds = parser.add_subparsers(dest="kind", required=True)

    puzzle = kinds.add_parser("puzzle", help="a puzzle with its solution; the solver proves par")
    pars = (
        f"{par_range(each)[0]} to {par_range(each)[-1]} on {name}" for name, each in BOARDS.items()
    )
    puzzle.add_argument("--par", required=True, metavar="N", help=", ".join(pars))
    summary = "the same seed gives the same puzzle; default: a random one"
    puzzle.add_argument("--seed", type=seed_number, metavar="N", help=summary)
    add_board(puzzle, CUBE.name)

    daily = kinds.add_parser("daily", help="the daily scramble")
    daily.add_argument("day", nargs="?", type=_day, metavar="YYYY-MM-DD", help="default: today")

    survival = kinds.add_parser("survival", help="one round of a Survival run")
    summary = "the run's; default: a random one"
    survival.add_argument("--seed", type=seed_number, metavar="N", help=summary)
    rounds = whole_number(1, _LAST_ROUND)
    survival.add_argument("--round", type=rounds, default=1, metavar="R", help="default: 1")


def _day(text: str) -> date:
    if word := as_name(text, _DAYS_AHEAD):
        return date.today() + timedelta(_DAYS_AHEAD[word])
    days = sorted(as_dates(text))
    if len(days) > 1:
        raise ArgumentTypeError(f"{shown(text)} could mean {one_of(map(str, days))}; type one")
    if not days:
        raise ArgumentTypeError(
            f"must be a day that exists, with its year in full, not {shown(text)}"
        )
    return days[0]


def _run(arguments: Namespace) -> None:
    make = {"puzzle": _puzzle, "daily": _daily, "survival": _survival}[arguments.kind]
    say(game_file_text(make(arguments)), end="")


def _puzzle(arguments: Namespace) -> GameFile:
    board = arguments.board or CUBE
    lowest, *_, highest = par_range(board)
    par = as_number(arguments.par, lowest, highest)
    if par is None:
        allowed = f"a whole number from {lowest} to {highest} on {board.name}"
        raise PlainError(f"--par must be {allowed}, not {shown(arguments.par)}.")
    return make_puzzle(board, par, random_seed() if arguments.seed is None else arguments.seed)


def _daily(arguments: Namespace) -> GameFile:
    if arguments.board not in (None, CUBE):
        raise PlainError(f"The daily scramble is played on {CUBE.name}. Leave --board out.")
    day = arguments.day or date.today()
    return GameFile(Timeline(scramble_for(day)), True, f"Daily scramble {day}", WINNING_TILE)


def _survival(arguments: Namespace) -> GameFile:
    if arguments.board not in (None, CUBE):
        raise PlainError(f"Survival is played on {CUBE.name}. Leave --board out.")
    seed = random_seed() if arguments.seed is None else arguments.seed
    title = f"Survival {seed}, round {arguments.round}"
    return GameFile(Timeline(round_start(seed, arguments.round)), True, title, WINNING_TILE)
