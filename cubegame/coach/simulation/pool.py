"""A series of games on all cores."""

import multiprocessing
import os
import signal
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread

from cubegame.coach.simulation.games import Result, Series
from cubegame.errors import PlainError
from cubegame.files.text import cause_of
from cubegame.jobs import report_progress

_MOST_TASKS = 10_000  # each waits in memory, so a huge series is handed out in batches


def play_games(series: Series, seeds: Sequence[int]) -> list[Result]:
    """One game for each seed, in order. However this ends, it leaves no process behind."""
    # multiprocessing.Pool would wait for ever for the game of a worker that was killed.
    pool = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), _serve_the_parent)
    try:
        results = []
        for result in pool.map(series.play, seeds, chunksize=len(seeds) // _MOST_TASKS + 1):
            results.append(result)
            report_progress(len(results) / len(seeds))
        return results
    except BrokenExecutor:
        raise PlainError("A process that was playing games stopped unexpectedly.") from None
    except OSError as error:
        raise PlainError(f"Cannot run the games: {cause_of(error)}.") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _serve_the_parent() -> None:
    """Makes a worker ignore Ctrl+C, and end when its parent does, even by a kill."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_the_parent, daemon=True).start()
