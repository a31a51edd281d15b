"""Another program, such as a backup tool, holds the store's lock."""

import sqlite3

import pytest

from cubegame.game.results import PuzzleResult
from cubegame.rules.board import BOARDS, CUBE
from cubegame.storage import database, refresher
from cubegame.storage.library import GameUnavailable, Library
from cubegame.storage.reading import read_saved_game
from tests.boards import MAIN
from tests.storage.games import STORE, assert_same_game, keep, locked, new_game, play
from tests.waiting import wait_until

OTHER = BOARDS["cube2"]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)
    monkeypatch.setattr(refresher, "REFRESH_SECONDS", 0.01)


def stand_in(library, board=CUBE, actions=0):
    assert library.resume(board) is None
    game = new_game(actions, seed=9, board=board)
    library.make_current(game)
    return game


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("actions", [0, 12])
def test_the_game_comes_back_and_a_stand_in_with_moves_is_kept(home, board, actions):
    game = keep(home, new_game(40, board=board))
    with locked(home):
        library = Library(home)
        meanwhile = stand_in(library, board, actions)
        assert library.waiting and library.take_returned() == []
        assert "locked the file" in library.take_notices()[0]
    with library:
        assert library.flush()
        assert_same_game(read_saved_game(home)[0], game)
        (returned,) = wait_until(library.take_returned)
        assert_same_game(returned, game)
        assert library.resume() is returned and not library.waiting
        (notice,) = [notice for notice in library.take_notices() if "is back" in notice]
        assert ("Past games" in notice) == bool(actions)
        assert library.take_returned() == []
        with Library(home) as second, pytest.raises(GameUnavailable):
            second.hold(game.card.id)
        library.save(play(returned, 3))
    with Library(home) as library:
        assert_same_game(library.resume(), returned)
        assert len(library.scorecards()) == 1 + bool(actions)
        if actions:
            assert_same_game(library.load(meanwhile.card.id), meanwhile)


def test_the_window_returns_to_the_board_last_played(home):
    cube, last = new_game(), new_game(board=OTHER)
    keep(home, cube, last)
    with locked(home):
        library = Library(home)
        stand_in(library, library.last_board())
    with library:
        returned = wait_until(library.take_returned)
        assert {game.card.id for game in returned} == {cube.card.id, last.card.id}
        assert_same_game(library.resume(), last)
    assert_same_game(read_saved_game(home)[0], last)


def test_a_lock_that_comes_later_keeps_no_other_boards_game_away(home):
    other = new_game(board=OTHER)
    keep(home, other, new_game())
    with Library(home) as library:
        library.resume()
        with locked(home):
            assert_same_game(library.resume(OTHER), other)


def test_closing_before_the_game_is_back_displaces_nothing(home):
    game = keep(home, new_game())
    with locked(home):
        library = Library(home)
        meanwhile = stand_in(library, actions=9)
    library.close()
    with Library(home) as library:
        assert_same_game(library.resume(), game)
        assert_same_game(library.load(meanwhile.card.id), meanwhile)


@pytest.mark.parametrize("stored_board", [CUBE, OTHER])
def test_a_stand_in_does_not_make_way_for_a_game_without_moves(home, stored_board):
    keep(home, new_game(0, board=stored_board))
    with locked(home):
        library = Library(home)
        meanwhile = stand_in(library, library.last_board(), actions=9)
    with library:
        assert library.flush() and library.take_returned() == [] and not library.waiting
    assert_same_game(read_saved_game(home)[0], meanwhile)


def test_facts_best_and_results_come_back_and_outrank_defaults(home):
    best = keep(home, new_game(90)).state.score
    with Library(home) as library:
        library.remember("lessons", [1, 2, 3])
        library.offer("fetch", PuzzleResult(2, 2))
    with locked(home):
        library = Library(home)
        assert (library.recall("lessons"), library.best(MAIN)) == (None, 0)
        library.remember("lessons", [1])
        library.remember("new", True)
        library.offer("fetch", PuzzleResult(7, 7))
    with library:
        wait_until(lambda: library.take_returned() or not library.waiting)
        assert (library.recall("lessons"), library.best(MAIN)) == ([1, 2, 3], best)
    with Library(home) as library:
        assert (library.recall("lessons"), library.recall("new")) == ([1, 2, 3], True)
        assert library.results(PuzzleResult) == {"fetch": (2, 2)}


def test_a_launch_waits_for_the_lock_only_once(home, monkeypatch):
    keep(home, new_game())
    waits, connect = [], sqlite3.connect

    def noting(path, timeout=0, **options):
        waits.extend([timeout] * (STORE in str(path)))
        return connect(path, timeout=timeout, **options)

    with locked(home):
        monkeypatch.setattr(sqlite3, "connect", noting)
        library = Library(home)
        library.resume(), library.scorecards(), library.results(PuzzleResult)
        assert waits == [database.BUSY_SECONDS]
    library.close()
