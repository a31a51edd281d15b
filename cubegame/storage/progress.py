"""All of a player's progress as one value: what a store or a progress file holds."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import Entry, EntryKey
from cubegame.game.keeping.scorecard import Category
from cubegame.rules.board import BOARDS, CUBE, Board

LAST_BOARD, BEST, CURRENT = "board", "best:", "current:"  # keys of facts, or how they begin

Key = TypeVar("Key")
Value = TypeVar("Value")


@dataclass
class Progress:
    """Attempts by id, entries by kind and name, and small JSON facts."""

    attempts: dict[str, Attempt] = field(default_factory=dict)
    entries: dict[EntryKey, Entry] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.attempts or self.entries or self.facts)

    @property
    def last_board(self) -> Board:
        return BOARDS.get(self.facts.get(LAST_BOARD, ""), CUBE)

    def current(self, board: Board) -> Attempt | None:
        """The board's game in progress."""
        game = self.attempts.get(self.facts.get(current_key(board), ""))
        return game if game and game.recording.start and game.card.board is board else None

    def update(self, changes: "Progress") -> None:
        self.attempts.update(changes.attempts)
        self.entries.update(changes.entries)
        self.facts.update(changes.facts)

    def beyond(self, other: "Progress") -> "Progress":
        """What the other lacks, or has in another form."""
        return Progress(
            _differing(self.attempts, other.attempts),
            _differing(self.entries, other.entries),
            _differing(self.facts, other.facts),
        )


def current_key(board: Board) -> str:
    return CURRENT + board.name


def best_key(category: Category) -> str:
    return f"{BEST}{category.board.name}:{'on' if category.edge_merges else 'off'}"


def _differing(own: dict[Key, Value], other: dict[Key, Value]) -> dict[Key, Value]:
    return {key: value for key, value in own.items() if other.get(key) != value}
