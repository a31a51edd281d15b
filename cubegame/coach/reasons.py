"""The reasons that a hint can give, as values. `words.py` turns them into sentences."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Merges:
    """The move merges two tiles of this size, and perhaps pairs that are no larger."""

    tile: int
    over_edge: bool = False
    others: tuple[int, ...] = ()  # one tile for each further pair, the largest first


@dataclass(frozen=True)
class BringsTogether:
    """Two such tiles become neighbours, none were before, and the next move merges them."""

    tile: int


@dataclass(frozen=True)
class LinesUp:
    """No slide could merge such tiles before, and the next move does."""

    tile: int


@dataclass(frozen=True)
class LeadsTo:
    """The plan's largest merge makes this tile, in so many moves."""

    tile: int
    moves: int


@dataclass(frozen=True)
class TakesCorner:
    """The highest tile arrives in a corner."""

    tile: int


@dataclass(frozen=True)
class KeepsCorner:
    """The highest tile stays in its corner, which another move would make it leave."""

    tile: int


@dataclass(frozen=True)
class MakesGoal:
    goal: int


@dataclass(frozen=True)
class GoalIsMade:
    goal: int


@dataclass(frozen=True)
class ShortestWay:
    """The solver has proved that the goal takes this many moves."""

    moves: int


@dataclass(frozen=True)
class KnownWay:
    """The puzzle's own solution takes this many more moves."""

    moves: int


@dataclass(frozen=True)
class NoWay:
    goal: int


@dataclass(frozen=True)
class SearchStopped:
    """The solver gave up, knowing only that the goal takes at least this many moves."""

    goal: int
    at_least: int


class Remark(Enum):
    """A reason that needs no number."""

    NO_MERGE_IN_SIGHT = auto()
    MERGE_CAN_WAIT = auto()
    ONLY_MOVE = auto()
    SAFE = auto()  # and another move is not
    RISKY = auto()
    MAKES_ROOM = auto()
    BETTER_ORDER = auto()
    BEST_ORDER = auto()
    OVER_PAR = auto()
    GO_BACK = auto()
    GAME_OVER = auto()
    NO_TILES = auto()


Reason = (
    Merges
    | BringsTogether
    | LinesUp
    | LeadsTo
    | TakesCorner
    | KeepsCorner
    | MakesGoal
    | GoalIsMade
    | ShortestWay
    | KnownWay
    | NoWay
    | SearchStopped
    | Remark
)
Reasons = tuple[Reason, ...]  # the most important first
