"""The window's line to the coach. Nothing starts until the first question, and nothing blocks."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

# A standalone app has no Python to start, so it starts itself with this argument.
WORKER_FLAG = "--coach-worker"
STOPPED = "The coach stopped unexpectedly. Your game is safe; ask again to restart it."


class Coach:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._asker = ThreadPoolExecutor(1, "coach")  # its thread starts with the first question
        self._starting = Lock()
        self._closed = False

    def ask(self, job: str, *arguments: object) -> Future[Any]:
        """Runs one of `jobs.JOBS`. If the worker dies, the future holds an exception."""
        return self._asker.submit(self._exchange, job, arguments)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self.process:
                process.kill()
        self._asker.shutdown(cancel_futures=True)
        self._discard_process()

    def _exchange(self, job: str, arguments: tuple[object, ...]) -> Any:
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
        command = [sys.executable, "-P", "-m", "cubegame.coach.worker"]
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
