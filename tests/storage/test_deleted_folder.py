"""The data folder is deleted while a window is open."""

import os
import shutil

import pytest

from cubegame.game.results import DailyResult, PuzzleResult
from cubegame.game.timeline import CHUNK
from cubegame.rules.board import BOARDS, CUBE
from cubegame.storage import refresher
from cubegame.storage.crash_reports import take_notices_left
from cubegame.storage.library import GameUnavailable, Library
from tests.boards import MAIN
from tests.storage.games import assert_same_game, delete_all, keep, new_game, play
from tests.waiting import wait_until

POCKET, FLAT = BOARDS["cube2"], BOARDS["flat4"]


@pytest.fixture(autouse=True)
def watchful(monkeypatch):
    monkeypatch.setattr(refresher, "REFRESH_SECONDS", 0.01)


@pytest.mark.parametrize("then", ["quits", "waits", "plays"])
def test_all_that_the_window_has_is_written_back_and_the_rest_is_named(home, then):
    past, pocket, cube = new_game(400, seed=2), new_game(board=POCKET), new_game(CHUNK + 9)
    daily, ended = new_game(origin="daily"), new_game(board=POCKET, seed=3)
    with Library(home) as library:
        for game in (past, new_game(seed=4), new_game(board=FLAT), pocket, cube):
            library.make_current(game)
        library.save(daily)
        library.remember("welcomed", True)
        library.offer("fetch", PuzzleResult(2, 2))
        library.offer("2026-12-25", DailyResult(daily.card.id, "sprint"))

    with Library(home) as library:
        library.load(daily.card.id)
        library.make_current(ended)
        library.make_current(pocket := library.load(pocket.card.id))
        cube = library.resume(CUBE)
        library.flush()
        delete_all(home)
        if then == "plays":
            library.save(play(cube, 1))
        told = [] if then == "quits" else wait_until(library.take_notices)
    (notice,) = told + take_notices_left(home)
    assert "deleted" in notice and "past games" in notice
    assert FLAT.title in notice and POCKET.title not in notice

    with Library(home) as library:
        assert_same_game(library.resume(), cube)
        assert_same_game(library.resume(POCKET), pocket)
        for game in (daily, ended):
            assert_same_game(library.load(game.card.id), game)
        assert library.best(MAIN) == past.state.score > cube.state.score
        assert library.recall("welcomed") and library.results(PuzzleResult) == {"fetch": (2, 2)}
        assert library.results(DailyResult)["2026-12-25"].game == daily.card.id


def test_no_loss_is_claimed_where_the_window_had_everything(home):
    with Library(home) as library:
        library.make_current(new_game())
        library.flush()
        delete_all(home)
    assert take_notices_left(home)[0].endswith("No game is lost.")


def test_a_deleted_game_stays_deleted(home):
    gone = new_game(seed=2)
    with Library(home) as library:
        library.make_current(gone)
        library.make_current(new_game())
        library.delete(gone.card.id)
        library.flush()
        delete_all(home)
    with Library(home) as library:
        assert [card.deleted for card in library.scorecards()] == [False, True]


def test_each_of_two_windows_writes_back_its_own(home):
    with Library(home) as first, Library(home) as second:
        for window, puzzle in ((first, "fetch"), (second, "turntable")):
            window.offer(puzzle, PuzzleResult(3))
            window.flush()
        delete_all(home)
        first.flush()
    with Library(home) as library:
        assert library.results(PuzzleResult).keys() == {"fetch", "turntable"}


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a lock that is held")
def test_the_locks_are_taken_again(home):
    game = keep(home, new_game())
    with Library(home) as first:
        first.resume()
        shutil.rmtree(home)
        wait_until(first.take_notices)
        with Library(home) as second:
            assert "keeps your current game" in second.take_notices()[0]
            with pytest.raises(GameUnavailable):
                second.hold(game.card.id)
