"""All of a player's games, as the window uses them."""

import json
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import KIND_OF, AnyResult, Result
from cubegame.game.scorecard import Category, Scorecard
from cubegame.rules.board import CUBE, Board
from cubegame.storage import rows
from cubegame.storage.crash_reports import leave_notice
from cubegame.storage.faults import Newer, StoreError
from cubegame.storage.locks import WindowLocks
from cubegame.storage.store import Answer, Store
from cubegame.storage.watcher import Watcher
from cubegame.storage.writer import Writer

_SECOND_WINDOW = (
    "Cube 2048 is open in another window, which keeps your current game. "
    "What you play here goes to Past games."
)
_IN_ANOTHER_WINDOW = "That game is open in another window."
_LAST_IN_ANOTHER_WINDOW = "Your last game is open in another window."
_BACK = "Your game in progress is back."
_STAND_IN_KEPT = "What you played meanwhile is in Past games."


class GameUnavailable(PlainError):
    """The game cannot be loaded, played or deleted now."""


class Library:
    """Disk trouble never raises: it becomes a notice, and play goes on from memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store = Store(folder)
        self._current: dict[Board, KeptGame] = {}  # of the boards that this window has opened
        self._unreadable: str | None = None
        self._last_board_unread = False

        self._locks = WindowLocks(folder, lambda: self._store.notices.append(_SECOND_WINDOW))
        self._locks.is_first()
        self._writer = Writer(self._store, self._locks.is_first)
        self._watcher = Watcher(self._store, self._writer, self._locks)
        stored = self._read(lambda db: (rows.read_overview(db), rows.read_results(db)))
        if not self._unreadable:
            overview, results = stored or (None, {})
            self._writer.learn_results(results)
            self._writer.learn(overview)
        self._store.after_repair = self._writer.note_repair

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

    @property
    def waiting(self) -> bool:
        """True while facts or a game in progress are missing because they could not be read."""
        return bool(self._writer.awaited) or not self._writer.has_read

    def last_board(self) -> Board:
        """The one in play, or at launch the one that was."""
        if self._current:
            return next(reversed(self._current))
        board = self._read(rows.read_last_board)
        self._last_board_unread = board is None and bool(self._unreadable)
        return board or CUBE

    def resume(self, board: Board | None = None) -> KeptGame | None:
        """That board's game in progress, or else the last one played.

        None if there is none, or if another window has it. Also None if it cannot be read now:
        a game made current on that board then only stands in, until `take_returned`.
        """
        board = board or self.last_board()
        game = self._current.get(board)
        if game is None and not self._locks.is_second:
            snapshot = self._read(lambda db: rows.read_current_game(db, board))
            if snapshot is None and self._unreadable:
                self._writer.awaited |= {board}
            elif snapshot and self._claim(snapshot.card.id):
                self._writer.awaited -= {board}
                game = KeptGame.restored(snapshot)
        if game:
            self._put_in_play(game)
        return game

    def current_cards(self) -> dict[Board, Scorecard]:
        """Of each board's game in progress. This reads the disk."""
        stored = {} if self._locks.is_second else self._read(rows.read_current_cards) or {}
        return stored | {board: game.card for board, game in self._current.items()}

    def take_returned(self) -> list[KeptGame]:
        """Games in progress that can be read at last, each once more its board's current game.

        Poll it; it does not wait for the store. A stand-in that had a move becomes a past game.
        Afterwards `resume()` gives the game to show, which is on another board if the launch
        could not tell the last one.
        """
        self._watcher.look_soon()
        if not (found := self._watcher.found):
            return []
        boards, shown = self._writer.awaited & found.games.keys(), self.last_board()
        last_game = found.games[found.last_board]
        if self._last_board_unread and last_game and self._current.keys() <= boards & {shown}:
            boards, shown = boards | {found.last_board}, found.last_board
        games = [
            game for board in boards if (game := found.games[board]) and self._bring_back(game)
        ]
        if game := self._current.get(shown):
            self._put_in_play(game)
        self._writer.awaited -= boards
        self._writer.wake()
        self._last_board_unread, self._watcher.found = False, None
        return games

    def make_current(self, game: KeptGame) -> None:
        """Its board's former game becomes a past game, or is dropped if it never had a move."""
        former = self._current.get(game.card.board)
        self.hold(game.card.id)
        if former and former.card.id != game.card.id:
            self.save(former)
            self.let_go(former.card.id)
        self._put_in_play(game)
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
        self._writer.learn_game(snapshot)
        return KeptGame.restored(snapshot)

    def delete(self, game_id: str) -> None:
        """Its moves go and its scorecard stays, so Best and the records do not fall."""
        if self._current_with_id(game_id):
            raise GameUnavailable("That is the game you are playing. Start another one first.")
        if self._locks.holds(game_id):
            raise GameUnavailable("That game is being played.")
        self.hold(game_id)
        self.let_go(game_id)
        self._writer.delete(game_id)

    def recall(self, key: str, fresh: bool = False) -> Any:
        """What was remembered under this key, or None.

        `fresh` reads the disk for another window's value, unless this one's is still unsaved.
        """
        key = rows.REMEMBERED + key
        if fresh and key not in self._writer.unsaved().facts:
            stored = self._read(lambda db: rows.read_overview(db).remembered) or {}
            if key in stored:
                self._writer.learn_fact(key, stored[key])
        return _json_copy(self._writer.fact(key))

    def remember(self, key: str, value: object) -> None:
        """Keep a small JSON value, such as which lessons are done.

        Before the store could be read this is only a default, which a stored value outranks.
        """
        self._writer.remember(rows.REMEMBERED + key, _json_copy(value))

    def results(self, kind: type[AnyResult]) -> dict[str, AnyResult]:
        """By puzzle or date, as they stand now. This reads the disk too."""
        self._writer.learn_results(self._read(rows.read_results) or {})
        standing = self._writer.results().items()
        return {name: each for (_, name), each in standing if isinstance(each, kind)}

    def offer(self, name: str, result: Result) -> None:
        """The store settles it against whatever it holds by then."""
        self._writer.offer((KIND_OF[type(result)], name), result)

    def hold(self, game_id: str) -> None:
        """Keeps other windows off the game. Raises GameUnavailable if one has it."""
        if not self._locks.hold(game_id):
            raise GameUnavailable(_IN_ANOTHER_WINDOW)

    def let_go(self, game_id: str) -> None:
        self._locks.let_go(game_id)

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once. Polling this keeps the store watched."""
        self._watcher.look_soon()
        notices = self._store.notices
        return [notices.popleft() for _ in range(len(notices))]

    def flush(self) -> bool:
        """Catch up with the store, save now and wait for it. False if saving failed."""
        self._watcher.look()
        self._writer.flush()
        return not self.failing

    def close(self) -> None:
        """Saves and backs up. Afterwards `failing` tells whether something was left unsaved."""
        self._watcher.look()
        self._watcher.stop()
        self.take_returned()  # so that a stand-in with nothing to make way for stays current
        self._writer.close()
        self._locks.close()
        while self._store.losses:
            if (loss := self._store.losses.pop(0)) in self._store.notices:  # nobody has seen it
                leave_notice(self._folder, loss)

    def _put_in_play(self, game: KeptGame) -> None:
        self._current.pop(game.card.board, None)
        self._current[game.card.board] = game
        self._writer.put_in_play(game.snapshot())

    def _claim(self, game_id: str) -> bool:
        if not (claimed := self._locks.hold(game_id)):
            self._store.notices.append(_LAST_IN_ANOTHER_WINDOW)
        return claimed

    def _bring_back(self, game: KeptGame) -> bool:
        if self._current_with_id(game.card.id) or not self._claim(game.card.id):
            return False
        stand_in = self._current.get(game.card.board)
        self.make_current(game)
        played = stand_in and stand_in.card.begun
        self._store.notices.append(f"{_BACK} {_STAND_IN_KEPT}" if played else _BACK)
        return True

    def _current_with_id(self, game_id: str) -> KeptGame | None:
        return next((game for game in self._current.values() if game.card.id == game_id), None)

    def _read(self, reader: Callable[[Connection], Answer]) -> Answer | None:
        """Afterwards `_unreadable` tells whether it failed."""
        before, self._unreadable = self._unreadable, None
        try:
            return self._store.read(reader)
        except StoreError as error:
            self._unreadable = str(error)
            if isinstance(error, Newer):
                self._store.note_failure(error)
            elif self._unreadable != before:
                self._store.notices.append(f"Your saved games cannot be read: {error}.")
        return None


def _json_copy(value: object) -> Any:
    return json.loads(json.dumps(value))
