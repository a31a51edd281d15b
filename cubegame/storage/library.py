"""All of a player's games, as the window uses them."""

import json
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.scorecard import Record
from cubegame.storage import rows
from cubegame.storage.database import Newer, StoreError
from cubegame.storage.locks import Lock
from cubegame.storage.store import Result, Store
from cubegame.storage.writer import Writer

_REMEMBERED = "remembered:"  # keeps the callers' keys apart from the store's own
_SECOND_WINDOW = (
    "Cube 2048 is open in another window, which keeps your current game. "
    "What you play here goes to Past games."
)
_IN_ANOTHER_WINDOW = "That game is open in another window."


class GameUnavailable(PlainError):
    """The game cannot be loaded, played or deleted now."""


class Library:
    """Disk trouble never raises: it becomes a notice, and play goes on from memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store = Store(folder)
        self._current: KeptGame | None = None
        self._game_lock: Lock | None = None
        self._unreadable: str | None = None

        self._window_lock = Lock(folder, "window")
        self._second_window = False
        self._is_first_window()

        self._facts = self._read(rows.read_facts) or {}
        self._writer = Writer(self._store, self._is_first_window)
        self._writer.raise_best(self._facts.get(rows.BEST, 0))
        self._store.after_repair = self._writer.wake

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def best(self) -> int:
        return self._writer.best

    @property
    def failing(self) -> bool:
        """True while what is played does not reach the disk."""
        return self._store.failing

    def resume(self) -> KeptGame | None:
        """The current game. None if there is none, or if another window has it."""
        if self._current or self._second_window:
            return self._current
        snapshot = self._read(rows.read_current_game)
        if snapshot is None:
            return None
        try:
            self._hold(snapshot.record.id)
        except GameUnavailable:
            self._store.notices.append("Your last game is open in another window.")
            return None
        self._current = KeptGame.restored(snapshot)
        self._writer.resumed(snapshot)
        return self._current

    def make_current(self, game: KeptGame) -> None:
        """The former game becomes a past game, or is dropped if it never had a move."""
        former = self._current
        if former is None or former.record.id != game.record.id:
            self._hold(game.record.id)
            if former:
                self.save(former)
        self._current = game
        self.save(game)

    def save(self, game: KeptGame) -> None:
        """Call after every change to the game or its record. Returns at once."""
        self._writer.save(game.snapshot(), current=game is self._current)

    def save_current(self) -> None:
        """For when an error may have come between a change and its save."""
        if self._current:
            self.save(self._current)

    def records(self) -> list[Record]:
        """Every game that has had a move, deleted ones included, last played first.

        This reads the disk: call it when a screen opens, not for every frame.
        """
        unsaved = self._writer.unsaved()  # taken first, so that a commit in between loses nothing
        found = {record.id: record for record in self._read(rows.read_records) or []}
        found |= {game_id: game.record.copy() for game_id, game in unsaved.games.items()}
        for game_id in unsaved.deleted & found.keys():
            found[game_id].deleted = True
        records = [record for record in found.values() if record.begun]
        self._writer.raise_best(max((each.best for each in records if each.counts), default=0))
        return sorted(records, key=lambda record: record.played, reverse=True)

    def load(self, game_id: str) -> KeptGame:
        """A game to watch, export or make current; for the current game, that very object."""
        if self._current and self._current.record.id == game_id:
            return self._current
        unsaved = self._writer.unsaved()
        try:
            snapshot = unsaved.games.get(game_id) or self._store.read(
                lambda db: rows.read_game(db, game_id)
            )
        except StoreError as error:
            raise GameUnavailable(f"That game cannot be read: {error}.") from error
        if snapshot is None or game_id in unsaved.deleted:
            raise GameUnavailable("That game is no longer among your saved games.")
        return KeptGame.restored(snapshot)

    def delete(self, game_id: str) -> None:
        """Its moves go and its record stays, so Best and the records do not fall."""
        if self._current and self._current.record.id == game_id:
            raise GameUnavailable("That is the game you are playing. Start another one first.")
        self._take(game_id).release(remove=True)
        self._writer.delete(game_id)

    def recall(self, key: str) -> Any:
        """What was remembered under this key, or None."""
        return _json_copy(self._facts.get(_REMEMBERED + key))

    def remember(self, key: str, value: object) -> None:
        """Keep a small JSON value, such as which lessons are done."""
        self._facts[_REMEMBERED + key] = copy = _json_copy(value)
        self._writer.remember(_REMEMBERED + key, copy)

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once."""
        notices = self._store.notices
        return [notices.popleft() for _ in range(len(notices))]

    def flush(self) -> bool:
        """Save now and wait for it. False if that failed."""
        self._writer.flush()
        return not self.failing

    def close(self) -> None:
        """Saves and backs up. Afterwards `failing` tells whether something was left unsaved."""
        self._writer.close()
        if self._game_lock:
            self._game_lock.release(remove=True)
        self._window_lock.release()

    def _is_first_window(self) -> bool:
        """Asked again before each save, because a read-only folder cannot be locked."""
        if not self._second_window and self._window_lock.is_refused():
            self._second_window = True
            self._store.notices.append(_SECOND_WINDOW)
        return not self._second_window

    def _take(self, game_id: str) -> Lock:
        lock = Lock(self._folder, f"game-{game_id}")
        if lock.is_refused():
            raise GameUnavailable(_IN_ANOTHER_WINDOW)
        return lock

    def _hold(self, game_id: str) -> None:
        lock = self._take(game_id)
        if self._game_lock:
            self._game_lock.release(remove=True)
        self._game_lock = lock

    def _read(self, reader: Callable[[Connection], Result]) -> Result | None:
        try:
            return self._store.read(reader)
        except Newer as error:
            self._store.note_failure(error)
        except StoreError as error:
            if str(error) != self._unreadable:
                self._unreadable = str(error)
                self._store.notices.append(f"Your saved games cannot be read: {error}.")
        return None


def _json_copy(value: object) -> Any:
    return json.loads(json.dumps(value))
