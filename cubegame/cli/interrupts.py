"""Ctrl+C while modules load."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exiting_on_ctrl_c(status: int) -> Iterator[None]:
    """Inside an import, Python may print a KeyboardInterrupt and go on, or raise another error."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # a background job, which is meant to ignore it
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(status))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
