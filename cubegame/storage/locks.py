"""Locks between windows that die with their process, on every system that SQLite runs on."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cubegame.storage.faults import Unreachable, as_store_errors, primary_code
from cubegame.wording import tr


class Lock:
    """An exclusive transaction that is held open on an empty file."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / "locks" / name
        self._holder: sqlite3.Connection | None = None
        self._file: int | None = None

    def acquire(self, seconds: float = 0.05) -> bool:
        """False if someone else holds it. Raises StoreError if the disk cannot tell.

        Two that ask at the same instant could both be refused, were there no wait at all.
        """
        if self._holder:
            return True
        with as_store_errors():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(
                self._path, timeout=seconds, isolation_level=None, check_same_thread=False
            )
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
            raise Unreachable(tr("The folder is read-only.")) from error
        self._holder, self._file = db, self._file_now()
        return True

    @property
    def is_void(self) -> bool:
        """Whether its file was deleted, so that it keeps nobody out."""
        return self._holder is not None and self._file != self._file_now()

    def is_refused(self) -> bool:
        """Takes it if possible; true only if someone else is known to hold it."""
        try:
            return not self.acquire()
        except Unreachable:
            return False

    def release(self, remove: bool = False) -> None:
        if self._holder:
            remove = remove and not self.is_void  # the name may be someone else's by now
            self._holder.close()
            self._holder = None
            if remove:
                with suppress(OSError):
                    self._path.unlink()

    def _file_now(self) -> int | None:
        with suppress(OSError):
            return self._path.stat().st_ino
        return None


def games_in_use(folder: Path) -> frozenset[str]:
    """The ids that open windows hold, the caller's own too."""
    held = set()
    with suppress(OSError):
        for path in (folder / "locks").glob("game-*"):
            lock = Lock(folder, path.name)
            if lock.is_refused():
                held.add(path.name.removeprefix("game-"))
            lock.release()
    return frozenset(held)


class WindowLocks:
    """The locks that one window holds. Any thread may call it."""

    def __init__(self, folder: Path, on_second: Callable[[], None]) -> None:
        self.is_second = False
        self._folder, self._on_second = folder, on_second
        self._window = Lock(folder, "window")
        self._games: dict[str, Lock] = {}
        self._leaving: dict[
            str, object
        ] = {}  # each with a token that tells it from a later leaving
        self._turn = threading.RLock()

    def is_first(self) -> bool:
        """Whether this is the first window. A read-only folder cannot be locked, so ask often."""
        with self._turn:
            if self._window.is_void:
                self._window.release()
            if not self.is_second and self._window.is_refused():
                self.is_second = True
                self._on_second()
            return not self.is_second

    def hold(self, game_id: str) -> bool:
        """False if another window has the game."""
        with self._turn:
            self._leaving.pop(game_id, None)
            if game_id not in self._games:
                lock = Lock(self._folder, f"game-{game_id}")
                if lock.is_refused():
                    return False
                self._games[game_id] = lock
            return True

    def holds(self, game_id: str) -> bool:
        return game_id in self._games and game_id not in self._leaving

    def mark_leaving(self, game_id: str) -> None:
        """The lock is to go once the game's last changes are written, unless it is held again."""
        with self._turn:
            self._leaving[game_id] = object()

    def leaving(self) -> dict[str, object]:
        with self._turn:
            return dict(self._leaving)

    def let_go_of_leaving(self, written: dict[str, object]) -> None:
        with self._turn:
            for game_id, _ in written.items() & self._leaving.items():
                del self._leaving[game_id]
                self.let_go(game_id)

    def let_go(self, game_id: str) -> None:
        with self._turn:
            if lock := self._games.pop(game_id, None):
                lock.release(remove=True)

    def renew(self) -> None:
        """Takes again the locks whose files were deleted."""
        with self._turn:
            if self._window.is_void:
                self.is_first()
            for lock in self._games.values():
                if lock.is_void:
                    lock.release()
                    lock.is_refused()  # if another window came first, `write_game` keeps both

    def close(self) -> None:
        with self._turn:
            for game_id in list(self._games):
                self.let_go(game_id)
            self._window.release()
