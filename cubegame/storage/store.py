"""The store as one window sees it: it mends itself, and puts its troubles into sentences."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from cubegame.storage import backups, rows
from cubegame.storage.database import STORE_NAME, transaction
from cubegame.storage.faults import Damaged, Locked, Newer, Older, Unreachable, as_store_errors
from cubegame.storage.locks import Lock

Answer = TypeVar("Answer")

_UPKEEP_WAIT_SECONDS = 10.0


def has_saved_games(folder: Path) -> bool:
    with as_store_errors():
        return any(path.exists() for path in (folder / STORE_NAME, *backups.backup_paths(folder)))


class Store:
    """Any thread may call it."""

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

    def stamp(self) -> object:
        """Changes when the file does, as far as the file system's clock can tell."""
        with suppress(OSError):
            facts = self._path.stat()
            return facts.st_ino, facts.st_size, facts.st_mtime_ns
        return None

    def read(self, reader: Callable[[Connection], Answer]) -> Answer | None:
        """None if nothing has been saved yet. Raises StoreError."""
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
        """Raises StoreError, in which case nothing was written."""
        try:
            return self._write(writer)
        except Damaged:
            self._repair()
        return self._write(writer)

    def back_up(self) -> None:
        """This is also the one full check of the store. Raises StoreError."""
        try:
            with self._upkeep():
                backups.back_up(self.folder)
        except Damaged:
            self._repair()

    def note_failure(self, error: Exception) -> None:
        if isinstance(error, Newer):
            trouble = (
                "Your saved games come from a newer version of Cube 2048, so they are left "
                "untouched. You can play, but nothing will be saved."
            )
        else:
            trouble = f"Saving fails: {error}. You can play on; saving resumes when it can."
        self.failing = True
        if trouble != self._trouble:
            self._trouble = trouble
            self.notices.append(trouble)

    def note_success(self) -> None:
        if self.failing:
            self.notices.append("Saving works again, and everything you played is saved.")
        self.failing, self._trouble = False, None

    def note_loss(self, notice: str) -> None:
        self.losses.append(notice)
        self.notices.append(notice)

    def _read(self, reader: Callable[[Connection], Answer]) -> Answer:
        try:
            with transaction(self._path, hasty=self._locked) as db:
                self._locked = False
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
        lock = Lock(self.folder, "upkeep")
        if not lock.acquire(_UPKEEP_WAIT_SECONDS):
            raise Unreachable("another window is making a backup")
        try:
            yield
        finally:
            lock.release()

    def _repair(self) -> None:
        """Also makes the very first store, which is a repair with nothing to tell."""
        with self._upkeep(), self._writing:
            with suppress(Damaged):
                self._run(rows.verify, self._path)
                return  # another thread or window got here first
            had_games = has_saved_games(self.folder)
            rebuilt = backups.rebuild(self.folder)
            if had_games:
                self.note_loss(_repair_notice(rebuilt))
                self.after_repair()


def _repair_notice(rebuilt: backups.Rebuilt) -> str:
    if rebuilt.set_aside:
        fault = f"Your saved games were damaged; the file is set aside as {rebuilt.set_aside.name}."
    else:
        fault = "The file of your saved games was missing."
    if rebuilt.backup_time is None:
        return f"{fault} There was no good backup, so only what could still be read is kept."
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(rebuilt.backup_time))
    return f"{fault} The backup of {when} is restored."
