"""The coach's process as the window sees it: each request to it is a `Job`.

Nothing starts until the first request, and nothing blocks the frame loop.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic
from typing import Any

from cubegame.coach.worker import CANCEL, WorkerReport, serve
from cubegame.jobs import Answer, Arguments, Cancelled, Job, report_progress
from cubegame.wording import marked

# A standalone app has no Python to start, so it starts itself with this argument.
WORKER_FLAG = "--coach-worker"
STOPPED = marked("The coach stopped unexpectedly. Your game is safe; ask again to restart it.")

_LOOK_SECONDS = 0.01  # between looks at whether the running job was cancelled
_GRACE_SECONDS = 0.25  # for cancelled work to stop, about what a new process takes to start


class CoachDied(Exception):
    """The coach's process ended in the middle of a job."""


class Coach:
    """Runs jobs in the coach's process, one at a time, in the order of asking."""

    def __init__(self) -> None:
        self._link: _Link | None = None
        self._waiting: SimpleQueue[tuple[Job[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._dispatcher: Thread | None = None
        self._queueing, self._starting = Lock(), Lock()
        self._closed = False

    @property
    def process(self) -> subprocess.Popen[bytes] | None:
        link = self._link
        return link.process if link else None

    def ask(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Job[Answer]:
        """Calls a module-level function there, where `report_progress` works as it does here."""
        job: Job[Answer] = Job()
        with self._queueing:
            if self._closed:
                job.cancel()
                return job
            self._waiting.put((job, lambda: self._call(work, arguments)))
            if not self._dispatcher:
                self._dispatcher = Thread(target=self._dispatch, name="coach", daemon=True)
                self._dispatcher.start()
        return job

    def close(self) -> None:
        """Cancels every job and ends the process."""
        with self._queueing, self._starting:
            self._closed = True
            if process := self.process:
                process.kill()
        if self._dispatcher:
            self._waiting.put(None)
            self._dispatcher.join()

    def _dispatch(self) -> None:
        for job, call in iter(self._waiting.get, None):
            job.run(call)
        self._discard_process()

    def _call(self, work: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        try:
            return self._live_link().call(work, arguments)
        except Exception as error:
            if self._closed:
                raise Cancelled from error
            raise

    def _live_link(self) -> "_Link":
        with self._starting:
            if self._closed:
                raise Cancelled
            if self._link is None or self._link.process.poll() is not None:
                self._discard_process()
                self._link = _Link()
            return self._link

    def _discard_process(self) -> None:
        link, self._link = self._link, None
        if link:
            link.close()


class _Link:
    """One process of the coach, and the pipes to it."""

    def __init__(self) -> None:
        self.process = _start_worker()
        self._reports: SimpleQueue[WorkerReport] = SimpleQueue()
        self._reader = Thread(target=self._read, name="coach's reports", daemon=True)
        self._reader.start()

    def call(self, work: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        self._send(pickle.dumps((work, arguments)))
        # The first report says that the work has begun. To replace a process that is still
        # starting would gain nothing.
        report = self._reports.get()
        try:
            while report.kind == "progress":
                report_progress(report.value)
                with suppress(Empty):
                    report = self._reports.get(timeout=_LOOK_SECONDS)
        except Cancelled:
            self._stop_work()
            raise
        if report.kind == "died":
            self.process.kill()
            raise CoachDied(f"the coach's process ended with status {self.process.wait()}")
        if report.kind == "error":
            raise report.value
        return report.value

    def close(self) -> None:
        self.process.kill()
        self._reader.join()
        with suppress(OSError), self.process:  # closes the pipes and waits
            pass

    def _stop_work(self) -> None:
        """Asks the work to stop, and kills the process if it does not do so in time."""
        self._send(CANCEL)
        deadline = monotonic() + _GRACE_SECONDS
        with suppress(Empty):
            while (left := deadline - monotonic()) > 0:
                kind = self._reports.get(timeout=left).kind
                if kind == "died":
                    break
                if kind != "progress":
                    return
        self.process.kill()
        self.process.wait()

    def _send(self, message: bytes) -> None:
        assert self.process.stdin
        with suppress(OSError):  # the reader reports a process that has died
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def _read(self) -> None:
        assert self.process.stdout
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    self._reports.put(pickle.load(self.process.stdout))
        finally:
            self._reports.put(WorkerReport("died"))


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


if __name__ == "__main__":
    serve()
