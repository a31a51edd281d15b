"""Jobs in the coach's process. The functions at the top run there."""

import os
import time
import traceback
from pathlib import Path
from threading import Event

import pytest

from cubegame.coach.process import Coach, CoachDied
from cubegame.coach.puzzle_maker import make_puzzle
from cubegame.coach.review.reviewing import start_review
from cubegame.coach.search.solver import solve
from cubegame.coach.simulation.games import play_from
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job, report_progress
from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from tests.boards import acts, board, position

PATIENCE = 60  # seconds; only a test that fails waits so long


def endless(listens):
    report_progress(0.5)
    while True:
        time.sleep(0.005)
        if listens:
            report_progress()


class Unpicklable(Exception):
    def __init__(self, one, two):
        super().__init__(f"{one} and {two}")


def raise_unpicklable():
    raise Unpicklable(1, 2)


def divide(by):
    return 1 / by


@pytest.fixture
def coach(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    coach = Coach()
    yield coach
    coach.close()


def until_under_way(job):
    deadline = time.monotonic() + PATIENCE
    while not job.progress:
        assert time.monotonic() < deadline
        Event().wait(0.005)
    return job


def test_work_that_listens_is_stopped_and_the_process_is_kept(coach, monkeypatch):
    monkeypatch.setattr("cubegame.coach.process._GRACE_SECONDS", PATIENCE)
    first = coach.ask(os.getpid).wait(PATIENCE)
    job = until_under_way(coach.ask(endless, True))
    assert (job.progress, job.done) == (0.5, False)
    job.cancel()
    assert coach.ask(os.getpid).wait(PATIENCE) == first


def test_work_that_never_listens_has_its_process_replaced(coach):
    first = coach.ask(os.getpid).wait(PATIENCE)
    until_under_way(coach.ask(endless, False)).cancel()
    assert coach.ask(os.getpid).wait(PATIENCE) != first


def test_a_job_cancelled_in_the_queue_never_runs(coach):
    running, queued = until_under_way(coach.ask(endless, True)), coach.ask(endless, False)
    queued.cancel()
    running.cancel()
    assert coach.ask(divide, 2).wait(PATIENCE) == 0.5
    assert queued.progress == 0


def test_an_error_is_the_real_one_with_its_traceback(coach):
    with pytest.raises(ZeroDivisionError) as raised:
        coach.ask(divide, 0).wait(PATIENCE)
    assert "in divide" in "".join(traceback.format_exception(raised.value))
    with pytest.raises(RuntimeError, match="Unpicklable: 1 and 2"):
        coach.ask(raise_unpicklable).wait(PATIENCE)


def test_a_death_is_named_and_the_next_job_has_a_new_process(coach):
    with pytest.raises(CoachDied, match="status 3"):
        coach.ask(os._exit, 3).wait(PATIENCE)
    assert coach.ask(divide, 4).wait(PATIENCE) == 0.25


def test_closing_cancels_everything(coach):
    jobs = [until_under_way(coach.ask(endless, False)), coach.ask(divide, 1)]
    process = coach.process
    coach.close()
    assert all(job.cancelled for job in [*jobs, coach.ask(divide, 1)])
    assert process.poll() is not None


@pytest.mark.parametrize(
    "work",
    [
        lambda: solve(position(board(squares={4: 8, 22: 8, 13: 16, 49: 32})), 64),
        lambda: make_puzzle(CUBE, 3, 1),
        lambda: play_from(starting_state(1), "greedy", 16),
    ],
    ids=["solver", "puzzle maker", "whole game"],
)
def test_long_work_stops_between_its_steps(work):
    job = Job()
    job.run(lambda: (job.cancel(), work(), pytest.fail("it ran to its end")))
    assert job.cancelled


def twisting(moves):
    timeline = Timeline(starting_state(1))
    for action in acts("row1-left col1-down") * (moves // 2):
        timeline.play(action)
    return timeline


def test_a_review_judges_every_move_and_can_be_stopped(coach):
    long = until_under_way(start_review(coach, twisting(50), None))
    long.cancel()
    review = start_review(coach, twisting(6), None).wait(PATIENCE)
    assert len(review.costs) == review.total == 6
    assert long.cancelled and long.progress < 1
