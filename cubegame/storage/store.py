"""Reading and writing the store's file, which is repaired or migrated where it needs that."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from cubegame.jobs import Answer
from cubegame.storage import backups, notices
from cubegame.storage.database import STORE_NAME, transaction, verify
from cubegame.storage.faults import Damaged, Locked, Older, Unreachable, as_store_errors
from cubegame.wording import tr

_UPKEEP_WAIT_SECONDS = 10.0


def has_saved_games(folder: Path) -> bool:
    with as_store_errors():
        return any(path.exists() for path in (folder / STORE_NAME, *backups.backup_paths(folder)))


class Store:
    """The file, and the notices about it. Any thread but the frame loop's may read or write."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        self.losses: list[str] = []  # the notices that still matter once the window has closed
        self.failing = False
        self.after_repair: Callable[[], None] = lambda: None
        self._path = folder / STORE_NAME
        self._writing = threading.RLock()  # keeps a repair from moving the file during a write
        self._trouble: str | None = None
        self._locked = False  # a read has waited in vain, so the next ones hardly wait
        self._has_existed = False

    @property
    def is_gone(self) -> bool:
        """Whether the file was there once, and has been deleted."""
        return self._has_existed and not os.path.exists(self._path)  # noqa: PTH110 (never raises)

    def read(self, reader: Callable[[Connection], Answer]) -> Answer | None:
        """The reader's answer, or None if nothing has been saved yet. Raises StoreError."""
        if not has_saved_games(self.folder):
            return None
        try:
            return self._read(reader)
        except Damaged:
            try:
                self._repair()
            except Unreachable:
                # There is no room or no right to mend it yet, but a backup can still be read.
                for backup in backups.backup_paths(self.folder):
                    with suppress(Damaged):
                        return self._run(reader, backup)
                raise
        return self._read(reader)

    def write(self, writer: Callable[[Connection], Answer]) -> Answer:
        """Runs the writer in one transaction. After a StoreError, nothing was written."""
        try:
            return self._write(writer)
        except Damaged:
            self._repair()
        return self._write(writer)

    def back_up(self) -> None:
        """Makes a backup, which is also the one full check of the store. Raises StoreError."""
        try:
            with self._upkeep():
                backups.back_up(self.folder)
        except Damaged:
            self._repair()

    def note_failure(self, error: Exception) -> None:
        trouble = notices.saving_fails(error)
        self.failing = True
        if trouble != self._trouble:
            self._trouble = trouble
            self.notices.append(trouble)

    def note_success(self) -> None:
        if self.failing:
            self.notices.append(tr("Saving works again, and everything you played is saved."))
        self.failing, self._trouble = False, None

    def _note_loss(self, notice: str) -> None:
        self.losses.append(notice)
        self.notices.append(notice)

    def _read(self, reader: Callable[[Connection], Answer]) -> Answer:
        try:
            with transaction(self._path, hasty=self._locked) as db:
                self._locked, self._has_existed = False, True
                return reader(db)
        except Locked:
            self._locked = True
            raise

    def _write(self, writer: Callable[[Connection], Answer]) -> Answer:
        with suppress(Older), self._writing:
            return self._run(writer, self._path, write=True)
        with self._upkeep(), self._writing:
            backups.migrate(self.folder)
            return self._run(writer, self._path, write=True)

    @staticmethod
    def _run(work: Callable[[Connection], Answer], path: Path, write: bool = False) -> Answer:
        with transaction(path, write) as db:
            return work(db)

    @contextmanager
    def _upkeep(self) -> Iterator[None]:
        """Keeps this window's backups and a command's import from making drafts at once."""
        from filelock import FileLock, Timeout  # commands that only read have no use for it

        lock = FileLock(self.folder / "locks" / "upkeep")
        with as_store_errors():
            (self.folder / "locks").mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(_UPKEEP_WAIT_SECONDS)
            except Timeout:
                raise Locked(tr("Another program has locked the file.")) from None
        try:
            yield
        finally:
            lock.release()

    def _repair(self) -> None:
        """Rebuilds the store if it is damaged. The very first one is made this way too."""
        with self._upkeep(), self._writing:
            with suppress(Damaged):
                self._run(verify, self._path)
                return  # another thread or program got here first
            had_games = has_saved_games(self.folder)
            rebuilt = backups.rebuild(self.folder)
            if had_games or self._has_existed:
                self._note_loss(notices.repair(rebuilt) if had_games else notices.deletion())
                self.after_repair()
            self._has_existed = True
