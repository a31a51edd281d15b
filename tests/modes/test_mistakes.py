from datetime import date, timedelta

import pytest

from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict
from cubegame.coach.review.summary import Mistake, PlayedMove
from cubegame.modes import mistakes
from cubegame.rules.step import apply
from cubegame.storage.library import Library
from tests.boards import act, acts, board, position

TODAY = date(2026, 3, 14)
TOMORROW, LATER = TODAY + timedelta(1), TODAY + timedelta(2)


def mistake(cost):
    played = PlayedMove(position(board([2**cost, 2**cost])), act("col1-up"), 2 ** (cost + 1))
    return Mistake(played, Verdict("moves", cost, 1, 9), Hint(acts("left")))


@pytest.fixture
def library(home):
    with Library(home) as library:
        yield library


def test_the_costliest_are_due_from_the_next_day_after_a_restart(home):
    with Library(home) as library:
        mistakes.keep(library, map(mistake, (1, 4, 2, 3)), TODAY)
        assert (mistakes.count_due(library, TODAY), mistakes.count_open(library)) == (0, 3)
    with Library(home) as library:
        assert mistakes.due_moves(library, TOMORROW) == [mistake(n).played for n in (4, 3, 2)]


def test_only_a_first_answer_that_is_right_closes_one_and_for_good(library):
    mistakes.keep(library, kept := [mistake(3), mistake(2), mistake(1)], TODAY)
    quiz = mistakes.Quiz(library, kept, TOMORROW)
    for index, found in (0, True), (1, False), (1, True):
        quiz.note(index, found)
    assert mistakes.due_moves(library, TOMORROW) == [kept[2].played]
    mistakes.keep(library, kept, TOMORROW)
    assert mistakes.due_moves(library, LATER) == [kept[1].played, kept[2].played]


def test_a_position_is_kept_once_however_the_cube_is_held(library):
    first = mistake(2)
    turned = first.played._replace(before=apply(first.played.before, act("turn-up")).after)
    mistakes.keep(library, [first, first._replace(played=turned)], TODAY)
    assert mistakes.count_open(library) == 1


def test_the_cheapest_make_room(library):
    for cost in range(1, mistakes.MOST_OPEN + 3):
        mistakes.keep(library, [mistake(cost)], TODAY)
    due = mistakes.due_moves(library, TOMORROW)
    assert (len(due), due[-1]) == (mistakes.MOST_OPEN, mistake(3).played)


def test_one_that_the_coach_now_accepts_is_dropped(library):
    mistakes.keep(library, [mistake(2)], TODAY)
    judged = [(mistake(2).played, Verdict("moves", 0, 1, 9))]
    assert mistakes.practice_quiz(library, judged, TOMORROW).mistakes == []
    assert mistakes.count_open(library) == 0
