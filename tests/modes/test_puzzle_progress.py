"""Half-played puzzles and their hints, across restarts, twins and windows."""

from datetime import date

import pytest

from cubegame.game.game_file import read_game_text
from cubegame.game.results import EndlessResult, PuzzleResult
from cubegame.game.share_code import code_for
from cubegame.modes.endless import EndlessRun, EndlessSession
from cubegame.modes.puzzles import Outcome, PuzzleSession, all_puzzles, puzzle_from
from cubegame.rules.board import CUBE
from cubegame.rules.step import MoveRefused
from tests.boards import acts, names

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
    wander(played := PuzzleSession(puzzle, library), 8)
    shared = puzzle_from(read_game_text(code_for(puzzle.as_file())))
    expected = played.state if shared.start == puzzle.start else shared.start
    assert PuzzleSession(shared, library).state == expected
    assert PuzzleSession(puzzle, library).state == played.state


def test_fingerprints_under_which_results_are_stored_stay_as_released():
    assert PUZZLE.fingerprint == "216f5690789df52b"


def test_progress_under_a_released_fingerprint_is_taken_up_once(library):
    released = "adf8a0f1bb1f9870"
    progress = {"of": released, "actions": ["row1-left"], "hinted": True}
    library.remember(f"puzzle_progress:{released}", progress)
    session = PuzzleSession(dealing(3), library)
    assert (session.state.moves, session.hinted) == (1, True)
    PuzzleSession(dealing(3), library, restart=True)
    assert PuzzleSession(dealing(3), library).state.moves == 0


@pytest.mark.parametrize(
    "actions", [["left"] * 9, ["row1-left", "sideways"], [*names(PUZZLE.solution), "row1-left"]]
)
def test_progress_that_does_not_fit_is_dropped(library, actions):
    key = f"puzzle_progress:{PUZZLE.id}"
    library.remember(key, {"of": PUZZLE.fingerprint, "actions": actions, "hinted": False})
    assert PuzzleSession(PUZZLE, library).state == PUZZLE.start
    assert library.recall(key) is None


def test_a_hint_counts_in_a_second_window_that_has_the_puzzle_open(library, other, catch_up):
    here, there = PuzzleSession(PUZZLE, library), PuzzleSession(PUZZLE, other)
    here.ask_for_hint()
    library.flush()
    play(there, DETOUR)  # perhaps before it has heard of the hint
    catch_up()
    assert PuzzleSession(PUZZLE, library).hinted
    play(there, PUZZLE.solution)
    assert other.results(PuzzleResult)[PUZZLE.id].unhinted is None
    assert not PuzzleSession(PUZZLE, other, restart=True).hinted


def endless_run(library):
    return EndlessRun(library, None, lambda: date(2026, 3, 14))


def test_a_rated_puzzle_earns_nothing_after_a_hint_in_another_window(library, other, catch_up):
    here, there = (EndlessSession(PUZZLE, endless_run(each)) for each in (library, other))
    here.ask_for_hint()
    library.flush()
    play(there, DETOUR)
    catch_up()
    play(EndlessSession(PUZZLE, endless_run(other), restart=True), PUZZLE.solution)
    assert other.results(EndlessResult)[PUZZLE.fingerprint].points == 0


def test_a_window_left_on_a_rated_puzzle_spoils_nothing_of_the_next(library, other, catch_up):
    run, following = endless_run(library), all_puzzles()[10]
    left_behind = EndlessSession(PUZZLE, endless_run(other))
    run.end(PUZZLE, 0)
    play(EndlessSession(following, run), DETOUR)
    catch_up()
    left_behind.ask_for_hint()
    catch_up()
    resumed = EndlessSession(following, run)
    assert (resumed.state.moves, resumed.hinted) == (2, False)


def test_a_solution_is_measured_against_par():
    outcomes = [PUZZLE.outcome(PUZZLE.par + more) for more in (-1, 0, 1)]
    assert outcomes == [Outcome.UNDER_PAR, Outcome.AT_PAR, Outcome.OVER_PAR]
    assert PUZZLE._replace(par=None).outcome(3) is Outcome.NO_PAR
