"""The command line.

A subcommand is an `_add_...` function, listed in `_parser`, and the function that runs it. That
one imports what only it needs, so that `show` stays quick and works without Panda3D.
"""

import json
import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NoReturn, Protocol

from cubegame import __version__
from cubegame.console import OutputClosed, complain, say, tolerate_any_encoding
from cubegame.errors import PlainError
from cubegame.files.values import as_number, shown
from cubegame.game.game_file import (
    MAX_TILE,
    FileInTheWay,
    GameFile,
    game_file_text,
    read_game_file,
    write_game_file,
)
from cubegame.game.text_map import summary_line, text_map
from cubegame.game.timeline import Timeline
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import WINNING_TILE, is_tile
from cubegame.settings.values import LONGEST_SIDE, as_window_size
from cubegame.storage.folders import data_folder

FAILED, MISUSED, INTERRUPTED = 1, 2, 130

Runner = Callable[[Namespace], int]


class _AddCommand(Protocol):
    def __call__(self, name: str, run: Runner, summary: str) -> ArgumentParser: ...


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Two lines, without argparse's usage text."""
        complain(f"{message}\nTry '{self.prog} --help'.")
        raise SystemExit(MISUSED)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        say("", end="")  # flush --help now, while a closed pipe can still be handled
        super().exit(status, message)


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_encoding()
    try:
        arguments = _parse(argv)
        run: Runner = arguments.run
        return run(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    except PlainError as error:
        complain(str(error))
        return FAILED
    except OutputClosed:
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from cubegame.storage.crash_reports import report_error

        complain(f"Stopped on an unexpected error. {report_error(data_folder(), error)}")
        return FAILED


def _parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command and (arguments.window_seed, arguments.open) != (None, None):
        parser.error(f"--seed and --open open the window; they cannot precede {arguments.command}")
    if arguments.size and arguments.run not in (_play, _replay):
        parser.error(f"{arguments.command} opens no window, so it takes no --size")
    return arguments


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="cubegame",
        description="2048 on a cube. With no command, opens the window on your saved game.",
        epilog="Set CUBEGAME_HOME to keep settings and games in a folder of your choice.",
    )
    parser.add_argument("--version", action="version", version=f"cubegame {__version__}")
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def add_command(name: str, run: Runner, summary: str) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description)
        command.set_defaults(run=run)
        return command

    for add in (_add_show, _add_export, _add_replay, _add_hint, _add_simulate):
        add(add_command)
    return parser


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = as_number(text, lowest, highest)
        if number is None:
            allowed = f"a whole number from {lowest} to {highest}"
            raise ArgumentTypeError(f"must be {allowed}, not {shown(text)}")
        return number

    return read


def _size(text: str) -> tuple[int, int]:
    size = as_window_size(text)
    if size is None:
        allowed = f"WIDTHxHEIGHT, from 800x600 to {LONGEST_SIDE}x{LONGEST_SIDE}"
        raise ArgumentTypeError(f"must be {allowed}, not {shown(text)}")
    return size


def _add_size(parser: ArgumentParser, default: str | None) -> None:
    summary = "the window's size in pixels, such as 1280x800"
    parser.add_argument("--size", type=_size, default=default, metavar="WxH", help=summary)


def _add_file_and_json(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a game file")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")


def _saved_game() -> tuple[Timeline, int]:
    """The current game, and Best."""
    from cubegame.storage.reading import read_saved_game

    saved = read_saved_game(data_folder())
    if saved is None:
        raise PlainError(f"There is no saved game in {data_folder()}. Run cubegame to start one.")
    game, best = saved
    return game.timeline, best


def _open_window(arguments: Namespace, opened: GameFile | None, replay: bool) -> int:
    # numpy's threads would only spin, and slow the launch: the game's matrices are tiny.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from cubegame.app import run

    return run(arguments.window_seed, opened, arguments.size, replay)


def _add_window_options(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_play)
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--seed",
        dest="window_seed",  # leaves `seed` free for subcommands
        type=_whole_number(0, MAX_SEED),
        metavar="N",
        help="start a new game; the same seed always deals the same tiles",
    )
    start.add_argument("--open", metavar="FILE", help="play on from a game file")
    _add_size(parser, default=None)


def _play(arguments: Namespace) -> int:
    opened = None if arguments.open is None else read_game_file(arguments.open)
    return _open_window(arguments, opened, replay=False)


