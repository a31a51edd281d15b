"""Playing whole games without a window, on all cores."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from random import Random
from threading import current_thread, main_thread
from typing import NamedTuple

from cubegame.coach.simulation.players import PLAYERS
from cubegame.errors import PlainError
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import apply

_REPORT_EVERY = 0.2  # seconds
_MOST_WORKERS = 60  # Windows cannot wait on many more pipes


class Result(NamedTuple):
    seed: int
    reached: bool
    moves: int
    score: int
    highest: int
    seconds: float  # of processor time


Progress = Callable[[int, int], None]  # games finished, moves made


def positions(player: str, seed: int, edge_merges: bool, goal: int) -> Iterator[State]:
    """A game's start, and the position after each move until the goal or the end."""
    state, dice = starting_state(seed, edge_merges), Random(seed)
    yield state
    while max(state.tiles) < goal and not state.over:
        for action in PLAYERS[player](state.tiles, edge_merges, goal, dice):
            state = apply(state, action).after
        yield state


def play_game(
    player: str,
    seed: int,
    edge_merges: bool,
    goal: int,
    watch: Callable[[State], None] | None = None,
) -> Result:
    started = time.process_time()
    for state in positions(player, seed, edge_merges, goal):
        if watch:
            watch(state)
    highest, seconds = max(state.tiles), time.process_time() - started
    return Result(seed, highest >= goal, state.moves, state.score, highest, seconds)


def play_games(
    player: str, seeds: Sequence[int], edge_merges: bool, goal: int, progress: Progress
) -> list[Result]:
    """One game for each seed, sorted by seed. However this ends, it leaves no process behind."""
    context = multiprocessing.get_context("spawn")
    count = min(len(seeds), _cores(), _MOST_WORKERS)
    workers, pipes = [], []
    try:
        for number in range(count):
            pipe, far_end = context.Pipe(duplex=False)
            task = far_end, player, seeds[number::count], edge_merges, goal
            worker = context.Process(target=_work, args=task, daemon=True)
            with _interrupts_ignored():
                worker.start()
                workers.append(worker)
            far_end.close()
            pipes.append(pipe)
        results = _collect(pipes, progress)
    except OSError as error:
        raise PlainError(f"Cannot run the games: {error.strerror or error}.") from None
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
    if len(results) < len(seeds):
        raise PlainError("A process that was playing games stopped unexpectedly.")
    return sorted(results)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process started in here inherits this, so Ctrl+C cannot make it print a traceback."""
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _collect(pipes: list[Connection], progress: Progress) -> list[Result]:
    results: list[Result] = []
    under_way = dict.fromkeys(pipes, 0)  # the moves of each worker's present game
    moves = 0
    while under_way:
        ready = wait(list(under_way))
        for pipe in [pipe for pipe in under_way if pipe in ready]:
            try:
                news = pipe.recv()
            except EOFError:
                return results
            if news is None:
                del under_way[pipe]
            elif isinstance(news, Result):
                results.append(news)
                moves += news.moves
                under_way[pipe] = 0
            else:
                under_way[pipe] = news
        progress(len(results), moves + sum(under_way.values()))
    return results


def _work(
    pipe: Connection, player: str, seeds: Sequence[int], edge_merges: bool, goal: int
) -> None:
    """Sends move counts, a Result for each game, and None at the end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    due = 0.0

    def report(state: State) -> None:
        nonlocal due
        if time.monotonic() >= due:
            pipe.send(state.moves)
            due = time.monotonic() + _REPORT_EVERY

    # Sending fails once the parent is gone, which ends this process even after a kill.
    with suppress(OSError):
        for seed in seeds:
            pipe.send(play_game(player, seed, edge_merges, goal, report))
        pipe.send(None)
