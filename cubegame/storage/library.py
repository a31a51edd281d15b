"""All of a player's games, as the window uses them."""

import json
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, Self, cast

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import KIND_OF, AnyResult, Result
from cubegame.game.scorecard import Category, Scorecard
from cubegame.jobs import Arguments, Job, finished, in_thread
from cubegame.rules.board import Board
from cubegame.storage import notices, rows
from cubegame.storage.crash_reports import leave_notice
from cubegame.storage.faults import Newer, StoreError
from cubegame.storage.locks import WindowLocks
from cubegame.storage.model import Model
from cubegame.storage.refresher import LAUNCH_ROWS, Refresher
from cubegame.storage.store import Answer, Store
from cubegame.storage.writer import Writer
from cubegame.wording import tr


class GameUnavailable(PlainError):
    """The game cannot be loaded, played or deleted now."""


class Library:
    """The window's way to the store. It answers from the `Model`, so any frame may call it.

    Only opening it, `load`, `refresh`, `flush` and `close` wait for the disk. Disk trouble becomes
    a notice, and play goes on from memory.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store, self._model = Store(folder), Model()
        self._current: dict[Board, KeptGame] = {}  # of the boards that this window has opened
        self._last_board_unread = False
        self._worked_out: dict[object, tuple[object, Any]] = {}  # by work: its results and answer

        self._locks = WindowLocks(folder, lambda: self._tell(notices.second_window()))
        self._locks.is_first()
        self._writer = Writer(self._store, self._model, self._locks)
        self._refresher = Refresher(self._store, self._model, self._locks, self._writer.wake)
        try:
            self._refresher.refresh(LAUNCH_ROWS)
        except Newer as error:
            self._store.note_failure(error)
        except StoreError as error:
            self._tell(notices.unreadable(error))
        self._store.after_repair = self._make_repair_good

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def changes(self) -> int:
        """Grows with every change, so a figure derived from the library can be cached on it."""
        return self._model.changes

    @property
    def card_changes(self) -> int:
        """As `changes`, for `scorecards` alone. The saves of a game in play do not count."""
        return self._model.card_changes

    @property
    def failing(self) -> bool:
        """True while what is played does not reach the disk."""
        return self._store.failing

    @property
    def waiting(self) -> bool:
        """True while facts or a game in progress are missing because they could not be read."""
        return bool(self._model.unread_boards) or not self._model.has_read

    @property
    def is_complete(self) -> bool:
        """False while older scorecards and results are still to be read, as just after launch."""
        return self._model.is_complete

    def best(self, category: Category) -> int:
        return self._model.bests[category]

    def last_board(self) -> Board:
        """The board in play, or at launch the one that was."""
        if self._current:
            return next(reversed(self._current))
        self._last_board_unread = not self._model.has_read
        return self._model.last_board

    def resume(self, board: Board | None = None) -> KeptGame | None:
        """That board's game in progress, or else the last one played.

        None if there is none, or if another window has it. Also None if the store could not be
        read yet: a game made current on that board then only stands in, until `take_returned`.
        """
        board, model = board or self.last_board(), self._model
        game = self._current.get(board)
        if game is None and not self._locks.is_second:
            if not model.has_read:
                model.unread_boards |= {board}
            elif (stored := model.in_progress.get(board)) and self._claim(stored.card.id):
                model.unread_boards -= {board}
                game = KeptGame.restored(stored)
        if game:
            self._put_in_play(game)
        return game

    def current_cards(self) -> dict[Board, Scorecard]:
        """The scorecard of each board's game in progress."""
        stored = {} if self._locks.is_second else self._model.in_progress
        return {
            board: game.card for games in (stored, self._current) for board, game in games.items()
        }

    def take_returned(self) -> list[KeptGame]:
        """Games in progress that could be read at last, each once more its board's current game.

        Poll it. A stand-in that had a move becomes a past game. Afterwards `resume()` gives the
        game to show, which is on another board if the launch could not tell the last one.
        """
        self._refresher.poll()
        return self._bring_back_unread()

    def make_current(self, game: KeptGame) -> None:
        """Its board's former game becomes a past game, or is dropped if it never had a move."""
        former = self._current.get(game.card.board)
        self.hold(game.card.id)
        if former and former.card.id != game.card.id:
            self.save(former)
            self._locks.let_go(former.card.id)
        self._put_in_play(game)
        self.save(game)

    def save(self, game: KeptGame) -> None:
        """Call after every change to the game or its scorecard."""
        self._model.save(game.snapshot(), in_play=game is self._current.get(game.card.board))
        self._writer.wake()

    def save_aside(self, game: KeptGame) -> None:
        """`save` for a game that may not be in play here. Raises GameUnavailable."""
        is_held = self._locks.holds(game.card.id)
        self.hold(game.card.id)
        self.save(game)
        if not is_held:
            self.let_go(game.card.id)

    def save_now(self) -> None:
        """Has the changes so far written without the usual pause. It does not wait for that."""
        self._writer.wake(at_once=True)

    def scorecard(self, game_id: str) -> Scorecard | None:
        """None unless the game has had a move. Do not change it."""
        return self._model.scorecard(game_id)

    def scorecards(self) -> list[Scorecard]:
        """Every game that has had a move, deleted ones too, last played first. Change none."""
        return sorted(self._model.scorecards(), key=attrgetter("played"), reverse=True)

    def fetch(self, game_id: str) -> Job[KeptGame]:
        """`load` for the frame loop. The job is done at once if the game is in memory."""
        game = self._in_memory(game_id)
        return finished(game) if game else in_thread(self._read_game, game_id)

    def load(self, game_id: str) -> KeptGame:
        """A game to watch, export or make current; for a current game, that very object.

        It waits for the disk, unless the game was played or loaded here or is an unfinished daily
        attempt. Raises GameUnavailable.
        """
        return self._in_memory(game_id) or self._read_game(game_id)

    def delete(self, game_id: str) -> None:
        """Its moves go and its scorecard stays, so Best and the records do not fall."""
        if self._current_with_id(game_id):
            raise GameUnavailable(tr("That is the game you are playing. Start another one first."))
        if self._locks.holds(game_id):
            raise GameUnavailable(tr("That game is being played."))
        self.hold(game_id)
        self._locks.let_go(game_id)
        self._model.delete(game_id)
        self._writer.wake()

    def recall(self, key: str) -> Any:
        """What any window last remembered under this key, or None."""
        return _json_copy(self._model.fact(rows.REMEMBERED + key))

    def remember(self, key: str, value: object) -> None:
        """Keeps a small JSON value, such as which lessons are done.

        Before the store could be read this is only a default, which a stored value outranks.
        """
        self._model.remember(rows.REMEMBERED + key, _json_copy(value))
        self._writer.wake()

    def results(self, kind: type[AnyResult]) -> dict[str, AnyResult]:
        """By puzzle or date. Do not change it: it is the same object until a result changes."""
        return cast(dict[str, AnyResult], self._model.results(KIND_OF[cast(type[Result], kind)]))

    def worked_out(
        self,
        kind: type[AnyResult],
        work: Callable[[dict[str, AnyResult], *Arguments], Answer],
        *arguments: *Arguments,
    ) -> Answer:
        """What a module's function makes of those results, kept until one changes. Change none."""
        results, kept = self.results(kind), self._worked_out.get((work, *arguments))
        if kept is None or kept[0] is not results:
            kept = self._worked_out[work, *arguments] = results, work(results, *arguments)
        return cast(Answer, kept[1])

    def offer(self, name: str, result: Result) -> None:
        """Settles the result against the known one now, and against the stored one on writing."""
        self._model.offer((KIND_OF[type(result)], name), result)
        self._writer.wake()

    def hold(self, game_id: str) -> None:
        """Keeps other windows off the game. Raises GameUnavailable if one has it."""
        if not self._locks.hold(game_id):
            raise GameUnavailable(tr("That game is open in another window."))

    def let_go(self, game_id: str) -> None:
        """Lets other windows have the game, as soon as the changes so far are written."""
        self._locks.mark_leaving(game_id)
        self.save_now()

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once. Polling this keeps the model refreshed."""
        self._refresher.poll()
        waiting = self._store.notices
        return [waiting.popleft() for _ in range(len(waiting))]

    def refresh(self) -> None:
        """Reads what other windows have written, and waits for it."""
        with suppress(StoreError):
            self._refresher.refresh()

    def flush(self) -> bool:
        """Saves now, catches up with the store, and waits for both. False if saving failed."""
        self.refresh()  # a store that was replaced gets everything written back
        self._writer.flush()
        self.refresh()
        return not self.failing

    def with_the_store(self, work: Callable[[Store], Answer]) -> Job[Answer]:
        """Starts work on the store's file itself, after saving and before reading it again."""

        def run() -> Answer:
            self.flush()
            answer = work(self._store)
            self.refresh()
            return answer

        return in_thread(run)

    def close(self) -> None:
        """Saves and backs up. Afterwards `failing` tells whether something was left unsaved."""
        with suppress(StoreError):
            self._refresher.refresh(LAUNCH_ROWS)
        self._refresher.stop()
        self._bring_back_unread()  # so that a stand-in with nothing to make way for stays current
        self._writer.close()
        self._locks.close()
        while self._store.losses:
            if (loss := self._store.losses.pop(0)) in self._store.notices:  # nobody has seen it
                leave_notice(self._folder, loss)

    def _tell(self, notice: str) -> None:
        self._store.notices.append(notice)

    def _make_repair_good(self) -> None:
        self._model.note_repair()
        self._writer.wake()

    def _put_in_play(self, game: KeptGame) -> None:
        self._current.pop(game.card.board, None)
        self._current[game.card.board] = game
        self._model.put_in_play(game.snapshot())

    def _claim(self, game_id: str) -> bool:
        if not (claimed := self._locks.hold(game_id)):
            self._tell(tr("Your last game is open in another window."))
        return claimed

    def _bring_back_unread(self) -> list[KeptGame]:
        model = self._model
        if not (model.has_read and (boards := model.unread_boards)):
            return []
        stored = {board: game for board, game in model.in_progress.items() if game.card.begun}
        shown, only_stand_in = self.last_board(), len(self._current) <= 1
        if self._last_board_unread and only_stand_in and model.last_board in stored:
            boards, shown = boards | {model.last_board}, model.last_board
        restored = (KeptGame.restored(stored[board]) for board in boards & stored.keys())
        games = [game for game in restored if self._bring_back(game)]
        if game := self._current.get(shown):
            self._put_in_play(game)
        model.unread_boards, self._last_board_unread = frozenset(), False
        self._writer.wake()
        return games

    def _bring_back(self, game: KeptGame) -> bool:
        if self._current_with_id(game.card.id) or not self._claim(game.card.id):
            return False
        stand_in = self._current.get(game.card.board)
        self.make_current(game)
        self._tell(notices.game_is_back(bool(stand_in and stand_in.card.begun)))
        return True

    def _current_with_id(self, game_id: str) -> KeptGame | None:
        return next((game for game in self._current.values() if game.card.id == game_id), None)

    def _in_memory(self, game_id: str) -> KeptGame | None:
        if game := self._current_with_id(game_id):
            return game
        snapshot = self._model.game(game_id)
        return KeptGame.restored(snapshot) if snapshot else None

    def _read_game(self, game_id: str) -> KeptGame:
        repairs = self._store.repairs
        try:
            snapshot = self._store.read(lambda db: rows.read_game(db, game_id))
        except StoreError as error:
            message = tr("That game cannot be read. {cause}", cause=error.cause)
            raise GameUnavailable(message) from error
        if self._store.repairs > repairs:
            self.refresh()
        card = self.scorecard(game_id)
        if snapshot is None or (card and card.deleted):
            raise GameUnavailable(tr("That game is no longer among your saved games."))
        self._model.note_loaded(snapshot)
        return KeptGame.restored(snapshot)


def _json_copy(value: object) -> Any:
    return json.loads(json.dumps(value))
