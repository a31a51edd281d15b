"""The thread that saves, which keeps the disk away from the frame loop, and all that it knows."""

import threading
from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import Result, ResultKey, settled
from cubegame.game.scorecard import CATEGORIES, Category
from cubegame.rules.board import BOARDS, Board
from cubegame.storage import rows
from cubegame.storage.backup_thread import BackupThread
from cubegame.storage.holdings import Holdings
from cubegame.storage.rows import Overview
from cubegame.storage.store import Store
from cubegame.wording import listed

GATHER_SECONDS = 0.15  # a burst of moves becomes one commit
RETRY_SECONDS = 1.0


class _Commit(NamedTuple):
    unsaved: Holdings
    current: list[Snapshot]
    awaited: frozenset[Board]
    bests: dict[Category, int]

    def write(self, db: Connection, is_first_window: bool) -> None:
        self.unsaved.write(db)
        for game in self.current:
            board = game.card.board
            if is_first_window and board not in self.awaited:
                rows.set_current(db, board, rows.write_game(db, game))
                if game is self.current[-1] and rows.read_last_board(db) is not board:
                    rows.write_fact(db, rows.LAST_BOARD, board.name)
            elif game.card.begun:
                rows.write_game(db, game)
        for category, score in self.bests.items():
            if score:
                rows.raise_fact(db, rows.best_key(category), score)


class Writer:
    """Nothing is forgotten until it is committed, so a failed save is simply tried again."""

    def __init__(self, store: Store, is_first_window: Callable[[], bool]) -> None:
        self.bests = dict.fromkeys(CATEGORIES, 0)
        # Boards whose stored game in progress could not be read, and so must not be displaced.
        self.awaited: frozenset[Board] = frozenset()
        self.has_read = False  # the store's facts are known
        self._store = store
        self._is_first_window = is_first_window
        self._unsaved = Holdings()
        self._known = Holdings()  # all that the window has read or made, should the store be lost
        self._overview: Overview | None = None  # the latest, of the store that has all of that
        self._repairs = self._repairs_made_good = 0
        # Each board's game, the one in play last. They go into every commit, which brings them back
        # whole into a store that was replaced.
        self._current: dict[Board, Snapshot] = {}
        self._changed = threading.Condition()
        self._due = False
        self._hurry = threading.Event()
        self._closing = False
        self._attempts_begun = self._attempts_ended = 0
        self._backups = BackupThread(store)
        self._thread = threading.Thread(target=self._run, name="save", daemon=True)
        self._thread.start()

    def save(self, game: Snapshot, current: bool) -> None:
        with self._changed:
            if current:
                self._current[game.card.board] = game
            if game.card.begun:
                self._unsaved.games[game.card.id] = self._known.games[game.card.id] = game
            if game.card.counts:
                self._raise_bests({game.card.category: game.card.best})
            self.wake()

    def put_in_play(self, game: Snapshot) -> None:
        with self._changed:
            self._current.pop(game.card.board, None)
            self._current[game.card.board] = game

    def delete(self, game_id: str) -> None:
        with self._changed:
            self._unsaved.deleted.add(game_id)
            self._known.deleted.add(game_id)
            self.wake()

    def remember(self, key: str, value: object) -> None:
        with self._changed:
            self._known.facts[key] = value
            (self._unsaved.facts if self.has_read else self._unsaved.guesses)[key] = value
            self.wake()

    def offer(self, key: ResultKey, result: Result) -> None:
        with self._changed:
            self._unsaved.offer(key, result)
            self._known.offer(key, result)
            self.wake()

    def unsaved(self) -> Holdings:
        with self._changed:
            return self._unsaved.copy()

    def fact(self, key: str) -> object:
        return self._known.facts.get(key)

    def results(self) -> dict[ResultKey, Result]:
        with self._changed:
            return dict(self._known.results)

    def learn(self, overview: Overview | None) -> None:
        """What a read has found; None if there is no store."""
        with self._changed:
            if overview:
                self._raise_bests(overview.bests)
            if overview and not self.has_read:
                stored = overview.remembered.items()
                self._known.facts |= {key: value for key, value in stored if value is not None}
            self.has_read = True
            if self._is_replaced_by(overview):
                self.wake()
            else:
                self._overview = overview

    def learn_fact(self, key: str, stored: object) -> None:
        with self._changed:
            self._known.facts[key] = stored

    def learn_game(self, game: Snapshot) -> None:
        with self._changed:
            self._known.games[game.card.id] = game

    def learn_results(self, stored: dict[ResultKey, Result]) -> None:
        with self._changed:
            known = self._known.results
            for key, result in stored.items():
                known[key] = settled(result, known[key]) if key in known else result

    def note_repair(self) -> None:
        with self._changed:
            self._repairs += 1
            self.wake()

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
            commit = _Commit(
                self._unsaved.copy(), [*self._current.values()], self.awaited, {**self.bests}
            )
            self._due = False
            self._hurry.clear()
            self._attempts_begun += 1
        written = None
        try:
            is_first = self._is_first_window()
            written = self._store.write(lambda db: self._write(db, commit, is_first))
        except Exception as error:  # whatever it is, a dead thread would lose games in silence
            self._store.note_failure(error)
        else:
            self._store.note_success()
            self._backups.note_change()
        with self._changed:
            if written:
                self._unsaved.discard(commit.unsaved)
                self._note_written(*written)
            else:
                self._due = True
            self._attempts_ended += 1
            self._changed.notify_all()
        return written is not None

    def _write(self, db: Connection, commit: _Commit, is_first: bool) -> tuple[Overview, int]:
        """Returns the store as it is now, and how many repairs it has been made good after."""
        commit.write(db, is_first)
        overview, repairs = rows.read_overview(db), self._repairs
        if repairs == self._repairs_made_good and not self._is_replaced_by(overview):
            return overview, repairs
        with self._changed:
            known = self._known.copy()
        known.write_back(db)
        return rows.read_overview(db), repairs

    def _note_written(self, overview: Overview, repairs: int) -> None:
        was_repaired = repairs > self._repairs_made_good  # which has had a notice of its own
        if self._overview and self._is_replaced_by(overview) and not was_repaired:
            self._store.note_loss(_deletion_notice(self._overview, overview))
        self._overview, self._repairs_made_good = overview, repairs
        self._raise_bests(overview.bests)

    def _is_replaced_by(self, found: Overview | None) -> bool:
        return bool(self._overview and (not found or found.lineage != self._overview.lineage))

    def _raise_bests(self, scores: dict[Category, int]) -> None:
        for category, score in scores.items():
            self.bests[category] = max(self.bests[category], score)


def _deletion_notice(before: Overview, now: Overview) -> str:
    boards = [board.title for board in BOARDS.values() if board in before.boards - now.boards]
    gone = ["earlier past games and their records"] * (now.other_games < before.other_games)
    if boards:
        gone.append(f"the {listed(boards, 'and')} game{'s' * (len(boards) > 1)} in progress")
    return (
        "Your saved games were deleted during play. "
        "The window's own games, your results and Best are saved again. "
        + (f"Gone: {'; '.join(gone)}." if gone else "No game is lost.")
    )
