"""All of a player's games, as the window uses them."""

import json
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import KIND_OF, AnyResult, Result, ResultKey, settled
from cubegame.game.scorecard import Category, Scorecard
from cubegame.rules.board import CUBE, Board
from cubegame.storage import rows
from cubegame.storage.faults import Newer, StoreError
from cubegame.storage.locks import Lock
from cubegame.storage.store import Answer, Store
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
        self._current: dict[Board, KeptGame] = {}  # of the boards that this window has opened
        self._game_locks: dict[str, Lock] = {}
        self._results: dict[ResultKey, Result] = {}  # as last read, with this window's own
        self._unreadable: str | None = None

        self._window_lock = Lock(folder, "window")
        self._second_window = False
        self._is_first_window()

        self._facts = self._read(rows.read_facts) or {}
        self._writer = Writer(self._store, self._is_first_window)
        self._writer.raise_bests(self._read(rows.read_bests) or {})
        self._store.after_repair = self._writer.wake

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def best(self, category: Category) -> int:
        return self._writer.bests[category]

    @property
    def failing(self) -> bool:
        """True while what is played does not reach the disk."""
        return self._store.failing

    def last_board(self) -> Board:
        return self._read(rows.read_last_board) or CUBE

    def resume(self, board: Board | None = None) -> KeptGame | None:
        """That board's game in progress, or else the last one played.

        None if there is none, or if another window has it.
        """
        board = board or self.last_board()
        if board not in self._current and not self._second_window:
            snapshot = self._read(lambda db: rows.read_current_game(db, board))
            if snapshot is None:
                return None
            try:
                self.hold(snapshot.card.id)
            except GameUnavailable:
                self._store.notices.append("Your last game is open in another window.")
                return None
            self._current[board] = KeptGame.restored(snapshot)
        if game := self._current.get(board):
            self._writer.put_in_play(game.snapshot())
        return game

    def make_current(self, game: KeptGame) -> None:
        """Its board's former game becomes a past game, or is dropped if it never had a move."""
        former = self._current.get(game.card.board)
        self.hold(game.card.id)
        if former and former.card.id != game.card.id:
            self.save(former)
            self.let_go(former.card.id)
        self._current[game.card.board] = game
        self._writer.put_in_play(game.snapshot())
        self.save(game)

    def save(self, game: KeptGame) -> None:
        """Call after every change to the game or its scorecard. Returns at once."""
        self._writer.save(game.snapshot(), current=game is self._current.get(game.card.board))

    def scorecards(self) -> list[Scorecard]:
        """Every game that has had a move, deleted ones included, last played first.

        This reads the disk: call it when a screen opens, not for every frame.
        """
        unsaved = self._writer.unsaved()  # taken first, so that a commit in between loses nothing
        found = {card.id: card for card in self._read(rows.read_scorecards) or []}
        found |= {game_id: game.card.copy() for game_id, game in unsaved.games.items()}
        for game_id in unsaved.deleted & found.keys():
            found[game_id].deleted = True
        cards = [card for card in found.values() if card.begun]
        return sorted(cards, key=lambda card: card.played, reverse=True)

    def load(self, game_id: str) -> KeptGame:
        """A game to watch, export or make current; for the current game, that very object."""
        if game := self._current_with_id(game_id):
            return game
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
        """Its moves go and its scorecard stays, so Best and the records do not fall."""
        if self._current_with_id(game_id):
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

    def results(self, kind: type[AnyResult]) -> dict[str, AnyResult]:
        """By puzzle or date, as they stand now. This reads the disk too."""
        unsaved = self._writer.unsaved()
        self._results |= self._read(rows.read_results) or {}
        for key, offered in unsaved.results.items():
            self._results[key] = settled(self._results.get(key), offered)
        return {name: each for (_, name), each in self._results.items() if isinstance(each, kind)}

    def offer(self, name: str, result: Result) -> None:
        """The store settles it against whatever it holds by then."""
        key = KIND_OF[type(result)], name
        self._results[key] = settled(self._results.get(key), result)
        self._writer.offer(key, result)

    def hold(self, game_id: str) -> None:
        """Keeps other windows off the game. Raises GameUnavailable if one has it."""
        if game_id not in self._game_locks:
            self._game_locks[game_id] = self._take(game_id)

    def let_go(self, game_id: str) -> None:
        if lock := self._game_locks.pop(game_id, None):
            lock.release(remove=True)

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
        for game_id in list(self._game_locks):
            self.let_go(game_id)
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

    def _current_with_id(self, game_id: str) -> KeptGame | None:
        return next((game for game in self._current.values() if game.card.id == game_id), None)

    def _read(self, reader: Callable[[Connection], Answer]) -> Answer | None:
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
