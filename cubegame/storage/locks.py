"""Locks between windows that die with their process, on every system that SQLite runs on."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from cubegame.storage.faults import Unreachable, as_store_errors, primary_code


class Lock:
    """An exclusive transaction that is held open on an empty file."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / "locks" / name
        self._holder: sqlite3.Connection | None = None

    def acquire(self, seconds: float = 0.05) -> bool:
        """False if someone else holds it. Raises StoreError if the disk cannot tell.

        Two that ask at the same instant could both be refused, were there no wait at all.
        """
        if self._holder:
            return True
        with as_store_errors():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self._path, seconds, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA journal_mode = MEMORY")  # so that a full disk can be locked too
            db.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            db.close()
            if primary_code(error) == sqlite3.SQLITE_BUSY:
                return False
            if primary_code(error) == sqlite3.SQLITE_NOTADB:
                with as_store_errors():
                    self._path.unlink()  # nobody can be holding a file that has been scribbled on
                return self.acquire(seconds)
            raise Unreachable("the folder is read-only") from error
        self._holder = db
        return True

    def is_refused(self) -> bool:
        """Take it if possible; true only if someone else is known to hold it."""
        try:
            return not self.acquire()
        except Unreachable:
            return False

    def release(self, remove: bool = False) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None
            if remove:
                with suppress(OSError):
                    self._path.unlink()
