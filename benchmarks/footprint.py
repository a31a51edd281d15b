"""What the game takes from the machine: memory, and the processor while nothing happens."""

import time
from collections.abc import Iterator

import numpy as np
import psutil

from benchmarks.games import CHORDS, play_on, real_game
from benchmarks.report import Figure
from benchmarks.stage import BARE, GAME, HEIGHT, SCRIPT, WIDTH, Stage, close_game
from tests.xserver import Program

_WATCHED = 5  # seconds; the kernel counts in steps of 10 ms, which is then 0.2% of a core


def memory(stage: Stage) -> Iterator[Figure]:
    window = stage.open(BARE)
    bare = psutil.Process(window.process.pid).memory_info().rss
    window.close()
    tenths = stage.run(*SCRIPT, "marathon", home=stage.home(real_game(400)))
    yield Figure("Resident memory, highest", max(tenths), bare, "MiB", "bare", 1.6)
    name = "After 20,000 moves and 200 boxes"
    yield Figure(name, tenths[-1], tenths[0], "MiB", "after a tenth", 1.05)
    yield Figure(name, tenths[-1], tenths[4], "MiB", "after half", 1.02)


def _share_of_a_core(program: Program, seconds: float) -> float:
    return float(psutil.Process(program.process.pid).cpu_percent(seconds)) / 100


def idle(stage: Stage) -> Iterator[Figure]:
    timeline = real_game(200)
    game = stage.open(GAME, stage.home(timeline))
    game.keys(*(CHORDS[action] for action in play_on(timeline, 3)))  # wakes sound and saving
    time.sleep(2)
    yield Figure("Processor when idle", _share_of_a_core(game, _WATCHED), 1, "%", "one core", 0.01)

    before = np.array(game.screenshot())
    cover = stage.open(BARE)
    assert (np.array(game.screenshot()) != before).any(), "the game was not covered"
    cover.close()
    time.sleep(0.2)
    wrong = (np.array(game.screenshot()) != before).any(axis=2).sum()
    yield Figure("Wrong pixels 0.2 s after uncovering", wrong, WIDTH * HEIGHT, "px", "all", 0)

    game.xdotool("windowminimize", "--sync", game.window)
    time.sleep(0.3)
    share = _share_of_a_core(game, _WATCHED)
    yield Figure("Processor when minimised", share, 1, "%", "one core", 0.01)
    close_game(game)
