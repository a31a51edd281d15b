"""What runs in the coach's process: it calls one pickled function after another."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, BinaryIO, Literal, NamedTuple

from cubegame.jobs import Cancelled, progress_listener

CANCEL = b""  # sent in place of a request, to stop the one before it


class WorkerReport(NamedTuple):
    """A message to the window. A request gets progress at once, and in the end one other kind."""

    kind: Literal["progress", "result", "error", "cancelled", "died"]
    value: Any = None


def serve() -> None:
    source, reports = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(0, os.O_BINARY)
        msvcrt.setmode(reports.fileno(), os.O_BINARY)
    else:
        os.nice(5)  # frames come first

    # Imported before the listener starts: on Windows, loading numpy blocks on a pending read.
    import numpy  # noqa: F401

    def send(report: WorkerReport) -> None:
        reports.write(pickle.dumps(report))
        reports.flush()

    requests: SimpleQueue[tuple[bytes, Event]] = SimpleQueue()
    Thread(target=_listen, args=(source, requests), daemon=True).start()
    while True:
        _answer(*requests.get(), send)


def _listen(source: BinaryIO, requests: SimpleQueue[tuple[bytes, Event]]) -> None:
    """The pipe closes however the window ends, a kill included, and takes this process along."""
    cancelled = Event()
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                if (message := pickle.load(source)) == CANCEL:
                    cancelled.set()
                else:
                    cancelled = Event()
                    requests.put((message, cancelled))
    finally:
        os._exit(0)


def _answer(request: bytes, cancelled: Event, send: Callable[[WorkerReport], None]) -> None:
    progress_listener.set(partial(_pass_on_progress, cancelled, send))
    send(WorkerReport("progress"))
    try:
        work, arguments = pickle.loads(request)
        send(WorkerReport("result", work(*arguments)))
    except Cancelled:
        send(WorkerReport("cancelled"))
    except Exception as error:
        send(WorkerReport("error", _with_its_traceback(error)))


def _pass_on_progress(
    cancelled: Event, send: Callable[[WorkerReport], None], share: float | None
) -> None:
    if cancelled.is_set():
        raise Cancelled
    if share is not None:
        send(WorkerReport("progress", share))


def _with_its_traceback(error: Exception) -> Exception:
    """A copy that survives pickling, with the traceback, which does not, as a note."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__}: {error}")
    copy.add_note("In the coach's process:\n" + "".join(traceback.format_exception(error)))
    return copy
