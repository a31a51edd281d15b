"""The coach's process: it answers one pickled request after another on its standard streams."""

import os
import pickle
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

Request = tuple[str, tuple[Any, ...]]


def _listen(source: BinaryIO, requests: SimpleQueue[Request]) -> None:
    """The pipe closes however the window ends, a kill included, and takes this process along."""
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(source))
    finally:
        os._exit(0)


def serve() -> None:
    requests: SimpleQueue[Request] = SimpleQueue()
    source, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(0, os.O_BINARY)
        msvcrt.setmode(answers.fileno(), os.O_BINARY)
    else:
        os.nice(5)  # frames come first

    # Imported before the listener starts: on Windows, loading numpy blocks on a pending read.
    from cubegame.coach.jobs import JOBS

    Thread(target=_listen, args=(source, requests), daemon=True).start()
    while True:
        job, arguments = requests.get()
        pickle.dump(JOBS[job](*arguments), answers)
        answers.flush()


if __name__ == "__main__":
    serve()
