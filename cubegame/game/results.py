"""Results that several windows may offer for one thing, and which of two stands.

`settle` gives the same answer however often an offer is repeated, so a save can be tried again.
The field names are part of the store's format.
"""

from typing import Literal, NamedTuple, TypeVar

DailyKind = Literal["sprint", "scramble"]


class PuzzleResult(NamedTuple):
    """A puzzle's best solutions."""

    moves: int  # the fewest
    unhinted: int | None = None  # the fewest without a hint

    def settle(self, offered: "PuzzleResult") -> "PuzzleResult":
        unhinted = min(filter(None, (self.unhinted, offered.unhinted)), default=None)
        return PuzzleResult(min(self.moves, offered.moves), unhinted)


class DailyResult(NamedTuple):
    """A date's one counting attempt."""

    game: str  # its id
    kind: DailyKind
    finished: bool = False
    moves: int | None = None  # to the goal; None if it was not reached
    coach: int | None = None  # the coach's moves from the same start, once known
    late: bool = False  # begun after its day, or ended after the next one

    def settle(self, offered: "DailyResult") -> "DailyResult":
        """The first attempt stands, and so does its first end."""
        if offered.game != self.game:
            return self
        standing = self if self.finished else offered
        return standing._replace(coach=self.coach or offered.coach, late=self.late or standing.late)


class EndlessResult(NamedTuple):
    """How a puzzle of the endless run first ended."""

    number: int  # its place in the run; two windows can give the same one
    day: str
    par: int
    points: float  # 1 at par on the first try, 0 if hinted or skipped, and else a half

    def settle(self, offered: "EndlessResult") -> "EndlessResult":
        return self


class FirstTry(NamedTuple):
    """What has been tried in a puzzle of the endless run, in any window."""

    line: str = ""  # a digest of the position after each move, one after another
    worth: float = 1.0  # the most points that it can still earn

    def settle(self, offered: "FirstTry") -> "FirstTry":
        """Lines that part are two tries, which are worth a half at most."""
        earlier, later = sorted((self.line, offered.line))
        most = 1.0 if later.startswith(earlier) else 0.5
        return FirstTry(later, min(self.worth, offered.worth, most))


class OwnPuzzle(NamedTuple):
    """A puzzle or a set-up board that the player made or was sent."""

    changed: float  # in seconds since 1970, as is the next
    begun: float
    code: str  # empty once it is deleted, so that an older copy cannot bring it back
    sent: bool = False

    def settle(self, offered: "OwnPuzzle") -> "OwnPuzzle":
        """The latest change stands."""
        return max(self, offered)


class OwnResult(NamedTuple):
    """As a `PuzzleResult`, for a puzzle outside the chapters. It is among no records."""

    moves: int
    unhinted: int | None = None

    def settle(self, offered: "OwnResult") -> "OwnResult":
        return OwnResult(*PuzzleResult(*self).settle(PuzzleResult(*offered)))


class MistakeResult(NamedTuple):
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

    def settle(self, offered: "MistakeResult") -> "MistakeResult":
        """The costlier move stands, with the later day. Once closed, it stays so."""
        standing = max(self, offered, key=lambda each: (each.weight, each.tiles, each.played))
        seen, closed = max(self.seen, offered.seen), self.closed or offered.closed
        return standing._replace(seen=seen, closed=closed)


class SurvivalResult(NamedTuple):
    """A run of Survival, under way or ended, whole enough to be played again."""

    seed: int
    started: float  # seconds since 1970
    counts: bool = True  # towards the best; not if its seed was known beforehand
    actions: str = ""  # their stored bytes, in hexadecimal
    cleared: int = 0  # rounds
    finished: bool = False

    def settle(self, offered: "SurvivalResult") -> "SurvivalResult":
        """A run under way only goes on. Of two ends, as on two computers, the better stands."""
        if self.finished:
            return offered if offered.finished and offered.cleared > self.cleared else self
        return offered if offered.actions.startswith(self.actions) else self


class OpenedChallenge(NamedTuple):
    """The challenge that was last opened for a task."""

    opened: float  # seconds since 1970
    code: str

    def settle(self, offered: "OpenedChallenge") -> "OpenedChallenge":
        return max(self, offered)


class ChallengeTry(NamedTuple):
    """The player's own latest try at the game or puzzle of a challenge."""

    number: int = 1
    finished: bool = False
    changes: int = 0  # how often `actions` has changed, since undo makes them fewer
    actions: str = ""  # their stored bytes, in hexadecimal
    aid: int = 0  # as in a code

    def settle(self, offered: "ChallengeTry") -> "ChallengeTry":
        """The try that has got further stands. Help that either side knows of is kept."""
        aid = self.aid | offered.aid if self.number == offered.number else 0
        standing = max(self, offered)
        return standing._replace(aid=standing.aid | aid)


class UnknownResult(NamedTuple):
    """A result of a kind that a later release added. It is carried along unread."""

    text: str

    def settle(self, offered: "UnknownResult") -> "UnknownResult":
        return self


Result = (
    PuzzleResult
    | DailyResult
    | EndlessResult
    | FirstTry
    | OwnPuzzle
    | OwnResult
    | MistakeResult
    | SurvivalResult
    | OpenedChallenge
    | ChallengeTry
    | UnknownResult
)
AnyResult = TypeVar("AnyResult", bound=Result)
ResultKey = tuple[str, str]  # one of KINDS, and the id, date or fingerprint of its subject

KINDS: dict[str, type[Result]] = {
    "puzzle": PuzzleResult,
    "daily": DailyResult,
    "endless": EndlessResult,
    "first_try": FirstTry,
    "own_puzzle": OwnPuzzle,
    "own_result": OwnResult,
    "mistake": MistakeResult,
    "survival": SurvivalResult,
    "challenge": OpenedChallenge,
    "challenge_try": ChallengeTry,
}
KIND_OF = {kind: name for name, kind in KINDS.items()}


def settled(held: Result | None, offered: Result) -> Result:
    return held.settle(offered) if held else offered  # type: ignore[arg-type]
