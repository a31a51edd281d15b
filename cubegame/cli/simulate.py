"""`cubegame simulate`"""

import json
from argparse import ArgumentTypeError, Namespace

from cubegame.cli.arguments import AddCommand, add_board, add_json, seed_number, whole_number
from cubegame.cli.console import say, showing_progress
from cubegame.errors import PlainError
from cubegame.files.values import as_number, shown
from cubegame.game.formats.game_file import MAX_TILE
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import WINNING_TILE, is_tile


def add(add_command: AddCommand) -> None:
    parser = add_command("simulate", _run, "play games with no window and sum them up")
    add = parser.add_argument
    add("--player", choices=("coach", "greedy", "random"), default="coach", help="default: coach")
    add("--games", type=whole_number(1, 1_000_000), default=10, metavar="N", help="default: 10")
    first_seed = "the first game's seed, 0 by default; the next games count up from it"
    add("--seed", type=seed_number, default=0, metavar="N", help=first_seed)
    add("--goal", type=_goal, default=WINNING_TILE, metavar="TILE", help="default: 2048")
    add("--no-edge-merges", dest="edge_merges", action="store_false", help="merge on faces only")
    add_board(parser, CUBE.name)
    add_json(parser)


def _goal(text: str) -> int:
    goal = as_number(text, 4, MAX_TILE)
    if goal is None or not is_tile(goal):
        raise ArgumentTypeError(f"must be a power of two from 4 to 2^48, not {shown(text)}")
    return goal


def _run(arguments: Namespace) -> None:
    from cubegame.coach.simulation.games import Series
    from cubegame.coach.simulation.pool import play_games
    from cubegame.coach.simulation.summary import summarise, summary_text

    board = arguments.board or CUBE
    edge_merges = arguments.edge_merges and not board.flat
    series = Series(arguments.player, edge_merges, arguments.goal, board)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if seeds[-1] > MAX_SEED:
        raise PlainError(f"{len(seeds)} games from that seed would pass the last one, {MAX_SEED}.")
    with showing_progress("Playing the games"):
        summary = summarise(series, play_games(series, seeds))
    say(json.dumps(summary) if arguments.json else summary_text(summary))