def _add_show(add_command: _AddCommand) -> None:
    parser = add_command("show", _show, "print the saved game, or a game file, as an unfolded map")
    _add_file_and_json(parser)


def _show(arguments: Namespace) -> int:
    if arguments.file is None:
        title, (timeline, best) = "", _saved_game()
    else:
        file = read_game_file(arguments.file)
        title, timeline, best = file.title, file.timeline, None
    state = timeline.state
    if arguments.json:
        names = ("tiles", "score", "moves", "won", "over", "edge_merges", "seed")
        facts = {name: getattr(state, name) for name in names} | {"actions": timeline.actions}
        say(json.dumps(facts if best is None else facts | {"best": best}))
    else:
        say("\n\n".join(filter(None, (title, text_map(state.tiles), summary_line(state, best)))))
    return 0


def _add_export(add_command: _AddCommand) -> None:
    parser = add_command("export", _export, "write the saved game as a game file")
    parser.add_argument("file", metavar="FILE", help="the file to write, or - for standard output")
    parser.add_argument("--force", action="store_true", help="replace FILE, whatever it holds")


def _export(arguments: Namespace) -> int:
    timeline, _ = _saved_game()
    if arguments.file == "-":
        say(game_file_text(timeline), end="")
        return 0
    try:
        write_game_file(arguments.file, timeline, replace=arguments.force)
    except FileInTheWay as error:
        raise PlainError(f"{error} Choose another name, or add --force to replace it.") from None
    say(f"Wrote {arguments.file}.")
    return 0


def _add_replay(add_command: _AddCommand) -> None:
    parser = add_command("replay", _replay, "watch a game file in the replay viewer")
    parser.add_argument("file", metavar="FILE", help="a game file")
    _add_size(parser, default=SUPPRESS)  # keeps a --size that came before the command


def _replay(arguments: Namespace) -> int:
    return _open_window(arguments, read_game_file(arguments.file), replay=True)


def _add_hint(add_command: _AddCommand) -> None:
    parser = add_command("hint", _hint, "print the coach's move for the saved game or a game file")
    _add_file_and_json(parser)


def _hint(arguments: Namespace) -> int:
    from cubegame.coach.file_hint import hint_for

    if arguments.file is None:
        actions, reason = hint_for(GameFile(_saved_game()[0], set_up=False))
    else:
        actions, reason = hint_for(read_game_file(arguments.file))
    if arguments.json:
        say(json.dumps({"actions": actions, "reason": reason}))
    else:
        say(f"{' '.join(actions)}\n{reason}".lstrip())
    return 0


def _goal(text: str) -> int:
    goal = as_number(text, 4, MAX_TILE)
    if goal is None or not is_tile(goal):
        raise ArgumentTypeError(f"must be a power of two from 4 to 2^48, not {shown(text)}")
    return goal


def _add_simulate(add_command: _AddCommand) -> None:
    parser = add_command("simulate", _simulate, "play games with no window and sum them up")
    add = parser.add_argument
    add("--player", choices=("coach", "greedy", "random"), default="coach", help="default: coach")
    add("--games", type=_whole_number(1, 1_000_000), default=10, metavar="N", help="default: 10")
    first_seed = "the first game's seed, 0 by default; the next games count up from it"
    add("--seed", type=_whole_number(0, MAX_SEED), default=0, metavar="N", help=first_seed)
    add("--goal", type=_goal, default=WINNING_TILE, metavar="TILE", help="default: 2048")
    add("--no-edge-merges", dest="edge_merges", action="store_false", help="merge on faces only")
    add("--json", action="store_true", help="print one JSON object instead")


def _simulate(arguments: Namespace) -> int:
    from cubegame.coach.simulation.games import play_games
    from cubegame.coach.simulation.summary import summarise, summary_text
    from cubegame.coach.ticker import Ticker

    player, edge_merges, goal = arguments.player, arguments.edge_merges, arguments.goal
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if seeds[-1] > MAX_SEED:
        raise PlainError(f"{len(seeds)} games from that seed would pass the last one, {MAX_SEED}.")
    with closing(Ticker(len(seeds))) as ticker:
        results = play_games(player, seeds, edge_merges, goal, ticker.show)
    summary = summarise(player, edge_merges, goal, results)
    say(json.dumps(summary) if arguments.json else summary_text(summary))
    return 0
