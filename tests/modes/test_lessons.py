"""Every action at every task of every lesson, against the solver."""

import re
from contextlib import suppress

import pytest

from cubegame.coach.search.solver import solve
from cubegame.modes.lessons import LESSONS, LessonSession
from cubegame.modes.strategy import STRATEGY
from cubegame.modes.technique_lessons import TECHNIQUE_LESSONS
from cubegame.rules.step import MoveRefused, steps_of
from cubegame.rules.words import action_label
from tests.boards import acts

FETCH = TECHNIQUE_LESSONS["fetch"]
ALL_LESSONS = *LESSONS, *STRATEGY, *TECHNIQUE_LESSONS.values()
TASKS = [
    pytest.param(lesson, number, id=f"{lesson.title} {number + 1}")
    for lesson in ALL_LESSONS
    for number in range(len(lesson.tasks))
]


def test_a_task_calls_its_layer_what_hints_and_key_caps_do():
    tasks = [task for lesson in ALL_LESSONS for task in lesson.tasks]
    named = [
        (layer, action_label(task.action))
        for task in tasks
        for layer in re.findall(r"(?:row|column) \d", task.instruction)
    ]
    assert named and all(layer in label for layer, label in named), named


def after(lesson, actions):
    session = LessonSession(lesson)
    for action in actions:
        session.play(action)
    return session


def can_finish(lesson, step, last):
    """By the solver; on a flat board, whose lesson is about the corner, by trying every slide."""
    goal, left = last.highest_merge, last.after.moves - step.after.moves
    if not lesson.allows(step.after):
        return False
    if step.highest_merge == goal or not left:
        return step.highest_merge == goal
    if not lesson.board.flat:
        way = solve(step.after, goal)
        return way is not None and len(way) <= left
    for slide in lesson.board.slides:
        with suppress(MoveRefused):
            if can_finish(lesson, *steps_of(step.after, [slide]), last):
                return True
    return False


@pytest.mark.parametrize(("lesson", "number"), TASKS)
def test_an_action_is_right_just_if_it_loses_no_move_and_the_arrow_then_leads_on(lesson, number):
    script = [task.action for task in lesson.tasks]
    *_, last = steps_of(LessonSession(lesson).state, script)
    for action in (*lesson.board.moves, *lesson.board.turns):
        session = after(lesson, script[:number])
        try:
            (step,) = session.play(action).steps
        except MoveRefused:
            continue
        assert session.astray != (action.kind == "turn" or can_finish(lesson, step, last)), action
        while session.task and not session.astray:
            (step,) = session.play(session.task.action).steps
            assert not session.astray
        if not session.astray:
            assert (step.highest_merge, step.after.moves) == (last.highest_merge, last.after.moves)


def test_the_partner_may_come_round_either_way():
    assert after(FETCH, acts("row3-right")).way == tuple(acts("row3-right up"))
    assert not after(FETCH, acts("row3-right row3-right up")).task


def test_a_lessons_own_words_are_only_for_its_own_positions():
    lesson = FETCH
    assert not after(lesson, acts("row3-right")).task.instruction
    assert not after(lesson, acts("turn-up")).task.instruction
    assert after(lesson, acts("turn-up turn-down")).task == lesson.tasks[0]
