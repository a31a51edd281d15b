"""Half-played puzzles and their hints, across restarts and twins."""

from dataclasses import replace

import pytest

from cubegame.game.contests.challenge import Aid
from cubegame.game.formats.game_file import read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.modes.puzzle.task import Mark, Outcome, all_puzzles, puzzle_from
from cubegame.modes.race import Race
from cubegame.rules.board import CUBE
from cubegame.rules.step import MoveRefused
from tests.boards import acts

PUZZLE = all_puzzles()[9]
DETOUR = acts("row1-left row1-right")


def play(session, actions):
    for action in actions:
        session.play(action)


def wander(session, moves):
    for action in CUBE.moves * moves:
        if session.state.moves < moves:
            try:
                session.play(action)
            except MoveRefused:
                continue


def dealing(seed, actions=""):
    return puzzle_from(read_game_text(f"goal = 64\nseed = {seed}\nactions = '{actions}'"))


@pytest.mark.parametrize("actions", ["", "row1-left row2-left"])
@pytest.mark.parametrize("seed", range(8))
def test_a_shared_puzzle_takes_up_progress_only_if_its_deal_is_the_same(library, seed, actions):
    puzzle = dealing(seed, actions)
    wander(played := puzzle.take_up(library), 8)
    shared = puzzle_from(read_game_text(code_for(puzzle.as_file())))
    expected = played.state if shared.start == puzzle.start else shared.start
    assert shared.take_up(library).state == expected
    assert puzzle.take_up(library).state == played.state


def test_fingerprints_under_which_results_are_stored_stay_as_released():
    assert PUZZLE.fingerprint == "216f5690789df52b"


def test_a_hint_counts_after_coming_back_and_a_restart_can_still_earn_the_star(library):
    PUZZLE.take_up(library).ask_for_hint()
    play(PUZZLE.take_up(library), DETOUR)
    play(session := PUZZLE.take_up(library), PUZZLE.solution)
    assert PUZZLE.solutions(library) == (PUZZLE.par + 2, None)
    play(session := session.restarted(), PUZZLE.solution)
    assert session.earned_star and PUZZLE.mark(library) is Mark.STARRED


@pytest.mark.parametrize("reopened", [False, True])
def test_a_challenge_tells_of_the_hints_before_a_restart(library, reopened):
    session = PUZZLE.take_up(library)
    session.ask_for_hint()
    session = session.restarted()
    if reopened:
        session = PUZZLE.take_up(library)
    play(session, PUZZLE.solution)
    assert session.as_challenge().aid == Aid.HELP | Aid.SECOND_TRY


def test_a_challenge_that_waited_tells_of_hints_taken_in_the_chapters_meanwhile(library):
    Race(PUZZLE.contest).take_up(library)
    PUZZLE.take_up(library).ask_for_hint()
    play(race := Race(PUZZLE.contest).take_up(library), PUZZLE.solution)
    assert race.aid == Aid.HELP | Aid.SECOND_TRY


def test_undo_after_a_solution_keeps_the_solution(library):
    play(session := PUZZLE.take_up(library), PUZZLE.solution)
    session.undo()
    assert PUZZLE.solutions(library) == (PUZZLE.par, PUZZLE.par)
    assert PUZZLE.take_up(library).state.moves == PUZZLE.par - 1


def test_a_solution_is_measured_against_par():
    outcomes = [PUZZLE.outcome(PUZZLE.par + more) for more in (-1, 0, 1)]
    assert outcomes == [Outcome.UNDER_PAR, Outcome.AT_PAR, Outcome.OVER_PAR]
    assert replace(PUZZLE, par=None).outcome(3) is Outcome.NO_PAR
