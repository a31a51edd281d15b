"""Every mode begins, saves, resumes, gives up and merges its attempts in the same way."""

from dataclasses import replace
from datetime import date

import pytest

from cubegame.game.contests.challenge import Aid
from cubegame.game.formats.share_code import code_for
from cubegame.modes.catalogue import MODES, check_attempt, task_for
from cubegame.modes.daily.task import Daily
from cubegame.modes.endless.task import read_puzzle
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.race import Race
from cubegame.modes.survival import Survival
from cubegame.rules.step import MoveRefused
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model
from cubegame.storage.transfer.checks import NONSENSE
from tests.boards import acts, names
from tests.waiting import wait_until

PUZZLE = all_puzzles()[9]
TASKS = [
    Daily(date(2026, 3, 14)),
    Survival(7),
    PUZZLE,
    read_puzzle(code_for(PUZZLE.as_file())),
    Race(PUZZLE.contest),
]
MOVE, NEXT, OTHER = "row1-left", "row2-left", "row3-right"


@pytest.fixture(params=TASKS, ids=lambda task: task.mode)
def task(request):
    return request.param


def play(session, moves):
    for action in acts(moves):
        session.play(action)
    return session


def lines(task, model):
    """The actions of each attempt."""
    return sorted(" ".join(names(each.recording.actions)) for each in task.attempts(model))


def test_every_mode_is_tried_here():
    assert tuple(map(type, TASKS)) == MODES


def test_an_attempt_goes_on_where_it_stood_after_a_restart(task, home):
    with Library(home) as library:
        left = play(task.take_up(library), f"{MOVE} turn-up")
    with Library(home) as library:
        library.wait_until_read()
        resumed = task.take_up(library)
        assert (resumed.card, resumed.state) == (left.card, left.state)
        assert lines(task, library) == [f"{MOVE} turn-up"]


def test_a_move_is_written_without_the_usual_pause(task, library, home, monkeypatch):
    monkeypatch.setattr("cubegame.storage.writer.GATHER_SECONDS", 60)
    session = task.take_up(library)
    library.flush()
    play(session, MOVE)
    assert wait_until(lambda: lines(task, read_model(home)) == [MOVE])


def test_one_that_is_given_up_takes_no_move_and_stays_as_it_ended(task, library):
    session = play(task.take_up(library), MOVE)
    session.give_up()
    (ended,) = task.attempts(library)
    with pytest.raises(MoveRefused):
        play(session, NEXT)
    play(session, "turn-left").give_up()
    assert session.finished and ended.card.ended
    assert task.attempts(library) == [ended]


def test_beginning_again_undoes_turns_and_leaves_no_blank_attempts(task, library):
    play(task.take_up(library), "turn-up")
    again = task.begin_again(library)
    assert (again.state, again.is_outdated) == (task.contest.start, False)
    assert lines(task, library) == [""]


def test_a_challenge_carries_the_moves_and_tells_of_earlier_tries(task, library):
    (first := play(task.take_up(library), MOVE)).give_up()
    (second := play(task.begin_again(library), OTHER)).give_up()
    challenge = second.as_challenge()
    assert (names(challenge.actions), challenge.result) == ([OTHER], second.result)
    assert (first.aid, challenge.aid) == (Aid.NONE, Aid.SECOND_TRY)
    assert task_for(challenge.contest).contest.id == task.contest.id


def test_the_copy_that_goes_on_stands_and_turns_are_not_going_on(task, library, laptop, carry):
    here = play(task.take_up(library), MOVE)
    carry(library, laptop)
    there = play(task.take_up(laptop), NEXT)
    play(here, "turn-up")
    carry(laptop, library)
    assert here.is_outdated and task.take_up(library).state == there.state
    assert lines(task, library) == [f"{MOVE} {NEXT}"]


def test_copies_that_part_ways_are_both_kept_and_each_side_goes_on_with_its_own(
    task, library, laptop, carry
):
    here = play(task.take_up(library), MOVE)
    carry(library, laptop)
    there = play(task.take_up(laptop), NEXT)
    play(here, OTHER)
    for _ in range(2):
        carry(laptop, library)
        carry(library, laptop)
    assert lines(task, library) == lines(task, laptop) == [f"{MOVE} {NEXT}", f"{MOVE} {OTHER}"]
    assert (task.take_up(library).state, task.take_up(laptop).state) == (here.state, there.state)


def test_an_attempt_with_no_move_hides_none_that_has_moves(task, library, laptop, carry):
    there = play(task.take_up(laptop), MOVE)
    task.take_up(library)
    carry(laptop, library)
    assert task.take_up(library).state == there.state


def test_a_solved_challenge_outlasts_one_that_was_given_up_elsewhere(library, laptop, carry):
    race = Race(PUZZLE.contest)
    play(race.take_up(library), " ".join(names(PUZZLE.solution)))
    race.take_up(laptop).give_up()
    carry(laptop, library)
    carry(library, laptop)
    assert race.take_up(library).result == race.take_up(laptop).result == PUZZLE.par


def test_an_import_refuses_an_attempt_at_no_task_and_carries_a_later_mode(task, library):
    attempt = play(task.take_up(library), MOVE).game.as_attempt()
    check_attempt(attempt._replace(card=replace(attempt.card, task="marathon:1")))
    with pytest.raises(NONSENSE):
        check_attempt(attempt._replace(card=replace(attempt.card, task=f"{task.mode}:")))
