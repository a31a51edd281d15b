"""The threads that keep the disk away from the frame loop: one saves, the other backs up."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import Result, ResultKey, settled
from cubegame.game.scorecard import CATEGORIES, Category
from cubegame.rules.board import Board
from cubegame.storage import rows
from cubegame.storage.backups import backup_paths
from cubegame.storage.faults import StoreError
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
    results: dict[ResultKey, Result] = field(default_factory=dict)

    def copy(self) -> "Unsaved":
        return Unsaved(dict(self.games), set(self.deleted), dict(self.facts), dict(self.results))

    def discard(self, written: "Unsaved") -> None:
        """Forget what was written, unless it has changed again in the meantime."""
        self.games = {id_: g for id_, g in self.games.items() if written.games.get(id_) is not g}
        self.results = {k: r for k, r in self.results.items() if written.results.get(k) is not r}
        self.deleted -= written.deleted
        for key, value in written.facts.items():
            if self.facts[key] is value:
                del self.facts[key]


class Writer:
    """Nothing is forgotten until it is committed, so a failed save is simply tried again."""

    def __init__(self, store: Store, sets_current: Callable[[], bool]) -> None:
        self.bests = dict.fromkeys(CATEGORIES, 0)
        self._store = store
        self._sets_current = sets_current
        self._unsaved = Unsaved()
        # Each board's game, the one in play last. They go into every commit, which brings them back
        # whole into a store that was replaced.
        self._current: dict[Board, Snapshot] = {}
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
                self._current[game.card.board] = game
            if game.card.begun:
                self._unsaved.games[game.card.id] = game
            if game.card.counts:
                self.raise_bests({game.card.category: game.card.best})
            self.wake()

    def put_in_play(self, game: Snapshot) -> None:
        with self._changed:
            self._current.pop(game.card.board, None)
            self._current[game.card.board] = game

    def delete(self, game_id: str) -> None:
        with self._changed:
            self._unsaved.deleted.add(game_id)
            self.wake()

    def remember(self, key: str, value: object) -> None:
        with self._changed:
            self._unsaved.facts[key] = value
            self.wake()

    def offer(self, key: ResultKey, result: Result) -> None:
        with self._changed:
            self._unsaved.results[key] = settled(self._unsaved.results.get(key), result)
            self.wake()

    def raise_bests(self, scores: dict[Category, int]) -> None:
        with self._changed:
            for category, score in scores.items():
                self.bests[category] = max(self.bests[category], score)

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
            batch, current, bests = self._unsaved.copy(), [*self._current.values()], {**self.bests}
            self._due = False
            self._hurry.clear()
            self._attempts_begun += 1
        saved = False
        try:
            sets_current = self._sets_current()
            bests = self._store.write(lambda db: _write(db, batch, current, sets_current, bests))
        except Exception as error:  # whatever it is, a dead thread would lose games in silence
            self._store.note_failure(error)
        else:
            saved = True
            self._store.note_success()
            self._backups.note_change()
        with self._changed:
            if saved:
                self._unsaved.discard(batch)
                self.raise_bests(bests)
            else:
                self._due = True
            self._attempts_ended += 1
            self._changed.notify_all()
        return saved


def _write(
    db: Connection,
    batch: Unsaved,
    current: list[Snapshot],
    sets_current: bool,
    bests: dict[Category, int],
) -> dict[Category, int]:
    """Returns the Bests as they are now, since another window may have raised one."""
    for game in batch.games.values():
        rows.write_game(db, game)
    for game in current:
        if sets_current:
            rows.set_current(db, game.card.board, rows.write_game(db, game))
        elif game.card.begun:
            rows.write_game(db, game)
    if current and sets_current and rows.read_last_board(db) is not current[-1].card.board:
        rows.write_fact(db, rows.LAST_BOARD, current[-1].card.board.name)
    for game_id in batch.deleted:
        rows.delete_moves(db, game_id)
    for key, value in batch.facts.items():
        rows.write_fact(db, key, value)
    for result_key, result in batch.results.items():
        rows.offer_result(db, result_key, result)
    for category, score in bests.items():
        if score:
            rows.raise_fact(db, rows.best_key(category), score)
    return rows.read_bests(db)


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
