"""Reporting the progress of long reading and writing, to the job or terminal that listens."""

from collections.abc import Iterator
from contextlib import contextmanager

from cubegame.jobs import progress_listener, report_progress


@contextmanager
def stage(begins: float, ends: float) -> Iterator[None]:
    """Progress from 0 to 1 inside this block counts as this stretch of the whole work."""
    whole = progress_listener.get()

    def report(share: float | None) -> None:
        if whole:
            whole(None if share is None else begins + share * (ends - begins))

    token = progress_listener.set(report)
    try:
        yield
    finally:
        progress_listener.reset(token)


def slices(length: int, size: int) -> Iterator[slice]:
    """Cuts that many items into slices of this size, and reports progress before each."""
    for first in range(0, length, size):
        report_progress(first / length)
        yield slice(first, min(first + size, length))
