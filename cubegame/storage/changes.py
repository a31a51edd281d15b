"""Changes that wait to be written, and how each is settled against what the store holds."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import Result, ResultKey
from cubegame.game.scorecard import Category
from cubegame.rules.board import Board
from cubegame.storage import rows


@dataclass
class Changes:
    """The writer's queue. A later change to a game, fact or result replaces the earlier one."""

    games: dict[str, Snapshot] = field(default_factory=dict)
    deleted: set[str] = field(default_factory=set)
    facts: dict[str, object] = field(default_factory=dict)
    defaults: dict[str, object] = field(default_factory=dict)  # facts that yield to a stored value
    results: dict[ResultKey, Result] = field(default_factory=dict)

    def copy(self) -> "Changes":
        return Changes(**{name: part.copy() for name, part in vars(self).items()})

    def discard(self, written: "Changes") -> None:
        """Forgets what was written, unless it has changed again in the meantime."""
        self.deleted -= written.deleted
        for name in ("games", "facts", "defaults", "results"):
            waiting = getattr(self, name)
            for key, value in getattr(written, name).items():
                if waiting[key] is value:
                    del waiting[key]

    def write(self, db: Connection) -> None:
        for game in self.games.values():
            rows.write_game(db, game)
        for game_id in self.deleted:
            rows.delete_moves(db, game_id)
        for key, value in self.defaults.items():
            if rows.read_fact(db, key) is None:
                rows.write_fact(db, key, value)
        for key, value in self.facts.items():
            rows.write_fact(db, key, value)
        for result_key, result in self.results.items():
            rows.offer_result(db, result_key, result)

    def write_back(self, db: Connection) -> None:
        """Writes into a replaced store, but over nothing newer that another window put there."""

        def is_lacking(game: Snapshot) -> bool:
            stored = rows.read_row(db, game.card.id)
            return stored is None or stored.revision < game.revision

        games = {game_id: game for game_id, game in self.games.items() if is_lacking(game)}
        Changes(games, self.deleted, defaults=self.facts).write(db)
        rows.offer_results(db, self.results)


class Commit(NamedTuple):
    """All that one transaction writes."""

    changes: Changes
    in_play: list[Snapshot]  # a game for each board that the window has opened, the shown one last
    unread_boards: frozenset[Board]  # their stored games must not be displaced
    bests: dict[Category, int]

    def write(self, db: Connection, is_first_window: bool) -> None:
        self.changes.write(db)
        for game in self.in_play:
            board = game.card.board
            if is_first_window and board not in self.unread_boards:
                rows.set_current(db, board, rows.write_game(db, game))
                if game is self.in_play[-1] and rows.read_last_board(db) is not board:
                    rows.write_fact(db, rows.LAST_BOARD, board.name)
            elif game.card.begun:
                rows.write_game(db, game)
        for category, score in self.bests.items():
            if score:
                rows.raise_fact(db, rows.best_key(category), score)
