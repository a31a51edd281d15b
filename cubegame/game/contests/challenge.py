"""A challenge: a start, and the moves that somebody made from it. Its result comes from those."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import Enum, Flag
from hashlib import blake2b
from itertools import groupby
from typing import NamedTuple

from cubegame.files.text import Unreadable
from cubegame.game.contests.scramble import day_of, scramble_of
from cubegame.game.contests.survival import Run, round_start
from cubegame.game.timeline import Timeline
from cubegame.jobs import report_progress
from cubegame.rules.actions import Action
from cubegame.rules.orientations import fewest_turns
from cubegame.rules.state import WINNING_TILE, State
from cubegame.rules.step import MoveRefused, apply
from cubegame.rules.words import refusal_sentence
from cubegame.wording import number, tr

MAX_MOVES = 20_000
MAX_ACTIONS = 4 * MAX_MOVES  # three turns reach any way to hold the cube


class ContestKind(Enum):
    """The values are part of the code."""

    GAME = 0
    PUZZLE = 1
    SCRAMBLE = 2
    SURVIVAL = 3


class Aid(Flag):
    """What made a result easier. Moves cannot show it, so it is the player's own game's word."""

    NONE = 0
    HELP = 1  # undo, a hint or the coach's own play
    SECOND_TRY = 2
    FROM_FILE = 4  # some of the moves were opened, not played


class Contest(NamedTuple):
    """What both players play."""

    kind: ContestKind
    seed: int  # of the run in Survival, and else of `start`
    start: State
    goal: int | None = None  # a tile to make in the fewest moves; else rounds or the score decide
    title: str = ""
    par: int | None = None

    @property
    def id(self) -> str:
        """The same for the same contest, in every window and release."""
        start, aim = self.start, "rounds" if self.kind is ContestKind.SURVIVAL else self.goal
        facts = (self.seed, start.tiles, start.edge_merges, start.new_tiles, start.dealt, aim)
        return blake2b(repr(facts).encode(), digest_size=12).hexdigest()

    @property
    def day(self) -> date | None:
        """The day whose scramble this is."""
        return day_of(self.seed) if self.kind is ContestKind.SCRAMBLE else None

    def lead(self, result: int | None, other: int | None) -> int:
        """1 if the result beats the other one, 0 if they are level, and else -1."""
        if result is None or other is None:
            return (result is not None) - (other is not None)
        higher = (result > other) - (result < other)
        return -higher if self.goal else higher


class Challenge(NamedTuple):
    """Only `replayed` makes one."""

    contest: Contest
    actions: tuple[Action, ...]
    aid: Aid
    result: int | None  # moves to the goal, rounds or score; None if the goal was not made

    def timelines(self) -> list[Timeline]:
        """The moves to watch: one game, or each round that had a move."""
        if self.contest.kind is ContestKind.SURVIVAL:
            first, *later = Run(self.contest.seed, self.actions).rounds
            return [first, *(each for each in later if each.state.moves)]
        timeline = Timeline(self.contest.start)
        for action in self.actions:
            timeline.play(action)
        return [timeline]


class FalseChallenge(Unreadable):
    """Its moves could not have been played."""

    def __init__(self, why: str) -> None:
        super().__init__(f"{tr('This challenge cannot be true.')} {why}")


class ChallengeTooLong(Unreadable):
    def __init__(self) -> None:
        super().__init__(tr("A challenge holds at most {limit} moves.", limit=number(MAX_MOVES)))


def run_contest(seed: int) -> Contest:
    return Contest(ContestKind.SURVIVAL, seed, round_start(seed, 1))


def contest_on(
    kind: ContestKind, start: State, goal: int | None, title: str = "", par: int | None = None
) -> Contest:
    """A game or a puzzle. A scramble stays one under any name, so that none gets round its day."""
    start = start._replace(moves=0, score=0, won=False)
    if start == scramble_of(start.seed) and goal == WINNING_TILE:
        return Contest(ContestKind.SCRAMBLE, start.seed, start, goal)
    return Contest(kind, start.seed, start, goal, title, par)


def replayed(contest: Contest, actions: Iterable[Action], aid: Aid = Aid.NONE) -> Challenge:
    """Makes every move to find the result. Raises FalseChallenge and ChallengeTooLong."""
    state, actions = contest.start, tuple(actions)
    run = Run(contest.seed) if contest.kind is ContestKind.SURVIVAL else None
    if len(actions) > MAX_ACTIONS or sum(action.is_move for action in actions) > MAX_MOVES:
        raise ChallengeTooLong
    if contest.goal in state.tiles:
        why = tr("Its goal, {goal}, is on the board from the start.", goal=contest.goal)
        raise FalseChallenge(why)
    if state.over:
        raise FalseChallenge(tr("Its board has no move to make."))
    moves = 0
    for action in actions:
        report_progress(moves / len(actions))
        if action.kind == "setting":
            raise FalseChallenge(tr("It switches edge merges along the way."))
        if contest.goal in state.tiles or (run.over if run else state.over):
            raise FalseChallenge(tr("It goes on after its end, at move {move}.", move=moves))
        moves += action.is_move
        try:
            state = (run.play(action) if run else apply(state, action)).after
        except MoveRefused as refusal:
            refused = tr("The rules refuse move {move}.", move=moves)
            raise FalseChallenge(f"{refused} {refusal_sentence(refusal.cause)}") from None
    if contest.goal:
        return Challenge(contest, actions, aid, moves if contest.goal in state.tiles else None)
    return Challenge(contest, actions, aid, run.cleared if run else state.score)


def challenge_from(contest: Contest, played: Iterable[Action], aid: Aid = Aid.NONE) -> Challenge:
    """From actions as a player makes them, with all their looking round. Raises as `replayed`."""
    actions: list[Action] = []
    turns: Iterable[Action] = ()
    for is_turn, group in groupby(played, key=lambda action: action.kind == "turn"):
        if is_turn:
            turns = fewest_turns(contest.start.board, group)
        else:
            actions += [*turns, *group]
    return replayed(contest, actions, aid)


def game_challenge(timeline: Timeline, goal: int | None, aid: Aid = Aid.NONE) -> Challenge:
    """A race to the goal, or else for the score, under the rule that its moves were made by."""
    if not goal and timeline.state.moves > MAX_MOVES:
        raise ChallengeTooLong
    start, actions = timeline.start, timeline.actions
    rule, rules, played = start.edge_merges, set(), []
    for action in _up_to(goal, start, actions) if goal else actions:
        if action.kind == "setting":
            rule = action.direction == "on"
        else:
            played.append(action)
        if action.is_move:
            rules.add(rule)
    if len(rules) > 1:
        raise Unreadable(tr("Edge merges were switched in this game, so it cannot be a challenge."))
    start = start._replace(edge_merges=next(iter(rules), rule))
    return challenge_from(contest_on(ContestKind.GAME, start, goal), played, aid)


def _up_to(goal: int, state: State, actions: Iterable[Action]) -> Iterator[Action]:
    for action in actions:
        if goal in state.tiles:
            return
        state = apply(state, action).after
        yield action
