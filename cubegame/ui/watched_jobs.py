"""The jobs that screens are waiting for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cubegame.errors import PlainError
from cubegame.jobs import Job
from cubegame.storage.crash_reports import report_error
from cubegame.storage.folders import data_folder
from cubegame.wording import tr


@dataclass(eq=False)
class _Watch:
    owner: object
    name: str
    job: Job[Any]
    then: Callable[[Job[Any]], object] | None
    progress: float = 0.0  # as last seen


class WatchedJobs:
    def __init__(self) -> None:
        self._watches: list[_Watch] = []

    def __bool__(self) -> bool:
        return bool(self._watches)

    def add(
        self, owner: object, name: str, job: Job[Any], then: Callable[[Job[Any]], object] | None
    ) -> None:
        if name:
            self.cancel_those_of(owner, name)
        self._watches.append(_Watch(owner, name, job, then))

    def named(self, owner: object, name: str) -> Job[Any] | None:
        jobs = (each.job for each in self._watches if each.owner is owner and each.name == name)
        return next(jobs, None)

    def cancel_those_of(self, owner: object, name: str | None = None) -> None:
        for watch in list(self._watches):
            if watch.owner is owner and name in (None, watch.name):
                watch.job.cancel()
                self._watches.remove(watch)

    def poll(self) -> bool:
        """Tells of each job that has ended. True if any has ended or made progress."""
        changed = False
        for watch in list(self._watches):
            job = watch.job
            changed |= job.done or job.progress != watch.progress
            watch.progress = job.progress
            if job.done and watch in self._watches:  # an earlier one may have closed its screen
                self._watches.remove(watch)
                if job.error and not isinstance(job.error, PlainError):
                    report_error(data_folder(), job.error)
                if watch.then and not job.cancelled:
                    watch.then(job)
        return changed


def why_failed(job: Job[Any]) -> str:
    """A sentence for the player about a watched job's error."""
    if isinstance(job.error, PlainError):
        return str(job.error)
    return tr("That did not work. Your game is safe, and the error log has the details.")
