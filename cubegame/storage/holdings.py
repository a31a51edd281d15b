"""What a window has to give the store, and how each part is settled against what is there."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import Result, ResultKey, settled
from cubegame.storage import rows


@dataclass
class Holdings:
    """Only the latest snapshot of each game matters."""

    games: dict[str, Snapshot] = field(default_factory=dict)
    deleted: set[str] = field(default_factory=set)
    facts: dict[str, object] = field(default_factory=dict)
    guesses: dict[str, object] = field(default_factory=dict)  # facts set in ignorance of the store
    results: dict[ResultKey, Result] = field(default_factory=dict)

    def copy(self) -> "Holdings":
        return Holdings(**{name: part.copy() for name, part in vars(self).items()})

    def offer(self, key: ResultKey, result: Result) -> None:
        self.results[key] = settled(self.results.get(key), result)

    def discard(self, written: "Holdings") -> None:
        """Forget what was written, unless it has changed again in the meantime."""
        self.deleted -= written.deleted
        for name in ("games", "facts", "guesses", "results"):
            waiting = getattr(self, name)
            for key, value in getattr(written, name).items():
                if waiting[key] is value:
                    del waiting[key]

    def write(self, db: Connection) -> None:
        for game in self.games.values():
            rows.write_game(db, game)
        for game_id in self.deleted:
            rows.delete_moves(db, game_id)
        for key, value in self.guesses.items():
            if rows.read_fact(db, key) is None:
                rows.write_fact(db, key, value)
        for key, value in self.facts.items():
            rows.write_fact(db, key, value)
        for result_key, result in self.results.items():
            rows.offer_result(db, result_key, result)

    def write_back(self, db: Connection) -> None:
        """Into a store that was replaced. Another window may have put newer things there."""

        def is_lacking(game: Snapshot) -> bool:
            stored = rows.read_row(db, game.card.id)
            return stored is None or stored.revision < game.revision

        games = {game_id: game for game_id, game in self.games.items() if is_lacking(game)}
        Holdings(games, self.deleted, guesses=self.facts, results=self.results).write(db)
