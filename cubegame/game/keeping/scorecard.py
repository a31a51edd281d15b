"""What is known about a game besides its moves: the part that survives undo."""

import os
import time
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.words import board_title
from cubegame.wording import tr

Origin = Literal["fresh", "seed", "set-up", "file", "coach", "daily", "puzzle"]

FIRST_MILESTONE = 256
FAMILY_DIGITS = 12


def new_id() -> str:
    return os.urandom(12).hex()


class Category(NamedTuple):
    """A board with an edge-merge rule. Each has its own Best and records."""

    board: Board
    edge_merges: bool

    @property
    def title(self) -> str:
        board = board_title(self.board)
        if self.board.flat:
            return board
        if self.edge_merges:
            return tr("{board} · edge merges on", board=board)
        return tr("{board} · edge merges off", board=board)


CATEGORIES = tuple(Category(board, rule) for board in BOARDS.values() for rule in board.rules)


@dataclass
class Scorecard:
    """A game's figures, which list it without its moves. The store keeps the fields by name."""

    id: str = field(default_factory=new_id)
    board: Board = CUBE
    origin: Origin = "fresh"
    started: float = field(default_factory=time.time)
    played: float = field(default_factory=time.time)  # when the last move, undo or redo was made

    # These three describe the present position, so undo changes them.
    score: int = 0
    moves: int = 0
    over: bool = False

    highest: int = 0  # the highest tile ever reached
    best: int = 0  # the highest score ever reached
    seconds: float | None = 0.0  # of play; None if part of the game was not timed
    begun: bool = False  # a move has been made, even if it was undone since
    helped: bool = False  # by undo, a hint or Play from here
    first_help: int | None = None  # the moves made by then, where that is known
    used_edge_merges: bool = False  # the setting was on for at least one move
    win_told: bool = False
    # By tile, when it was first made. Help ends these, unless `first_help` is unknown.
    milestones: dict[int, int] = field(default_factory=dict)  # in moves
    milestone_seconds: dict[int, float] = field(default_factory=dict)
    branch_of: str | None = None  # the id of the game whose first moves this one shares
    deleted: bool = False  # by the player; the scorecard stays so that no total falls

    task: str = ""  # "MODE:NAME"; a free game has none
    goal: int | None = None  # a tile that ends it
    hinted: bool = False  # the coach was part of the help
    ended: bool = False  # for good, by its last move or by giving up
    result: int | None = None  # what its task is judged by, such as the moves to the goal
    notes: dict[str, Any] = field(default_factory=dict)  # its mode's own figures
    from_elsewhere: bool = False  # imported, and not taken up here since

    @property
    def mode(self) -> str:
        return self.task.partition(":")[0]

    @property
    def task_name(self) -> str:
        return self.task.partition(":")[2]

    @property
    def family(self) -> str:
        """What the copies of one attempt share, when they have parted ways on two computers."""
        return self.id[:FAMILY_DIGITS]

    @property
    def counts(self) -> bool:
        """Whether it can set Best and records: the player made every move, from two tiles."""
        return self.origin in ("fresh", "seed")

    @property
    def is_blank(self) -> bool:
        """Whether it was dealt and never touched, so that nobody would miss it."""
        was_dealt = self.origin == "fresh" or bool(self.task)
        return was_dealt and not (self.begun or self.ended or self.hinted)

    @property
    def category(self) -> Category:
        """Where its records go: under edge merges off only if they were off for every move."""
        return Category(self.board, self.used_edge_merges)

    @property
    def milestones_stand(self) -> bool:
        return not self.helped or self.first_help is not None

    def note_help(self) -> None:
        if not self.helped:
            self.helped, self.first_help = True, self.moves

    def note_tile(self, tile: int, moves: int) -> None:
        """Notes that a merge made the tile at that move, which may be a milestone."""
        if tile > self.highest and tile >= FIRST_MILESTONE and not self.helped:
            self.milestones[tile] = moves
            if self.seconds is not None:
                self.milestone_seconds[tile] = round(self.seconds, 2)

    def copy(self) -> Self:
        return replace(
            self,
            milestones=dict(self.milestones),
            milestone_seconds=dict(self.milestone_seconds),
            notes=dict(self.notes),
        )
