"""The rating is for the first try, and the next puzzle suits the rating that it left."""

from dataclasses import replace

import pytest

from cubegame.game.formats.share_code import code_for
from cubegame.jobs import finished
from cubegame.modes.endless.run import EndlessRun
from cubegame.modes.endless.task import notice_copy, rated_puzzles, read_puzzle
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.step import apply
from cubegame.storage.library import Library
from tests.boards import acts

DOMINO_RUN = next(each for each in all_puzzles() if each.id == "domino-run")
PUZZLE = read_puzzle(code_for(DOMINO_RUN.as_file()))
WRONG = acts("row1-left")


class Maker:
    """A coach that hands out the chapters' puzzles under the par that is asked for."""

    def __init__(self):
        self.unused = [each for each in all_puzzles() if each.start.edge_merges]

    def ask(self, make, par, seed, edge_merges):
        self.unused.remove(puzzle := next(each for each in self.unused if each.par <= par))
        return finished(replace(puzzle.as_file(), par=par))


def run_in(library):
    return EndlessRun(library, Maker(), True)


def attempt(library, actions=(), restart=False):
    session = PUZZLE.take_up(library)
    if restart:
        session = session.restarted()
    for action in actions:
        session.play(action)
    return session


def end(session, earned):
    if earned == 0.5:
        session.let_copy_out()
    for action in session.task.solution if earned else ():
        session.play(action)
    session.skip()


def points(library):
    return rated_puzzles(library)[PUZZLE.fingerprint].points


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


def test_moves_that_were_tried_on_another_computer_halve_it(library, laptop, carry):
    here = attempt(library)
    attempt(laptop, WRONG)
    carry(laptop, library)
    for action in PUZZLE.solution:
        here.play(action)
    assert points(library) == 0.5


def test_a_hint_is_not_forgotten_by_a_restart(library):
    attempt(library).ask_for_hint()
    attempt(library, PUZZLE.solution, restart=True)
    assert points(library) == 0


def test_sharing_it_unsolved_halves_it_even_after_a_restart(library):
    attempt(library).let_copy_out()
    attempt(library, PUZZLE.solution, restart=True)
    assert points(library) == 0.5


def test_of_two_computers_endings_the_better_stands_on_both(library, laptop, carry):
    attempt(library).skip()
    attempt(laptop, PUZZLE.solution)
    carry(library, laptop)
    carry(laptop, library)
    assert points(library) == points(laptop) == 1


@pytest.mark.parametrize("actions", ["", "turn-up turn-left", "row1-left", "solution"])
def test_a_copy_counts_as_a_hint_however_it_is_held_or_played(library, actions):
    attempt(library, WRONG if actions == "row1-left" else ())
    copy = PUZZLE.start
    for action in PUZZLE.solution[:1] if actions == "solution" else acts(actions):
        copy = apply(copy, action).after
    assert notice_copy(copy._replace(new_tiles=True, seed=5, edge_merges=False), library)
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
        session = (puzzle := run.current).take_up(library)
        supply()
        assert run_in(library).current == puzzle
        promised = run.change_for(earned)
        end(session, earned)
        assert session.rating_change == promised
        pars.append((run.rating, run.current.par))
    assert all(par == max(2, round((rating - 400) / 200)) for rating, par in pars)
    assert {par for _, par in pars} == {2, 3, 4}


def test_a_puzzle_that_is_ready_is_not_offered_under_the_other_edge_rule(home):
    with Library(home) as library:
        run = run_in(library)
        run.add(run.order_puzzle().result)
        assert run.current.start.edge_merges
        assert EndlessRun(library, Maker(), False).current is None
