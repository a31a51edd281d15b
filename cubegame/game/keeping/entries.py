"""What a player collects beside attempts. The field names are part of the store's format."""

from typing import NamedTuple, TypeVar
from zlib import crc32


class OwnPuzzle(NamedTuple):
    """A puzzle or a set-up board that the player made or was sent."""

    begun: float  # seconds since 1970
    code: str  # empty once it is deleted, so that an older copy cannot bring it back
    sent: bool = False
    history: str = ""  # a digest of each code that it has had, which tells an edit from a fork

    def changed_to(self, code: str) -> "OwnPuzzle":
        return self._replace(code=code, history=self.history + digest_of(code))


class KeptMistake(NamedTuple):
    """A mistake that is kept for practice, and how that has gone."""

    board: str
    tiles: str  # the position before the move: the squares' values, with spaces between
    edge_merges: bool
    new_tiles: bool
    goal: int
    played: str  # the move's name
    weight: float  # its cost, as a multiple of the least that a mistake costs
    seen: str  # the day on which it was kept or last asked
    closed: bool = False  # solved, or dropped to make room

    def joined(self, other: "KeptMistake") -> "KeptMistake":
        """The costlier move, with the later day. Once closed, it stays so."""
        costlier = max(self, other, key=lambda each: (each.weight, each.tiles, each.played))
        return costlier._replace(
            seen=max(self.seen, other.seen), closed=self.closed or other.closed
        )


class Rival(NamedTuple):
    """A challenge that was opened: somebody else's attempt, as its code."""

    opened: float  # seconds since 1970
    contest: str  # the id of what it is played on
    code: str

    def joined(self, other: "Rival") -> "Rival":
        return max(self, other)


Entry = OwnPuzzle | KeptMistake | Rival
AnyEntry = TypeVar("AnyEntry", OwnPuzzle, KeptMistake, Rival)
EntryKey = tuple[str, str]  # one of KINDS, and a name

KINDS: dict[str, type[Entry]] = {"own_puzzle": OwnPuzzle, "mistake": KeptMistake, "rival": Rival}
KIND_OF = {kind: name for name, kind in KINDS.items()}


def digest_of(code: str) -> str:
    return f"{crc32(code.encode()):08x}"
