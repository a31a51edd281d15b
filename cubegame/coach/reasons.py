"""The reasons that a hint can give, as values. `words.py` turns them into sentences."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Merges:
    """The move merges two tiles of this size, and perhaps pairs that are no larger."""

    tile: int
    over_edge: bool = False
    other: int = 0  # of the next largest pair, if that counts
    pairs: int = 1  # how many there then are in all


@dataclass(frozen=True)
class MergesAgain:
    """The sum, a tile of this size, merges on the next move."""

    tile: int


@dataclass(frozen=True)
class KeepsSum:
    """The sum of an edge merge, a tile of this size, lands on the face that has its partner."""

    tile: int


@dataclass(frozen=True)
class BringsTogether:
    """Two such tiles that could not merge become neighbours, and the next move merges them."""

    tile: int


@dataclass(frozen=True)
class LinesUp:
    """No slide could merge these two tiles before, and the next move does."""

    tile: int


@dataclass(frozen=True)
class MakesWay:
    """Two such tiles stay where they are, and their merge needs what the move does to another."""

    tile: int


@dataclass(frozen=True)
class SetsUp:
    """The move shifts one or both of two such tiles, and a later merge of theirs needs that."""

    tile: int


@dataclass(frozen=True)
class LeadsTo:
    """The move is needed for three or four tiles to make this one, in so many moves."""

    tile: int
    moves: int


class Why(Enum):
    """Why a pair that could merge now is left."""

    SHARES_A_SLIDE = auto()  # the plan merges it together with another
    STARTS_A_CHAIN = auto()  # the plan merges it, and then its sum at once
    KEEPS = auto()  # such a pair can still merge afterwards
    SPARE = auto()  # the goal does not need it
    WORTH_LESS = auto()


@dataclass(frozen=True)
class PassesOver:
    """Two such tiles could merge now, and the move merges none as large."""

    tile: int
    why: Why = Why.KEEPS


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
    NOTHING_LARGER = auto()  # than the spare tiles that the move merges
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
    | MergesAgain
    | KeepsSum
    | BringsTogether
    | LinesUp
    | MakesWay
    | SetsUp
    | LeadsTo
    | PassesOver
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
