"""What is known about a game besides its moves: the part that survives undo."""

import os
import time
from dataclasses import dataclass, field, replace
from typing import Literal, Self

Origin = Literal["fresh", "seed", "set-up", "file", "coach", "daily"]

FIRST_MILESTONE = 256


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Record:
    """Enough to list a game without loading it. The field names are part of the store's format."""

    id: str = field(default_factory=new_id)
    origin: Origin = "fresh"
    started: float = field(default_factory=time.time)
    played: float = field(default_factory=time.time)  # when the last move, undo or redo was made

    # These three describe the present position, so undo changes them.
    score: int = 0
    moves: int = 0
    over: bool = False

    highest: int = 0  # the highest tile ever reached
    best: int = 0  # the highest score ever reached
    begun: bool = False  # a move has been made, even if it was undone since
    helped: bool = False  # by undo, a hint or Play from here
    used_edge_merges: bool = False  # the setting was on for at least one move
    win_told: bool = False
    milestones: dict[int, int] = field(default_factory=dict)  # tile: moves when first made
    branch_of: str | None = None  # the id of the game whose first moves this one shares
    deleted: bool = False  # the moves are gone; the record stays so that no total falls

    @property
    def counts(self) -> bool:
        """Whether it can set Best and records: the player made every move, from two tiles."""
        return self.origin in ("fresh", "seed")

    def copy(self) -> Self:
        return replace(self, milestones=dict(self.milestones))
