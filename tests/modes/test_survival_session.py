"""A Survival run is kept whole, and nothing gives a move back."""

import pytest

from cubegame.game.results import SurvivalResult
from cubegame.game.session import HelpRefused, News
from cubegame.modes import survival
from cubegame.modes.survival import SurvivalSession, run_under_way, survival_standing
from cubegame.rules.step import MoveRefused
from cubegame.storage.library import GameUnavailable, Library
from tests.runs import ROUND_1, ROUND_2, SEED, actions, idle, stored
from tests.waiting import wait_until


@pytest.fixture(autouse=True)
def known_seed(monkeypatch):
    monkeypatch.setattr(survival, "random_seed", lambda: SEED)


def play(session, names):
    return [session.play(action) for action in actions(names)][-1].news


def test_a_run_tells_its_rounds_and_its_end_and_gives_no_help(library):
    session = SurvivalSession(library)
    assert survival_standing(library) == (0, None)
    assert play(session, ROUND_1) == News.GOAL
    assert (session.smallest_piece, session.finished) == (256, False)
    assert survival_standing(library) == (0, (2, 29))
    for ask in (session.undo, session.redo, session.ask_for_hint):
        with pytest.raises(HelpRefused, match="Survival"):
            ask()
    assert play(session, idle(29)) == News.OVER
    assert (session.is_best, survival_standing(library)) == (True, (1, None))
    play(session, "turn-left")
    assert library.results(SurvivalResult)[session.id].actions == session.result.actions
    assert not library.scorecards()


def test_a_move_is_written_without_the_usual_pause(library, other, monkeypatch):
    monkeypatch.setattr("cubegame.storage.writer.GATHER_SECONDS", 60)
    session = SurvivalSession(library)
    library.flush()
    play(session, "row1-left")
    wait_until(lambda: other.refresh() or survival_standing(other).under_way == (1, 19))


def test_a_run_resumes_and_a_given_up_one_does_not(home):
    with Library(home) as library:
        play(SurvivalSession(library), f"{ROUND_1} row1-left turn-up")
    with Library(home) as library:
        session = SurvivalSession(library, run_under_way(library))
        assert session.run.actions == actions(f"{ROUND_1} row1-left turn-up")
        session.give_up()
        with pytest.raises(MoveRefused):
            play(session, "row1-left")
    with Library(home) as library:
        assert (run_under_way(library), survival_standing(library)) == (None, (1, None))


def test_a_second_window_waits_its_turn_and_gets_no_move_back(library, other, catch_up):
    first = SurvivalSession(library)
    catch_up()
    with pytest.raises(GameUnavailable):
        SurvivalSession(other, run_under_way(other))
    play(first, idle(4))
    first.leave()
    library.flush()

    second = SurvivalSession(other, run_under_way(other))  # before it has read those moves
    play(second, "row3-left")
    catch_up()
    assert second.catch_up() and not second.catch_up()
    assert (second.run.actions, second.state) == (actions(idle(4)), first.state)


def test_a_run_on_a_given_seed_sets_no_best_and_displaces_no_run(library):
    own, sent = SurvivalSession(library), SurvivalSession(library, seed=SEED)
    play(own, "row1-left")
    play(sent, f"{ROUND_1} {ROUND_2}")
    assert run_under_way(library) == own.id
    assert run_under_way(library, SEED + 1) is None
    sent.give_up()
    assert (sent.is_best, survival_standing(library)) == (False, (0, (1, 19)))


def test_an_imported_run_waits_and_an_edited_one_is_passed_over(library):
    own = SurvivalSession(library)
    library.offer("imported", stored(ROUND_1, started=9e9))
    library.offer("edited", stored("", actions="00", started=9.1e9))
    assert run_under_way(library) == own.id
    own.give_up()
    assert run_under_way(library) == "imported"


def test_a_launch_finds_the_run_on_screen_behind_many_newer_results(home):
    with Library(home) as library:
        run_id = SurvivalSession(library).id
        survival.note_run_on_screen(library, run_id)
        library.flush()
        for number in range(120):
            library.offer(str(number), stored("", finished=True))
    with Library(home) as library:
        assert survival.run_on_screen(library) == run_id
