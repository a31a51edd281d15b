"""Work that runs beside the frame loop, in a thread or in the coach's process."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event, Lock, Thread
from typing import Generic, TypeVar, TypeVarTuple, cast

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

# Told of the progress of the work in this thread. It raises Cancelled to end that work.
progress_listener: ContextVar[Callable[[float | None], None] | None] = ContextVar(
    "progress_listener", default=None
)


class Cancelled(BaseException):
    """Unwinds work that nobody wants any more. Like KeyboardInterrupt, it is no Exception."""


def report_progress(share: float | None = None) -> None:
    """Long work calls this between its steps, with the share that is done if it knows that.

    Raises Cancelled if the work's job was cancelled. Outside a job it does nothing.
    """
    if listener := progress_listener.get():
        listener(share)


class Job(Generic[Answer]):
    """One piece of such work: its progress, and in the end its result or its real error."""

    def __init__(self) -> None:
        self.progress = 0.0  # from 0 to 1
        self.error: Exception | None = None
        self.cancelled = False
        self._result: Answer | None = None
        self._ending = Lock()
        self._ended = Event()

    @property
    def done(self) -> bool:
        """Whether it has a result or an error, or was cancelled."""
        return self._ended.is_set()

    @property
    def succeeded(self) -> bool:
        return self.done and not self.cancelled and self.error is None

    @property
    def result(self) -> Answer:
        """What the work returned. Raises its error instead, if it had one."""
        if self.error:
            raise self.error
        if not self.succeeded:
            raise RuntimeError("the job is still running, or was cancelled")
        return cast(Answer, self._result)

    def cancel(self) -> None:
        """Ends the job at once. Its work stops at its next `report_progress`."""
        with self._ending:
            if not self.done:
                self.cancelled = True
                self._ended.set()

    def wait(self, seconds: float | None = None) -> Answer:
        """Blocks until the result is there, so it is never for the frame loop."""
        if not self._ended.wait(seconds):
            raise TimeoutError(f"the job took more than {seconds} s")
        return self.result

    def run(self, work: Callable[[], Answer]) -> None:
        """Does the work in the calling thread, unless the job was cancelled while it waited."""
        outer = progress_listener.set(self._note_progress)
        try:
            report_progress()
            self._end(work(), None)
        except Cancelled:
            self.cancel()
        except Exception as error:
            self._end(None, error)
        finally:
            progress_listener.reset(outer)

    def _note_progress(self, share: float | None) -> None:
        if self.cancelled:
            raise Cancelled
        if share is not None:
            self.progress = share

    def _end(self, result: Answer | None, error: Exception | None) -> None:
        with self._ending:
            if not self.done:
                self._result, self.error, self.progress = result, error, 1.0
                self._ended.set()


def in_thread(work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Job[Answer]:
    """Starts the work in a thread of its own, which does not keep the program from ending."""
    job: Job[Answer] = Job()
    Thread(target=job.run, args=[lambda: work(*arguments)], name="job", daemon=True).start()
    return job


def finished(result: Answer) -> Job[Answer]:
    """A job whose result was at hand."""
    job: Job[Answer] = Job()
    job.run(lambda: result)
    return job
