"""The thread that writes the model's changes to the store."""

import threading
from functools import partial
from sqlite3 import Connection

from cubegame.storage import notices, rows
from cubegame.storage.backup_thread import BackupThread
from cubegame.storage.changes import Commit
from cubegame.storage.locks import WindowLocks
from cubegame.storage.model import Model
from cubegame.storage.rows import Overview
from cubegame.storage.store import Store

GATHER_SECONDS = 0.15  # a burst of moves becomes one commit
RETRY_SECONDS = 1.0


class Writer:
    """A change stays in the queue until it is committed, so a failed save is simply tried again."""

    def __init__(self, store: Store, model: Model, locks: WindowLocks) -> None:
        self._store, self._model, self._locks = store, model, locks
        self._repairs_made_good = 0
        self._changed = threading.Condition()
        self._due = False
        self._hurry = threading.Event()
        self._closing = False
        self._attempts_begun = self._attempts_ended = 0
        self._backups = BackupThread(store)
        self._thread = threading.Thread(target=self._run, name="save", daemon=True)
        self._thread.start()

    def wake(self, at_once: bool = False) -> None:
        """Has the queue written, after a pause for more changes unless `at_once`."""
        with self._changed:
            if at_once:
                self._hurry.set()
            if not self._due:
                self._due = True
                self._changed.notify_all()

    def flush(self) -> None:
        """Waits until every change so far has been tried."""
        with self._changed:
            attempt = self._attempts_begun + self._due
            if self._due:
                self._hurry.set()
            self._changed.wait_for(lambda: self._attempts_ended >= attempt or self._closing)

    def close(self) -> None:
        self._backups.stop()
        self.flush()
        self._backups.back_up_if_stale()
        self.flush()  # the backup may have found damage, and the repair needs the current game
        with self._changed:
            self._closing = True
            self._hurry.set()
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        pause = GATHER_SECONDS
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._due or self._closing)
            self._hurry.wait(pause)
            if self._closing:
                return
            with self._changed:
                self._due = False
                self._hurry.clear()
                self._attempts_begun += 1
            written = self._attempt()
            with self._changed:
                self._due |= not written
                self._attempts_ended += 1
                self._changed.notify_all()
            pause = GATHER_SECONDS if written else RETRY_SECONDS

    def _attempt(self) -> bool:
        leaving = self._locks.leaving()  # taken first, so that the commit has their last changes
        commit = self._model.next_commit()
        try:
            overview, repairs = self._store.write(
                partial(self._write, commit, self._locks.is_first())
            )
        except Exception as error:  # whatever it is, a dead thread would lose games in silence
            self._store.note_failure(error)
            return False
        before = self._model.overview
        was_repaired = repairs > self._repairs_made_good  # which has had a notice of its own
        is_loss = self._model.is_replaced_by(overview) and not was_repaired
        self._repairs_made_good = repairs
        self._model.note_written(commit, overview)
        self._locks.let_go_of_leaving(leaving)
        self._store.note_success()
        if before and is_loss:
            self._store.note_loss(notices.deletion(before, overview))
        self._backups.note_change()
        return True

    def _write(self, commit: Commit, is_first: bool, db: Connection) -> tuple[Overview, int]:
        """Returns the store as it is now, and how many repairs it has been made good after."""
        commit.write(db, is_first)
        overview, repairs = rows.read_overview(db), self._store.repairs
        if repairs == self._repairs_made_good and not self._model.is_replaced_by(overview):
            return overview, repairs
        self._model.everything().write_back(db)
        return rows.read_overview(db), repairs
