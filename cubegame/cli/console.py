"""Printing for the command line, whatever is at the other end of the stream."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cubegame.errors import PlainError
from cubegame.files.text import cause_of
from cubegame.files.values import escaped
from cubegame.jobs import progress_listener

_SECONDS_UNSHOWN = 0.5


class OutputClosed(Exception):
    """The program that reads the output has closed it, as `head` does. That is no fault."""


def tolerate_any_encoding() -> None:
    """Prints ? for a character of a title or file name that the console lacks."""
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
    """Prints on standard error, with control characters escaped: a line may quote a name."""
    _aside("cubegame: " + "".join(f"{escaped(line)}\n" for line in lines))


@contextmanager
def showing_progress(doing: str) -> Iterator[None]:
    """Shows the progress that slow work reports, on one line of a terminal, and then wipes it."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    from tqdm import tqdm  # slow to load

    form = f"{doing}: {{percentage:.0f}}%, {{remaining}} left (Ctrl+C stops)"
    with tqdm(total=1, bar_format=form, delay=_SECONDS_UNSHOWN, miniters=0, leave=False) as bar:

        def report(share: float | None) -> None:
            bar.update(0 if share is None else share - bar.n)

        token = progress_listener.set(report)
        try:
            yield
        finally:
            progress_listener.reset(token)


def _aside(text: str) -> None:
    if sys.stderr is not None:  # print would fall back on standard output
        with suppress(OSError):
            print(text, end="", file=sys.stderr, flush=True)
