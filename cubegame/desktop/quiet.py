"""Silence for C libraries that chatter on standard error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discards all that is written to descriptor 2, as Xlib, GL and ALSA do."""
    try:
        saved = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    sink = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(sink, 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(sink)
