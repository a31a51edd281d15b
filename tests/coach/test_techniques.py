"""The techniques' names, and the hints, lessons and puzzles that use them."""

from contextlib import suppress
from datetime import date
from itertools import chain

import pytest

from cubegame.coach.clues import clue_for
from cubegame.coach.explaining import explain, explain_solution
from cubegame.coach.hint import hint_for
from cubegame.coach.search.solver import solve
from cubegame.coach.search.still_moves import as_actions, still_moves
from cubegame.coach.techniques import Technique
from cubegame.coach.words import hint_text
from cubegame.game.contests.scramble import scramble_for
from cubegame.game.question import Question
from cubegame.modes.lessons import LessonSession, tiles_from
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.technique_lessons import PUZZLES_FOR, TECHNIQUE_LESSONS
from cubegame.rules.board import CUBE
from cubegame.rules.regripping import after_turn
from cubegame.rules.step import MoveRefused, apply, steps_of
from tests.boards import act, acts, position

PUZZLES = {each.id: each for each in all_puzzles()}
ACROSS = {"front": ". . . / . . 8 / . . .", "right": ". . . / 8 . . / 16 . ."}


@pytest.mark.parametrize(
    ("faces", "plan", "technique"),
    [
        ({"front": "8 . 8 / . . . / 16 . ."}, "left, up", Technique.CHAIN),
        ({"front": "8 . 8 / . . . / 16 . 2"}, "right, up", None),
        ({"front": "8 . 8 / 4 4 . / . . ."}, "left", Technique.DOUBLE),
        ({"front": "1024 1024 . / 2 2 . / . . ."}, "left", None),  # the 2s are spare
        (ACROSS, "right", Technique.EDGE),
        (ACROSS, "turn-left left, up", Technique.KEEP_SUM),
        ({"front": "8 . . / . . 8 / . . ."}, "left, up", Technique.LINE_UP),
        ({"front": ". 8 . / . 2 . / . 8 ."}, "row2-left, up", Technique.LINE_UP),
        ({"front": "8 . 8 / . . . / . 2 ."}, "row3-left, left", None),  # they merge without it
        (ACROSS | {"front": "16 . . / . . . / . . ."}, "row3-left, up", Technique.FETCH),
        (ACROSS | {"front": "8 . . / . . . / . . ."}, "row3-left", None),
        (
            {"front": "8 . . / . . . / . . .", "right": ". . 8 / . . . / . . ."},
            "col3-down, right",
            Technique.SPIN,
        ),
    ],
)
def test_a_move_is_named_for_what_it_does(faces, plan, technique):
    moves = [acts(move) for move in plan.split(",")]
    assert explain(position(tiles_from(faces)), 2048, moves).technique is technique


def test_in_a_daily_the_outline_is_a_few_tiles_with_the_moves_largest_merge_among_them():
    state, names = scramble_for(date(2027, 1, 1)), []
    while not state.won:
        hint = hint_for(Question(state))
        look = clue_for(hint, state).squares
        assert 2 <= len(look) <= 4 and look == hint.squares(state)
        marked = [square in look for square in CUBE.squares]
        for turn in hint.actions[:-1]:
            marked = CUBE.rotated(marked, turn)
        *_, step = steps_of(state, hint.actions)
        merged = [step.before.tiles[n] for n, to in step.travels if to in step.merges and marked[n]]
        assert 2 * max(merged, default=0) == step.highest_merge

        plan = after_turn(CUBE, act("turn-up"), hint.actions + hint.later)
        turned = apply(state, act("turn-up")).after
        seen = [turned.tiles[square] for square in hint.with_plan(plan).squares(turned)]
        assert sorted(seen) == sorted(state.tiles[square] for square in look)
        names.append(hint.technique)
        state = step.after
    assert len(set(names) - {None}) >= 4


@pytest.mark.parametrize("technique", Technique)
def test_a_lesson_opens_with_its_technique_and_takes_the_fewest_moves(technique):
    session = LessonSession(TECHNIQUE_LESSONS[technique])
    *_, last = steps_of(session.state, session.way)
    assert explain_solution(session.state, last.highest_merge, session.way).technique is technique
    assert len(solve(session.state, last.highest_merge)) == last.after.moves


def solutions(state, goal, moves):
    """Each way to the goal in so many moves, as the positions with the moves made from them."""
    for move in still_moves(CUBE):
        actions = as_actions(CUBE, [move])
        with suppress(MoveRefused):
            *_, step = steps_of(state, actions)
            if step.highest_merge == goal:
                yield [(state, actions)]
            elif solve(step.after, goal, moves - 1):
                yield from (
                    [(state, actions), *way] for way in solutions(step.after, goal, moves - 1)
                )


@pytest.mark.parametrize("technique", Technique)
def test_every_solution_of_a_techniques_puzzles_uses_it(technique):
    for puzzle in map(PUZZLES.get, PUZZLES_FOR[technique]):
        ways = list(solutions(puzzle.start, puzzle.goal, puzzle.par))
        assert ways
        for way in ways:
            states, moves = zip(*way, strict=True)
            assert any(
                explain_solution(state, puzzle.goal, tuple(chain(*moves[n:]))).technique
                is technique
                for n, state in enumerate(states)
            ), puzzle.id


def test_a_puzzles_hint_gives_its_idea():
    puzzle = PUZZLES["which-side"]
    assert hint_text(hint_for(Question(puzzle.start, puzzle.goal))).endswith(
        "That merges the 8s over the edge. The new 16 stays on its partner’s face. "
        "The shortest way from here takes 2 moves. Technique: Keep the sum."
    )
