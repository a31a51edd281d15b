"""The thread that keeps the model and the store in step."""

import threading
from contextlib import suppress
from sqlite3 import Connection

from cubegame.storage import notices, rows
from cubegame.storage.backup_thread import BackupThread
from cubegame.storage.database import read_games_in_progress, read_progress
from cubegame.storage.faults import Newer, StoreError
from cubegame.storage.model import Model
from cubegame.storage.progress import Progress
from cubegame.storage.store import Store

GATHER_SECONDS = 0.15  # a burst of moves becomes one commit
RETRY_SECONDS = 1.0


class Writer:
    """Making one reads the games in progress. A change stays unsaved until it is committed.

    If the store's stamp is not the one that this last saw, the two are merged as by an import.
    That serves a launch, an import, a repair, a lock that has gone and a deleted folder alike.
    """

    def __init__(self, store: Store, model: Model) -> None:
        self.tried_reading = threading.Event()
        self._store, self._model = store, model
        self._stored = Progress()  # as last read or written
        self._stamp: str | None = None
        self._changed = threading.Condition()
        self._hurry = threading.Event()
        self._due = self._closing = False
        self._rounds_begun = self._rounds_ended = 0
        self._backups = BackupThread(store)
        self._read_for_launch()
        store.after_repair = self.wake
        self._thread = threading.Thread(target=self._run, name="save", daemon=True)
        self._thread.start()

    def wake(self, at_once: bool = False) -> None:
        """Starts a round, after a pause for more changes unless `at_once`."""
        with self._changed:
            if at_once:
                self._hurry.set()
            if not self._due:
                self._due = True
                self._changed.notify_all()

    def flush(self) -> None:
        """Waits for a whole round that begins after this call."""
        with self._changed:
            wanted = self._rounds_begun + 1
            self.wake(at_once=True)
            self._changed.wait_for(lambda: self._rounds_ended >= wanted or self._closing)

    def close(self) -> None:
        self._backups.stop()
        self.flush()
        self._backups.back_up_if_stale()
        if self._due and not self._store.failing:  # the backup has found damage, and mended it
            self.flush()
        with self._changed:
            self._closing = True
            self.wake(at_once=True)
        self._thread.join()

    def _read_for_launch(self) -> None:
        try:
            found = self._store.read(read_games_in_progress)
        except Newer as error:
            self._store.note_failure(error)
        except StoreError as error:
            self._store.notices.append(notices.unreadable(error))
        else:
            self._stored, is_complete = found or (Progress(), True)
            self._model.take_in(self._stored, Progress(), is_complete)
        if self._model.is_complete or not self._model.has_read:
            self.tried_reading.set()
        self._due = not self._model.is_complete

    def _run(self) -> None:
        pause = GATHER_SECONDS
        while True:
            with self._changed:
                is_due = self._changed.wait_for(lambda: self._due, RETRY_SECONDS)
            if not (is_due or self._store.is_gone):
                continue
            self._hurry.wait(pause)
            with self._changed:
                if self._closing:
                    return
                self._due = False
                self._hurry.clear()
                self._rounds_begun += 1
            in_step = self._round()
            self.tried_reading.set()
            with self._changed:
                self._due |= not in_step
                self._rounds_ended += 1
                self._changed.notify_all()
            pause = GATHER_SECONDS if in_step else RETRY_SECONDS

    def _round(self) -> bool:
        """Reads what is new and writes what is unsaved. False if either has to be tried again."""
        has_read = False
        try:
            with suppress(StoreError):  # the launch has told of that, or else the write will
                if self._store.read(self._catch_up) is None:
                    self._take_in(Progress(), None)
                has_read = True
            if self._model.unsaved()[0]:
                self._note_written(*self._store.write(self._write))
            elif has_read:  # a commit can fail after it has reached the disk
                self._store.note_success()
        except Exception as error:  # whatever it is, a dead thread would lose games in silence
            self._store.note_failure(error)
            return False
        return has_read

    def _catch_up(self, db: Connection) -> Progress:
        stamp = rows.read_stamp(db)
        if stamp is None or stamp != self._stamp:
            self._take_in(read_progress(db), stamp)
        return self._stored

    def _take_in(self, stored: Progress, stamp: str | None) -> None:
        # Shared objects are held once, and compare at no cost while the frame loop is locked out.
        for id, attempt in stored.attempts.items():
            if (same := self._model.attempt(id)) and same == attempt:
                stored.attempts[id] = same
        self._model.take_in(stored, self._stored)
        self._stored, self._stamp = stored, stamp

    def _write(self, db: Connection) -> tuple[Progress, set[str], str]:
        stored = self._catch_up(db)
        changes, dropped = self._model.unsaved()
        dropped = {id for id in dropped if id in stored.attempts}
        rows.remove(db, dropped)
        return changes, dropped, rows.write(db, changes, stored)

    def _note_written(self, changes: Progress, dropped: set[str], stamp: str) -> None:
        self._stored.update(changes)
        for id in dropped:
            del self._stored.attempts[id]
        self._stamp = stamp
        self._model.note_written(changes)
        self._store.note_success()
        self._backups.note_change()
