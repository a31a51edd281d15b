"""The threads that keep the disk away from the frame loop: one saves, the other backs up."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection

from cubegame.game.kept_game import Snapshot
from cubegame.storage import rows
from cubegame.storage.backups import backup_paths
from cubegame.storage.database import StoreError
from cubegame.storage.store import Store

GATHER_SECONDS = 0.15  # a burst of moves becomes one commit
RETRY_SECONDS = 1.0
FIRST_BACKUP_SECONDS = 10.0  # clear of the launch
BACKUP_SECONDS = 120.0


@dataclass
class Unsaved:
    """What the store may not have yet. Only the latest snapshot of each game matters."""

    games: dict[str, Snapshot] = field(default_factory=dict)
    deleted: set[str] = field(default_factory=set)
    facts: dict[str, object] = field(default_factory=dict)

    def copy(self) -> "Unsaved":
        return Unsaved(dict(self.games), set(self.deleted), dict(self.facts))

    def discard(self, written: "Unsaved") -> None:
        """Forget what was written, unless it has changed again in the meantime."""
        self.games = {id_: g for id_, g in self.games.items() if written.games.get(id_) is not g}
        self.deleted -= written.deleted
        for key, value in written.facts.items():
            if self.facts[key] is value:
                del self.facts[key]


class Writer:
    """Nothing is forgotten until it is committed, so a failed save is simply tried again."""

    def __init__(self, store: Store, sets_current: Callable[[], bool]) -> None:
        self.best = 0
        self._store = store
        self._sets_current = sets_current
        self._unsaved = Unsaved()
        # Goes into every commit, which brings it back whole into a store that was replaced.
        self._current: Snapshot | None = None
        self._changed = threading.Condition()
        self._due = False
        self._hurry = threading.Event()
        self._closing = False
        self._attempts_begun = self._attempts_ended = 0
        self._backups = _BackupThread(store)
        self._thread = threading.Thread(target=self._run, name="save", daemon=True)
        self._thread.start()

    def save(self, game: Snapshot, current: bool) -> None:
        with self._changed:
            if current:
                self._current = game
            if game.record.begun:
                self._unsaved.games[game.record.id] = game
            self.raise_best(game.record.best if game.record.counts else 0)
            self.wake()

    def resumed(self, game: Snapshot) -> None:
        with self._changed:
            self._current = game

    def delete(self, game_id: str) -> None:
        with self._changed:
            self._unsaved.deleted.add(game_id)
            self.wake()

    def remember(self, key: str, value: object) -> None:
        with self._changed:
            self._unsaved.facts[key] = value
            self.wake()

    def raise_best(self, score: int) -> None:
        with self._changed:
            self.best = max(self.best, score)

    def unsaved(self) -> Unsaved:
        with self._changed:
            return self._unsaved.copy()

    def wake(self) -> None:
        with self._changed:
            if not self._due:
                self._due = True
                self._changed.notify_all()

    def flush(self) -> None:
        """Wait until everything handed over so far has been tried."""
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
            pause = GATHER_SECONDS if self._attempt() else RETRY_SECONDS

    def _attempt(self) -> bool:
        with self._changed:
            batch, current, best = self._unsaved.copy(), self._current, self.best
            self._due = False
            self._hurry.clear()
            self._attempts_begun += 1
        saved = False
        try:
            sets_current = self._sets_current()
            best = self._store.write(lambda db: _write(db, batch, current, sets_current, best))
        except Exception as error:  # whatever it is, a dead thread would lose games in silence
            self._store.note_failure(error)
        else:
            saved = True
            self._store.note_success()
            self._backups.note_change()
        with self._changed:
            if saved:
                self._unsaved.discard(batch)
                self.raise_best(best)
            else:
                self._due = True
            self._attempts_ended += 1
            self._changed.notify_all()
        return saved


def _write(
    db: Connection, batch: Unsaved, current: Snapshot | None, sets_current: bool, best: int
) -> int:
    for game in batch.games.values():
        rows.write_game(db, game)
    if current and sets_current:
        rows.set_current(db, rows.write_game(db, current))
    elif current and current.record.begun:
        rows.write_game(db, current)
    for game_id in batch.deleted:
        rows.delete_moves(db, game_id)
    for key, value in batch.facts.items():
        rows.write_fact(db, key, value)
    return rows.raise_best(db, best)


class _BackupThread:
    """Separate from the writer, since verifying a large store must not delay a save."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stale = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backup", daemon=True)

    def note_change(self) -> None:
        self._stale = True
        if self._thread.ident is None and not self._stopping.is_set():
            self._thread.start()

    def back_up_if_stale(self) -> None:
        if self._stale:
            self._stale = False
            try:
                self._store.back_up()
            except StoreError:
                self._stale = True  # the games themselves are saved, so this can wait

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        pause = 0.0
        with suppress(OSError):
            if backup_paths(self._store.folder)[0].exists():
                pause = FIRST_BACKUP_SECONDS
        while not self._stopping.wait(pause):
            self.back_up_if_stale()
            pause = BACKUP_SECONDS
