"""A Survival run is kept whole, and nothing gives a move back."""

import pytest

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.session import HelpRefused, News
from cubegame.game.timeline import Recording
from cubegame.modes.catalogue import check_attempt
from cubegame.modes.survival import Survival, own_run, run_under_way, survival_record
from cubegame.storage.library import Library
from cubegame.storage.transfer.checks import NONSENSE
from tests.runs import ROUND_1, ROUND_2, SEED, actions, idle

OWN = Survival(SEED)


def play(session, names):
    return [session.play(action) for action in actions(names)][-1].news


def standing(library):
    """The best, and the round and moves left of the run under way."""
    run = run_under_way(library)
    return survival_record(library).best, run and (run.cleared + 1, run.moves_left)


def test_a_run_tells_its_rounds_and_its_end_and_gives_no_help(library):
    session = OWN.take_up(library)
    assert standing(library) == (0, None)
    assert play(session, ROUND_1) == News.GOAL
    assert (session.smallest_piece, session.finished) == (256, False)
    assert standing(library) == (0, (2, 29))
    for ask in (session.undo, session.redo, session.ask_for_hint):
        with pytest.raises(HelpRefused, match="Survival"):
            ask()
    assert play(session, idle(29)) == News.OVER
    assert (session.is_best, standing(library)) == (True, (1, None))
    play(session, "turn-left")
    (kept,) = OWN.attempts(library)
    assert list(kept.recording.actions) == actions(f"{ROUND_1} {idle(29)}")


def test_a_run_resumes_and_a_given_up_one_does_not(home):
    with Library(home) as library:
        play(OWN.take_up(library), f"{ROUND_1} row1-left turn-up")
    with Library(home) as library:
        library.wait_until_read()
        session = own_run(library).take_up(library)
        assert session.run.actions == actions(f"{ROUND_1} row1-left turn-up")
        session.give_up()
    with Library(home) as library:
        library.wait_until_read()
        assert own_run(library) != OWN and standing(library) == (1, None)


def test_a_run_on_a_given_seed_sets_no_best_and_displaces_no_run(library):
    own, sent = Survival(SEED + 1).take_up(library), Survival(SEED, known=True).take_up(library)
    play(own, "row1-left")
    play(sent, f"{ROUND_1} {ROUND_2}")
    assert own_run(library) == own.task
    sent.give_up()
    assert (sent.is_best, standing(library)) == (False, (0, (1, 19)))
    assert survival_record(library) == (0, 0)


def test_an_imported_run_waits_for_the_one_under_way_here(library, laptop, carry):
    play(own := Survival(SEED + 1).take_up(library), "row1-left")
    play(OWN.take_up(laptop), ROUND_1)
    carry(laptop, library)
    assert own_run(library) == own.task
    own.give_up()
    assert own_run(library) == OWN


def test_a_blank_run_hides_no_imported_one(library, laptop, carry):
    play(OWN.take_up(laptop), ROUND_1)
    own_run(library).take_up(library)
    carry(laptop, library)
    assert own_run(library).take_up(library).run.cleared == 1


@pytest.mark.parametrize("moves", ["left", "edge-merges-off", "row1-left"])
def test_an_import_refuses_a_run_whose_moves_do_not_give_its_result(library, moves):
    play(session := OWN.take_up(library), ROUND_1)
    session.give_up()
    with pytest.raises(NONSENSE):
        check_attempt(Attempt(session.card, Recording.of(actions(moves))))
