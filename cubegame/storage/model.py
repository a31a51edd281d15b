"""The store in memory: what was read of it, with this window's changes on top."""

import threading
from collections import defaultdict
from dataclasses import replace
from typing import Any

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import Result, ResultKey, settled
from cubegame.game.scorecard import CATEGORIES, Category, Scorecard
from cubegame.rules.board import CUBE, Board
from cubegame.storage import rows
from cubegame.storage.changes import Changes, Commit
from cubegame.storage.rows import GameRow, Overview
from cubegame.storage.update import Marks, Update, Wanted, open_attempt


class Model:
    """Any thread may call it, and no call touches the disk.

    The window changes it, the `Refresher` merges reads into it, and the `Writer` empties its queue.
    """

    def __init__(self) -> None:
        self.changes = 0  # grows whenever an answer may have changed
        self.card_changes = 0  # the same for scorecards, but for the saves of a game in play
        self.has_read = False  # the facts and each board's game are known
        self.is_complete = False  # and so is every scorecard and result
        self.bests = dict.fromkeys(CATEGORIES, 0)
        self.last_board = CUBE  # as stored
        self.in_progress: dict[Board, Snapshot] = {}  # as stored, for the boards not in play
        self.unread_boards: frozenset[Board] = frozenset()  # opened before the store could be read
        self.overview: Overview | None = None  # of the store that has all which this has saved

        self._lock = threading.Lock()
        self._cards: dict[str, Scorecard] = {}
        self._facts: dict[str, Any] = {}
        # By kind. A change replaces the inner dict, so one that was handed out never changes.
        self._results: dict[str, dict[str, Result]] = {}
        self._open_attempts: set[str] = set()
        self._games: dict[str, Snapshot] = {}  # those that were loaded or played here
        self._outdated: set[str] = set()  # of those, the ones that another window has changed since
        self._deleted: set[str] = set()
        self._in_play: dict[Board, Snapshot] = {}  # the shown one last
        self._unsaved = Changes()
        self._fact_saved_at: dict[str, int] = {}  # in `changes`

    def scorecard(self, game_id: str) -> Scorecard | None:
        return self._cards.get(game_id)

    def scorecards(self) -> list[Scorecard]:
        with self._lock:
            return list(self._cards.values())

    def game(self, game_id: str) -> Snapshot | None:
        """The game, if its latest moves are in memory."""
        with self._lock:
            if game_id in self._outdated or game_id in self._deleted:
                return None
            return self._games.get(game_id)

    def fact(self, key: str) -> Any:
        return self._facts.get(key)

    def results(self, kind: str) -> dict[str, Result]:
        with self._lock:
            return self._results.setdefault(kind, {})

    def save(self, game: Snapshot, in_play: bool) -> None:
        with self._lock:
            if in_play:
                self._in_play[game.card.board] = game
            if game.card.begun:
                self._unsaved.games[game.card.id] = game
                self._keep(game)
                self.card_changes += not in_play
            if game.card.counts:
                self._raise_bests({game.card.category: game.card.best})
            self.changes += 1

    def put_in_play(self, game: Snapshot) -> None:
        with self._lock:
            self._in_play.pop(game.card.board, None)
            self._in_play[game.card.board] = game
            self.changes += 1

    def delete(self, game_id: str) -> None:
        with self._lock:
            self._unsaved.deleted.add(game_id)
            self._deleted.add(game_id)
            self._set_in_progress(self.in_progress)
            if card := self._cards.get(game_id):
                self._cards[game_id] = replace(card, deleted=True)
                self.card_changes += 1
            self.changes += 1

    def remember(self, key: str, value: object) -> None:
        with self._lock:
            self._facts[key] = value
            (self._unsaved.facts if self.has_read else self._unsaved.defaults)[key] = value
            self.changes += 1

    def offer(self, key: ResultKey, result: Result) -> None:
        kind, name = key
        with self._lock:
            self._unsaved.results[key] = settled(self._unsaved.results.get(key), result)
            known = self._results.get(kind, {}).get(name)
            self._put_results(kind, {name: settled(known, result)})
            self.changes += 1

    def wanted(self, marks: Marks, most_rows: int | None) -> Wanted:
        with self._lock:
            in_play = frozenset(self._in_play.keys() - self.unread_boards)
            attempts = frozenset(self._open_attempts)
            return Wanted(marks, most_rows, in_play, self.in_progress, attempts)

    def merge(self, update: Update | None, begun_at: int) -> None:
        """Takes in a read that began when `changes` was `begun_at`. None means no store."""
        with self._lock:
            if update:
                self.overview, self.last_board = update.overview, update.last_board
                self._set_in_progress(update.in_progress)
                self._raise_bests(update.overview.bests)
                self._merge_facts(update.overview.remembered, begun_at)
                self._merge_games(update)
                self._merge_results(update.results)
            self.is_complete |= update is None or update.marks is not None
            self.has_read = True
            self.changes += 1

    def note_loaded(self, game: Snapshot) -> None:
        with self._lock:
            self._keep_if_newer(game)
            self.changes += 1

    def is_replaced_by(self, found: Overview | None) -> bool:
        """Whether the store that this has saved to is gone, or another has taken its place."""
        return bool(self.overview and (not found or found.lineage != self.overview.lineage))

    def next_commit(self) -> Commit:
        with self._lock:
            in_play = list(self._in_play.values())
            return Commit(self._unsaved.copy(), in_play, self.unread_boards, dict(self.bests))

    def note_written(self, commit: Commit, overview: Overview) -> None:
        with self._lock:
            self.changes += 1
            self._fact_saved_at |= dict.fromkeys(commit.changes.facts, self.changes)
            self._unsaved.discard(commit.changes)
            self.overview = overview

    def note_repair(self) -> None:
        """A backup was restored, whose facts are older than those in memory."""
        with self._lock:
            if self.has_read:
                self._unsaved.facts |= self._facts

    def everything(self) -> Changes:
        """All that can be written back into a store that was lost."""
        with self._lock:
            games, deleted, facts = dict(self._games), set(self._deleted), dict(self._facts)
            kinds = dict(self._results)
        results = {(kind, name): each for kind in kinds for name, each in kinds[kind].items()}
        return Changes(games, deleted, facts, results=results)

    def _set_in_progress(self, games: dict[Board, Snapshot]) -> None:
        self.in_progress = {
            board: game for board, game in games.items() if game.card.id not in self._deleted
        }

    def _keep(self, game: Snapshot) -> None:
        self._games[game.card.id] = game
        self._outdated.discard(game.card.id)
        if game.card.begun and game.card.id not in self._deleted:
            self._cards[game.card.id] = game.card

    def _keep_if_newer(self, stored: Snapshot) -> None:
        own = self._games.get(stored.card.id)
        if own is None or stored.card.id in self._outdated or stored.revision > own.revision:
            self._keep(stored)
            self.card_changes += 1

    def _merge_facts(self, stored: dict[str, Any], begun_at: int) -> None:
        for key, value in stored.items():
            own_is_newer = key in self._unsaved.facts or self._fact_saved_at.get(key, 0) > begun_at
            if not own_is_newer and (value is not None or key not in self._unsaved.defaults):
                self._facts[key] = value

    def _merge_games(self, update: Update) -> None:
        if update.has_every_game:
            own = self._games.keys() | self._deleted
            self._cards = {game_id: self._cards[game_id] for game_id in own & self._cards.keys()}
            self.card_changes += 1
        for row in update.games:
            if row.card.begun and not self._has_as_new(row):
                self._cards[row.card.id] = row.card
                self.card_changes += 1
                if row.card.id in self._games:
                    self._outdated.add(row.card.id)
        for game in update.attempts:
            self._keep_if_newer(game)

    def _has_as_new(self, stored: GameRow) -> bool:
        """Whether the game in memory is that row's, or goes on from it."""
        if stored.card.id in self._deleted:
            return stored.card.id in self._cards
        own = self._games.get(stored.card.id)
        return bool(own and stored.revision <= own.revision and not rows.conflicts(stored, own))

    def _merge_results(self, stored: dict[ResultKey, Result]) -> None:
        changed: defaultdict[str, dict[str, Result]] = defaultdict(dict)
        for (kind, name), result in stored.items():
            known = self._results.get(kind, {}).get(name)
            changed[kind][name] = settled(result, known) if known else result
        for kind, results in changed.items():
            self._put_results(kind, results)

    def _put_results(self, kind: str, results: dict[str, Result]) -> None:
        known = self._results.get(kind, {})
        if not results.items() <= known.items():
            self._results[kind] = known | results
            self._open_attempts.update(filter(None, map(open_attempt, results.values())))

    def _raise_bests(self, scores: dict[Category, int]) -> None:
        for category, score in scores.items():
            self.bests[category] = max(self.bests[category], score)
