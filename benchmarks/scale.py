"""Whether a huge store or a huge game file slows the game down."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.games import add_years_of_play, endless_game, real_game
from benchmarks.report import Figure
from benchmarks.speed import LAUNCHES, ROUNDS, twist_times
from benchmarks.stage import SCRIPT, Stage
from cubegame.game.formats.game_file import game_file_text
from cubegame.rules.board import CUBE
from cubegame.storage.backups import back_up

LONG_GAME, PAST_GAMES = 100_000, 1_000
LONG_FILE = 1_000_000


@cache
def _huge_store(stage: Stage) -> Path:
    return stage.home(endless_game(LONG_GAME), PAST_GAMES)


@cache
def _ten_years(stage: Stage) -> Path:
    home = stage.home(real_game(400))
    add_years_of_play(home, 10)
    back_up(home)  # a store without a backup would get its first one at once
    return home


def store(stage: Stage) -> Iterator[Figure]:
    huge = _huge_store(stage)
    small = stage.home(endless_game(1))  # with as many tiles as the huge one
    decade = _ten_years(stage)

    homes = huge, decade, small
    launches = [[stage.launch(home).drawn for home in homes] for _ in range(LAUNCHES)]
    *slow, quick = map(median, zip(*launches, strict=True))
    for name, seconds in zip(("huge store", "ten years stored"), slow, strict=True):
        yield Figure(f"Launch, {name}", seconds, quick, "ms", "one-move store", 1.25)

    costs = [
        [stage.run(*SCRIPT, "move_cost", home=stage.copy_of(home)) for home in (huge, small)]
        for _ in range(ROUNDS)
    ]
    slow, quick = map(median, zip(*costs, strict=True))
    yield Figure("A move and its save, huge store", slow, quick, "µs", "one-move store", 1.25)


def screens(stage: Stage) -> Iterator[Figure]:
    """With ten years of play stored: the slowest screen, the median, and any other that misses."""
    frame, decade = twist_times(stage).game, _ten_years(stage)
    runs = [stage.run(*SCRIPT, "openings", home=stage.copy_of(decade)) for _ in range(ROUNDS)]
    seconds = {name: median(run[name] for run in runs) for name in runs[0]}
    for place, name in enumerate(sorted(seconds, key=seconds.__getitem__, reverse=True)):
        title = f"Opening {name}" if place else f"Opening the slowest screen, {name}"
        figure = Figure(title, seconds[name], frame, "ms", "a frame", 3)
        if figure.missed or not place:
            yield figure
    title = f"Opening the median of {len(seconds)} screens"
    yield Figure(title, median(seconds.values()), frame, "ms", "a frame", None)


def seek(stage: Stage) -> Iterator[Figure]:
    huge, frame = stage.copy_of(_huge_store(stage)), twist_times(stage).game
    slowest = max(stage.run(*SCRIPT, "seeks", home=huge))
    yield Figure("Slowest seek in a 100,000-move replay", slowest, frame, "ms", "a frame", 3)


def _cost_per_action(stage: Stage, path: Path, actions: int) -> tuple[float, float]:
    """Seconds and bytes, each the least of several reads: other work only ever adds to them."""
    reads = [stage.run("-m", "benchmarks.subjects.reader", str(path)) for _ in range(ROUNDS)]
    assert all(read["actions"] == actions for read in reads)
    seconds, size = (min(read[cost] for read in reads) for cost in ("seconds", "bytes"))
    return seconds / actions, size / actions


def files(stage: Stage) -> Iterator[Figure]:
    start, twists = game_file_text(endless_game(0)).partition("actions")[0], list(CUBE.twists)
    per_action = []
    for actions in (LONG_FILE, LONG_FILE // 10):
        path = stage.folder / f"{actions}.toml"
        words = "\n".join(twists[n * 5 % len(twists)].name for n in range(actions))
        path.write_text(f'{start}actions = """\n{words}\n"""\n', encoding="utf-8")
        per_action.append(_cost_per_action(stage, path, actions))
    times, sizes = zip(*per_action, strict=True)
    against = "a tenth as long"
    yield Figure("Million-action file, time per action", times[0], times[1], "µs", against, 1.25)
    yield Figure("Million-action file, memory per action", sizes[0], sizes[1], "B", against, 1.25)
