"""Printing for the command line, whatever is at the other end of the stream."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from cubegame.errors import PlainError
from cubegame.files.text import cause_of
from cubegame.files.values import escaped

_SECONDS_A_REPORT = 0.5


class OutputClosed(Exception):
    """The reader has seen enough, as `head` does. There is nothing to report."""


def tolerate_any_encoding() -> None:
    """A title or file name may hold characters that the console lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def say(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        # Otherwise Python tries the same bytes again at exit, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
            raise OutputClosed from None
        raise PlainError(f"Cannot write the output: {cause_of(error)}.") from None


def complain(*lines: str) -> None:
    """Control characters are escaped, since any message may quote a name."""
    _aside("cubegame: " + "".join(f"{escaped(line)}\n" for line in lines))


@contextmanager
def showing_progress(doing: str) -> Iterator[Callable[[float], None] | None]:
    """On a terminal, a line that comes only if the work is slow, and is wiped at its end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    done, ended = 0.0, Event()

    def report(fraction: float) -> None:
        nonlocal done
        done = fraction

    def show() -> None:  # a thread, since TOML is parsed in one long call
        line = ""
        while not ended.wait(_SECONDS_A_REPORT):
            line = f"{doing}: {done:.0%} (Ctrl+C stops)"
            _aside(f"\r{line}")
        if line:
            _aside(f"\r{' ' * (len(line) + len('^C'))}\r")

    shower = Thread(target=show, daemon=True)
    shower.start()
    try:
        yield report
    finally:
        ended.set()
        shower.join()


def _aside(text: str) -> None:
    if sys.stderr is not None:  # print would fall back on standard output
        with suppress(OSError):
            print(text, end="", file=sys.stderr, flush=True)
