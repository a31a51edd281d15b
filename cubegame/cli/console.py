"""Printing for the command line, whatever is at the other end of the stream."""

import errno
import io
import os
import sys
from contextlib import suppress

from cubegame.errors import PlainError
from cubegame.files.text import cause_of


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


def complain(text: str) -> None:
    if sys.stderr is not None:  # print would fall back on standard output
        with suppress(OSError):
            print(f"cubegame: {text}", file=sys.stderr, flush=True)
