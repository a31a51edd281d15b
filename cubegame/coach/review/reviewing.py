"""Going through a game move by move, with progress."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from cubegame.coach.costs import Unit, unit_of
from cubegame.coach.judging import Verdict
from cubegame.coach.process import Coach
from cubegame.coach.review.long_game import long_game_of
from cubegame.coach.review.summary import PlayedMove, Review
from cubegame.coach.review.verdicts import verdict_on, verdicts_on
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job, in_thread, report_progress
from cubegame.rules.actions import Action
from cubegame.rules.state import State, next_goal
from cubegame.rules.step import steps_of

MOST_IN_THE_WINDOW = 2000  # moves; nobody waits minutes, and a long game is lost at its end
_BATCH = 4  # moves; few, so that a hint or a cancelled review has the coach at once

Judge = Callable[[Sequence[PlayedMove]], list[Verdict | None]]


def _judge_here(moves: Sequence[PlayedMove]) -> list[Verdict | None]:
    return [verdict_on(played) for played in moves]


def review_game(
    timeline: Timeline, goal: int | None, judge: Judge = _judge_here, most: int | None = None
) -> Review:
    """Judges the moves up to the goal, or of a game with more than `most`, the last of them.

    Without a goal it aims at 2048 and then at each next tile. Chances and moves cannot be added
    up, so where a switch of the rule changes the unit, only the commoner one's moves are judged.
    """
    total = timeline.state.moves
    skipped = max(total - most, 0) if most else 0
    position = timeline.position_after(skipped)
    start, actions = timeline.state_at(position), timeline.actions[position:]
    review, moves = (
        Review(_commonest_unit(start, actions, goal), skipped, game=timeline),
        _moves(start, actions, goal),
    )
    while batch := list(islice(moves, _BATCH)):
        wanted = [each for each, counts in batch if counts and unit_of(each.before) == review.unit]
        verdicts = dict(zip(wanted, judge(wanted) if wanted else [], strict=True))
        for played, _ in batch:
            review.add(played, verdicts.get(played))
        report_progress(len(review.costs) / (total - skipped))
    if goal is None and review.unit == "moves":
        review.long_game = long_game_of(timeline.start, timeline.actions)
    return review


def start_review(coach: Coach, timeline: Timeline, goal: int | None) -> Job[Review]:
    """Reviews the game as it stands now. It is replayed here, so the coach never gets the seed."""

    def ask(moves: Sequence[PlayedMove]) -> list[Verdict | None]:
        return coach.ask(verdicts_on, moves).wait()

    return in_thread(review_game, timeline.copy_as_played(), goal, ask, MOST_IN_THE_WINDOW)


def _commonest_unit(start: State, actions: Sequence[Action], goal: int | None) -> Unit:
    if all(action.kind != "setting" for action in actions):
        return unit_of(start)
    units = Counter(unit_of(each.before) for each, counts in _moves(start, actions, goal) if counts)
    return max(units, key=units.__getitem__, default=unit_of(start))


def _moves(
    start: State, actions: Sequence[Action], goal: int | None
) -> Iterator[tuple[PlayedMove, bool]]:
    """Each move, and whether it counts: after the game's own goal is made, none can do harm."""
    made = False
    for step in steps_of(start, actions):
        if step.action.is_move:
            report_progress()
            before = step.before.without_seed()
            aim = goal or next_goal(before)
            if before.new_tiles:
                aim = max(aim, 2 * max(before.tiles))
            yield PlayedMove(before, step.action, aim), not made
            made = made or any(step.after.tiles[square] == goal for square in step.merges)
