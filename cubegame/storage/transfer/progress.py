"""All of a player's progress as one value, and reading it from a store."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any, NamedTuple

from cubegame.game.results import Result, ResultKey
from cubegame.game.scorecard import Scorecard
from cubegame.rules.actions import ACTION_STORED_AS
from cubegame.rules.state import State
from cubegame.storage import rows

_NO_MOVES = bytes(code for code, action in ACTION_STORED_AS.items() if not action.is_move)


class WholeGame(NamedTuple):
    """A game without its checkpoints, which replaying it gives. See `Timeline` for the fields."""

    card: Scorecard
    start: State | None = None  # None once it is deleted
    line: bytes = b""
    cursor: int = 0
    detour: bytes = b""
    revision: int = 0  # in the store that it was read from

    @property
    def to_last_move(self) -> bytes:
        """The line without the turns and settings at its end."""
        return self.line.rstrip(_NO_MOVES)


@dataclass
class Progress:
    """What a store or a progress file holds."""

    games: dict[str, WholeGame] = field(default_factory=dict)  # by id
    results: dict[ResultKey, Result] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)


def read_progress(db: Connection) -> Progress:
    games = {}
    for row in map(rows.game_row, db.execute("SELECT * FROM games ORDER BY rowid")):
        start, line = rows.read_line(db, row)
        games[row.card.id] = WholeGame(row.card, start, line, row.cursor, row.detour, row.revision)
    return Progress(games, rows.read_results(db), rows.read_facts(db))
