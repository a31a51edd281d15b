"""Showing a simulation's progress on standard error."""

import sys
import time
from contextlib import suppress

_LOG_EVERY = 5.0  # seconds between lines in a file or pipe


class Ticker:
    """On a terminal, one line that is rewritten and finally wiped; elsewhere, a slow log."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._live = sys.stderr is not None and sys.stderr.isatty()
        self._shown = ""
        self._due = 0.0

    def show(self, finished: int, moves: int) -> None:
        text = f"Played {finished} of {self._games}, {moves:,} moves"
        now = time.monotonic()
        if text == self._shown or (now < self._due and finished < self._games):
            return
        self._shown, self._due = text, now + (0.1 if self._live else _LOG_EVERY)
        _write(f"\r{text}" if self._live else f"{text}\n")

    def close(self) -> None:
        if self._live:
            _write(f"\r{' ' * (len(self._shown) + len('^C'))}\r")


def _write(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # the result matters more than its progress
            print(text, end="", file=sys.stderr, flush=True)
