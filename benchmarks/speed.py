"""Frame times, the delay after a key, and the launch."""

import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from tempfile import mkdtemp
from typing import NamedTuple

import psutil

from benchmarks.games import CHORDS, full_cube, play_on, real_game
from benchmarks.report import Figure
from benchmarks.screen import Screen
from benchmarks.stage import GAME, HEIGHT, SETTLING, WIDTH, Frame, Stage, close_game
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE
from tests.boards import acts
from tests.xserver import ROOT, Program

ROUNDS = 3
LAUNCHES = 7
_FAST_PLAY, _TWIST_GAP = 0.1, 0.2  # seconds between keys
# Rows of pixels to watch, as y and width: through the cube and wings, and through the figures.
_CUBE_ROW, _FIGURES_ROW = (HEIGHT // 2, WIDTH), (198, WIDTH)
RELEASE = "00ec72f"
# In the release's own store. It gets no text file, which it would read with a library of its own.
_SAVE_A_FULL_CUBE = "from benchmarks.games import *; make_store(Path('home'), full_cube())"


class TwistTimes(NamedTuple):
    game: float  # with light graphics
    release: float


@cache
def _release_folder(stage: Stage) -> Path:
    folder = stage.home()
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "x"], cwd=folder, input=archive.stdout, check=True)
    subprocess.run([sys.executable, "-c", _SAVE_A_FULL_CUBE], cwd=folder, check=True)
    return folder


def _open_release(stage: Stage) -> Program:
    folder = _release_folder(stage)
    home = shutil.copytree(folder / "home", mkdtemp(dir=stage.folder), dirs_exist_ok=True)
    variables = {"CUBEGAME_HOME": home, "PYTHONPATH": str(folder)}
    command = [sys.executable, *GAME]
    program: Program = stage.desktop.launch_command(command, variables, folder)
    time.sleep(SETTLING)
    return program


def _open_with(stage: Stage, graphics: str) -> Program:
    home = stage.home(full_cube())
    (home / "settings.toml").write_text(f'graphics = "{graphics}"')
    return stage.open(GAME, home)


def _frames_of(stage: Stage, game: Program, actions: Sequence[Action], gap: float) -> list[Frame]:
    """Presses the keys for these actions, one every `gap` seconds, and closes the game."""
    began = time.monotonic()
    with closing(Screen(stage.desktop.display)) as screen:
        for action in actions:
            screen.press(CHORDS[action])
            time.sleep(gap)
    return close_game(game, since=began)


def _twisting(stage: Stage, game: Program, gap: float = _TWIST_GAP) -> list[float]:
    frames = _frames_of(stage, game, list(CUBE.twists), gap)
    assert frames[-1].moves == len(CUBE.twists), "a twist was refused"
    return [frame.seconds for frame in frames if frame.twisting]


@cache
def twist_times(stage: Stage) -> TwistTimes:
    """Median frames. The game's is the unit of every target that is given in frames."""
    game, release = [], []
    for _ in range(ROUNDS):
        game += _twisting(stage, _open_with(stage, "light"))
        release += _twisting(stage, _open_release(stage))
    return TwistTimes(median(game), median(release))


def twist(stage: Stage) -> Iterator[Figure]:
    times = twist_times(stage)
    yield Figure("Median frame while a full cube twists", *times, "ms", f"`{RELEASE}`", 1.15)
    costs = [
        (_twist_cost(stage, _open_with(stage, "light")), _twist_cost(stage, _open_release(stage)))
        for _ in range(ROUNDS)
    ]
    game, release = map(median, zip(*costs, strict=True))
    yield Figure("Processor time of such a frame", game, release, "ms", f"`{RELEASE}`", 1.15)


def _twist_cost(stage: Stage, game: Program) -> float:
    """Processor seconds for a frame, over all threads. Other programs disturb this less."""
    process, twists = psutil.Process(game.process.pid), list(CUBE.twists)
    with closing(Screen(stage.desktop.display)) as screen:

        def twist_all() -> tuple[float, float]:
            for action in twists:
                screen.press(CHORDS[action])
                time.sleep(_TWIST_GAP)
            return time.monotonic(), sum(process.cpu_times()[:2])

        began, before = twist_all()  # the first round compiles shaders and cuts the cube
        twist_all()
        ended, after = twist_all()
    return (after - before) / sum(frame.ended <= ended for frame in close_game(game, began))


def frames(stage: Stage) -> Iterator[Figure]:
    frame = twist_times(stage).game
    full = median(_twisting(stage, _open_with(stage, "full"), gap=0.6))
    yield Figure("Median frame with `full` graphics", full, frame, "ms", "a frame", None)

    seconds = []
    for moves_before in (0, 200, 400):
        game = real_game(moves_before)
        home = stage.home(game)
        drawn = _frames_of(stage, stage.open(GAME, home), play_on(game, 30), _FAST_PLAY)
        assert drawn[-1].moves == game.state.moves, "a key was lost"
        seconds += [each.seconds for each in drawn]
    slow = quantiles(seconds, n=100)[-1]
    yield Figure("99th-percentile frame, fast play", slow, frame, "ms", "a frame", 2)
    yield Figure("Slowest frame, fast play", max(seconds), frame, "ms", "a frame", None)


def latency(stage: Stage) -> Iterator[Figure]:
    frame, chance = twist_times(stage).game, random.Random(1)
    game = stage.open(GAME, stage.home(full_cube()))
    idle, presses = [], []
    with closing(Screen(stage.desktop.display)) as screen:
        for twist in acts("row2-left col2-down row2-right col2-up") * 3:
            time.sleep(chance.uniform(0.5, 0.7))  # out of step with the game's naps
            idle.append(screen.seconds_to_change(CHORDS[twist], int(game.window), *_CUBE_ROW))
        for twist in list(CUBE.twists) * 3:
            # The cube is moving anyway, so watch the count of moves.
            time.sleep(chance.uniform(0.03, 0.08))
            presses.append(screen.seconds_to_change(CHORDS[twist], int(game.window), *_FIGURES_ROW))
    close_game(game)
    for when, delays in (("from idle", idle), ("while moving", presses)):
        yield Figure(f"Key to picture {when}, median", median(delays), frame, "ms", "a frame", 2)
        yield Figure(f"Key to picture {when}, slowest", max(delays), frame, "ms", "a frame", None)


def launch(stage: Stage) -> Iterator[Figure]:
    home = stage.home(real_game(400))
    rounds = [(*stage.launch(home), stage.launch_bare()) for _ in range(LAUNCHES)]
    drawn, ready, bare = map(median, zip(*rounds, strict=True))
    yield Figure("Launch to the first full frame", drawn, bare, "ms", "bare", 1.7)
    yield Figure("Launch until input is handled", ready, bare, "ms", "bare", None)
