"""The rating is for the first try, and the next puzzle suits the rating that it left."""

from dataclasses import replace
from datetime import date

import pytest

from cubegame.game.results import EndlessResult
from cubegame.jobs import finished
from cubegame.modes.endless import EndlessRun, EndlessSession
from cubegame.modes.first_try import notice_copy
from cubegame.modes.puzzles import all_puzzles
from cubegame.rules.step import apply
from tests.boards import acts

PUZZLE = next(each for each in all_puzzles() if each.id == "domino-run")._replace(id=None, idea="")
WRONG = acts("row1-left")


class Maker:
    """A coach that hands out the chapters' puzzles under the par that is asked for."""

    def __init__(self):
        self.unused = all_puzzles()

    def ask(self, make, board, par, seed):
        return finished(replace(self.unused.pop().as_file(), par=par))


def run_in(library):
    return EndlessRun(library, Maker(), lambda: date(2026, 3, 14))


def attempt(library, actions=(), restart=False):
    session = EndlessSession(PUZZLE, run_in(library), restart)
    for action in actions:
        session.play(action)
    return session


def points(library):
    return library.results(EndlessResult)[PUZZLE.fingerprint].points


def test_looking_round_and_coming_back_cost_nothing(library):
    attempt(library, acts("turn-up turn-down"))
    attempt(library, PUZZLE.solution[:2], restart=True)
    assert attempt(library, PUZZLE.solution[2:]).earned_star
    assert points(library) == 1


def test_an_undo_halves_it_after_coming_back_too(library):
    attempt(library, WRONG).undo()
    assert not attempt(library, PUZZLE.solution).earned_star
    assert points(library) == 0.5


def test_a_restart_halves_it(library):
    attempt(library, PUZZLE.solution[:1])
    attempt(library, PUZZLE.solution, restart=True)
    assert points(library) == 0.5


def test_moves_that_were_tried_in_another_window_halve_it(library, other, catch_up):
    here = attempt(library)
    attempt(other, WRONG)
    catch_up()
    for action in PUZZLE.solution:
        here.play(action)
    assert points(library) == 0.5


@pytest.mark.parametrize("actions", ["", "turn-up turn-left", "row1-left", "solution"])
def test_a_copy_counts_as_a_hint_however_it_is_held_or_played(library, other, catch_up, actions):
    attempt(library, WRONG if actions == "row1-left" else ())
    catch_up()
    copy = PUZZLE.start
    for action in PUZZLE.solution[:1] if actions == "solution" else acts(actions):
        copy = apply(copy, action).after
    assert notice_copy(copy._replace(new_tiles=True, seed=5, edge_merges=False), other)
    catch_up()
    attempt(library, PUZZLE.solution, restart=True)
    assert points(library) == 0


def test_other_boards_and_copies_of_a_rated_puzzle_are_no_help(library):
    session = attempt(library)
    assert not notice_copy(apply(PUZZLE.start, *WRONG).after, library)
    for action in PUZZLE.solution:
        session.play(action)
    assert points(library) == 1 and not notice_copy(PUZZLE.start, library)


def test_the_next_puzzle_is_ready_and_suits_and_the_stakes_come_true(library):
    run, pars = run_in(library), []

    def supply():
        while job := run.order_puzzle():
            run.add(job.result)

    supply()
    for earned in 1, 1, 1, 0, 0.5, 0, 0:
        run.begin(puzzle := run.current)
        supply()
        assert run_in(library).current == puzzle
        promised = run.change_for(earned)
        assert run.end(puzzle, earned) == promised
        pars.append((run.rating, run.current.par))
    assert all(par == max(2, round((rating - 400) / 200)) for rating, par in pars)
    assert {par for _, par in pars} == {2, 3, 4}
