"""Reads the store into the model: a little at launch, then the rest, then what others write."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from cubegame.jobs import Job, finished, in_thread
from cubegame.storage.faults import StoreError
from cubegame.storage.locks import WindowLocks
from cubegame.storage.model import Model
from cubegame.storage.store import Store
from cubegame.storage.update import Marks, read_update

REFRESH_SECONDS = 0.5
LAUNCH_ROWS = 100  # of games and of results; the older ones wait until the first frame is up


class Refresher:
    """It runs only while the window keeps calling `poll`, which never waits."""

    def __init__(
        self, store: Store, model: Model, locks: WindowLocks, on_replaced: Callable[[], None]
    ) -> None:
        self._store, self._model, self._locks = store, model, locks
        self._on_replaced = on_replaced
        self._marks: Marks = frozenset()
        self._repairs = 0
        self._stamp = object()
        self._reading = threading.Lock()
        self._job: Job[None] = finished(None)
        self._due = time.monotonic() + REFRESH_SECONDS
        self._stopped = False

    def poll(self) -> None:
        """Starts a refresh if one is due. Raises the error of the last, if that had a bug."""
        if self._job.done and time.monotonic() >= self._due:
            if error := self._job.error:
                raise error
            self._due = time.monotonic() + REFRESH_SECONDS
            self._job = in_thread(self._refresh_if_changed)

    def refresh(self, most_rows: int | None = None) -> None:
        """Waits for the disk. Raises StoreError."""
        with self._reading:
            if self._stopped:
                return
            self._locks.renew()
            model, stamp, repairs = self._model, self._store.stamp(), self._store.repairs
            marks = self._marks if repairs == self._repairs else frozenset()
            begun_at, wanted = model.changes, model.wanted(marks, most_rows)
            update = self._store.read(lambda db: read_update(db, wanted))
            if model.is_replaced_by(update.overview if update else None):
                self._on_replaced()
                return
            model.merge(update, begun_at)
            if update is None or update.marks is not None:
                self._marks = (update and update.marks) or frozenset()
                self._stamp, self._repairs = stamp, repairs

    def stop(self) -> None:
        with self._reading:
            self._stopped = True

    def _refresh_if_changed(self) -> None:
        with suppress(StoreError):  # the launch and the writer tell of faults
            if self._store.stamp() != self._stamp:
                self.refresh()
            else:
                with self._reading:
                    if not self._stopped:
                        self._locks.renew()
