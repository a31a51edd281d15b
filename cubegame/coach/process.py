"""The coach's process, which calls one pickled function after another, and the line to it.

Nothing starts until the first question, and nothing blocks.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, BinaryIO, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")
Request = tuple[Callable[..., Any], tuple[Any, ...]]

# A standalone app has no Python to start, so it starts itself with this argument.
WORKER_FLAG = "--coach-worker"
STOPPED = "The coach stopped unexpectedly. Your game is safe; ask again to restart it."


class Coach:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._asker = ThreadPoolExecutor(1, "coach")  # its thread starts with the first question
        self._starting = Lock()
        self._closed = False

    def ask(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Future[Answer]:
        """Calls a module-level function there. If the process dies, the future holds an error."""
        return self._asker.submit(self._exchange, job, arguments)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self.process:
                process.kill()
        self._asker.shutdown(cancel_futures=True)
        self._discard_process()

    def _exchange(self, job: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        with self._starting:
            if self._closed:
                raise EOFError
            if self.process is None or self.process.poll() is not None:
                self._discard_process()
                self.process = _start_worker()
        requests, answers = self.process.stdin, self.process.stdout
        assert requests and answers
        try:
            pickle.dump((job, arguments), requests)
            requests.flush()
            return pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._discard_process()
            raise

    def _discard_process(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # closes the pipes and waits
                process.kill()


def _start_worker() -> subprocess.Popen[bytes]:
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    if getattr(sys, "frozen", False):
        command = [sys.executable, WORKER_FLAG]
    else:
        # -P keeps the working folder off the path; this very package goes on it instead.
        command = [sys.executable, "-P", "-m", "cubegame.coach.process"]
        paths = (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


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
    import numpy  # noqa: F401

    Thread(target=_listen, args=(source, requests), daemon=True).start()
    while True:
        job, arguments = requests.get()
        pickle.dump(job(*arguments), answers)
        answers.flush()


if __name__ == "__main__":
    serve()
