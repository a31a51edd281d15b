import pytest

from cubegame.game.results import DailyResult, PuzzleResult
from cubegame.storage.library import GameUnavailable, Library
from cubegame.storage.reading import read_saved_game
from tests.boards import MAIN
from tests.storage.games import assert_same_game, child, keep, new_game, play
from tests.waiting import wait_until


def test_another_process_keeps_its_game_until_it_dies(home):
    game = keep(home, new_game())
    with child(home, "library = Library(folder); print(bool(library.resume())); input()") as first:
        assert first.stdout.readline() == "True\n"
        with Library(home) as second:
            assert second.resume() is None
            (notice,) = second.take_notices()
            assert "another window" in notice
            with pytest.raises(GameUnavailable, match="another window"):
                second.make_current(second.load(game.card.id))
            with pytest.raises(GameUnavailable, match="another window"):
                second.delete(game.card.id)
    with Library(home) as library:
        assert_same_game(library.resume(), game)
        assert library.take_notices() == []


@pytest.mark.parametrize(("first_actions", "second_actions"), [(30, 300), (300, 30)])
def test_the_second_windows_game_is_a_past_game_and_best_never_falls(
    home, first_actions, second_actions
):
    mine, other = new_game(first_actions), new_game(second_actions, seed=2)
    with Library(home) as first, Library(home) as second:
        first.make_current(mine)
        first.close()
        second.make_current(new_game(0))
        second.make_current(other)
    with Library(home) as library:
        assert_same_game(library.resume(), mine)
        assert_same_game(library.load(other.card.id), other)
        assert library.best(MAIN) == max(mine.state.score, other.state.score)


def test_the_first_window_cannot_lower_the_seconds_best(home):
    with Library(home) as first:
        high = keep(home, new_game(300))
        first.make_current(new_game(30))
        first.flush()
        assert first.best(MAIN) == read_saved_game(home)[1] == high.state.score


def test_a_new_window_leaves_a_game_that_the_second_took_over(home):
    game = keep(home, new_game())
    with Library(home) as first, Library(home) as second:
        first.close()
        second.make_current(second.load(game.card.id))
        with Library(home) as third:
            assert third.resume() is None
            assert "another window" in third.take_notices()[0]


def test_a_copy_loaded_before_another_window_played_on_overwrites_nothing(home):
    past = new_game(300)
    keep(home, past, new_game(seed=2))
    with Library(home) as first:
        stale = first.load(past.card.id)
        with Library(home) as second:
            newer = play(second.load(past.card.id), 40)
            second.make_current(newer)
        first.make_current(play(stale, 3))
    with Library(home) as library:
        assert_same_game(library.load(past.card.id), newer)
        resumed = library.resume()
        assert (resumed.state, resumed.card.branch_of) == (stale.state, past.card.id)


def test_a_scribbled_lock_file_still_locks(home):
    keep(home, new_game())
    (home / "locks" / "window").write_text("scribble" * 99)
    with Library(home) as first, Library(home) as second:
        assert first.resume() and second.resume() is None
        assert "keeps your current game" in second.take_notices()[0]


def test_results_are_settled_against_what_the_store_holds(home):
    with Library(home) as first, Library(home) as second:
        first.offer("fetch", PuzzleResult(1))
        first.offer("2026-12-25", DailyResult("a", "sprint", True, 140))
        first.flush()
        second.offer("fetch", PuzzleResult(5, 5))
        second.offer("2026-12-25", DailyResult("b", "sprint", True, 120))
        second.flush()
        first.refresh()
        for window in (first, second):
            assert window.results(PuzzleResult) == {"fetch": (1, 5)}
            assert window.results(DailyResult)["2026-12-25"].moves == 140


def test_an_idle_window_learns_of_a_higher_best(home):
    with Library(home) as first:
        high = keep(home, new_game(90))
        wait_until(lambda: first.take_notices() or first.best(MAIN))
        assert first.best(MAIN) == high.state.score


def test_a_fact_follows_the_other_window_unless_this_ones_is_unsaved(home):
    with Library(home) as first, Library(home) as second:
        for day in ("Monday", None):
            first.remember("day", day)
            first.flush()
            second.refresh()
            assert second.recall("day") == day
        second.remember("day", "Friday")
        second.refresh()
        assert second.recall("day") == "Friday"


def test_a_window_writes_only_the_facts_that_it_changed(home):
    with Library(home) as library:
        library.remember("day", "Monday")
    with Library(home) as first, Library(home) as second:
        second.remember("day", "Friday")
        second.flush()
        first.remember("other", 1)
    with Library(home) as library:
        assert (library.recall("day"), library.recall("other")) == ("Friday", 1)


def test_a_past_game_is_changed_only_if_no_other_window_plays_it(home):
    past, current = new_game(seed=2), new_game()
    keep(home, past, current)
    with Library(home) as first, Library(home) as second:
        first.resume()
        with pytest.raises(GameUnavailable, match="another window"):
            second.save_aside(second.load(current.card.id))
        game = second.load(past.card.id)
        game.card.note_help()
        second.save_aside(game)
        second.flush()
        first.hold(past.card.id)
        assert first.load(past.card.id).card.helped
