"""Notices what other programs do to the store: a lock that went, a deletion, a higher Best."""

import threading
import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cubegame.game.kept_game import KeptGame
from cubegame.rules.board import Board
from cubegame.storage import rows
from cubegame.storage.faults import StoreError
from cubegame.storage.locks import WindowLocks
from cubegame.storage.store import Store
from cubegame.storage.writer import Writer

LOOK_SECONDS = 0.5


class Found(NamedTuple):
    """The games in progress that could not be read before."""

    games: dict[Board, KeptGame | None]  # None if the board has none worth coming back to
    last_board: Board


class Watcher:
    """Nothing runs unless the window keeps asking, and the window never waits for an answer."""

    def __init__(self, store: Store, writer: Writer, locks: WindowLocks) -> None:
        self._store, self._writer, self._locks = store, writer, locks
        self.found: Found | None = None  # the window takes it, and then sets it to None
        self._stamp = object()
        self._looking = threading.Lock()
        self._next_look = time.monotonic() + LOOK_SECONDS
        self._stopped = False

    def look_soon(self) -> None:
        if time.monotonic() >= self._next_look and not self._looking.locked():
            self._next_look = time.monotonic() + LOOK_SECONDS
            threading.Thread(target=self.look, args=[False], name="watch", daemon=True).start()

    def look(self, thorough: bool = True) -> None:
        with self._looking, suppress(StoreError):  # the window's reads and saves tell of faults
            if self._stopped:
                return
            self._locks.renew()
            stamp = self._store.stamp()
            if thorough or stamp != self._stamp or not self._writer.has_read:
                if not self._writer.has_read:
                    self._writer.learn_results(self._store.read(rows.read_results) or {})
                self._writer.learn(self._store.read(rows.read_overview))
                self._stamp = stamp
            if self.found is None and (boards := self._writer.awaited):
                last = self._store.read(rows.read_last_board) or next(iter(boards))
                games = {board: self._game_on(board) for board in {*boards, last}}
                self.found = Found(games, last)

    def stop(self) -> None:
        with self._looking:
            self._stopped = True

    def _game_on(self, board: Board) -> KeptGame | None:
        snapshot = self._store.read(partial(rows.read_current_game, board=board))
        return KeptGame.restored(snapshot) if snapshot and snapshot.card.begun else None
