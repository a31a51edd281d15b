"""The verdict on a played move: the solver's where no luck is in play, else the coach's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import fmean

from cubegame.coach.faults import fault_of
from cubegame.coach.hint import EFFORT, hint_for
from cubegame.coach.judging import Verdict, judge
from cubegame.coach.review.summary import PlayedMove
from cubegame.game.question import Question
from cubegame.jobs import report_progress
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply

_EFFORT_FOR_OTHERS = EFFORT // 20  # the moves that were not played count only through their mean


def verdict_on(played: PlayedMove) -> Verdict | None:
    """None in a puzzle from which the solver finds no way, as then nothing is known to be lost."""
    if played.before.new_tiles:
        return judge(played.before, played.action, played.goal)
    return _solvers_verdict(played)


def verdicts_on(moves: Sequence[PlayedMove]) -> list[Verdict | None]:
    verdicts = []
    for done, played in enumerate(moves):
        report_progress(done / len(moves))
        verdicts.append(verdict_on(played))
    return verdicts


def _solvers_verdict(played: PlayedMove) -> Verdict | None:
    from cubegame.coach.search.detours import moves_lost, moves_needed

    state, move, goal = played
    best = hint_for(Question(state, goal))
    plan = best.steps(state)
    if not (needed := sum(step.action.is_move for step in plan)):
        return None
    lengths = {
        step.action: moves_needed(
            step.after, goal, EFFORT if step.action == move else _EFFORT_FOR_OTHERS
        )
        for step in _allowed_steps(state)
    }
    costs = {action: moves_lost(needed, length) for action, length in lengths.items()}
    verdict = Verdict("moves", costs[move], fmean(costs.values()), needed)
    if not verdict.cost:
        return verdict
    fault = fault_of(apply(state, move), plan)
    return verdict._replace(better=best, fault=fault, dead_end=lengths[move] is None)


def _allowed_steps(state: State) -> Iterator[Step]:
    for move in state.board.moves:
        with suppress(MoveRefused):
            yield apply(state, move)
