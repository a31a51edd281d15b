"""Another program, such as a backup tool, holds the store's lock."""

import sqlite3
import threading

import pytest

from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.rules.board import BOARDS, CUBE
from cubegame.storage import database, writer
from cubegame.storage.library import Library
from cubegame.storage.reading import read_saved_game
from tests.boards import MAIN
from tests.storage.games import (
    STORE,
    assert_same_game,
    attempt_at,
    current_game,
    free_play,
    game_in,
    keep,
    locked,
    new_game,
    play,
    sql,
)
from tests.waiting import wait_until

OTHER = BOARDS["cube2"]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.05)


def test_a_lock_that_comes_later_keeps_no_other_boards_game_away(home):
    other = new_game(board=OTHER)
    keep(home, other, new_game())
    with Library(home) as library:
        current_game(library)
        with locked(home):
            assert_same_game(current_game(library, OTHER), other)


def test_a_launch_waits_for_the_lock_only_once(home, monkeypatch):
    keep(home, new_game())
    waits, connect = [], sqlite3.connect

    def noting(path, timeout=0, **options):
        if STORE in str(path) and threading.current_thread() is threading.main_thread():
            waits.append(timeout)
        return connect(path, timeout=timeout, **options)

    with locked(home):
        monkeypatch.setattr(sqlite3, "connect", noting)
        library = Library(home)
        current_game(library), library.scorecards(), library.entries(OwnPuzzle)
        assert waits == [database.BUSY_SECONDS]
    library.close()


def stand_in(library, actions=0, board=None):
    playing = free_play(library, board=board)
    assert not library.has_read and not playing.session.game.card.begun
    library.save(play(playing.session.game, actions))
    playing.follow_library()
    return playing, playing.session.game


def follow(library, playing):
    wait_until(lambda: library.has_read)
    playing.follow_library()
    return playing.session.game


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("actions", [0, 5])
def test_the_game_comes_back_and_a_stand_in_with_moves_is_kept(home, board, actions):
    game = keep(home, new_game(20, board=board))
    with locked(home):
        library = Library(home)
        playing, meanwhile = stand_in(library, actions, board)
        assert "locked the file" in library.take_notices()[0]
    with library:
        assert library.flush()
        assert_same_game(read_saved_game(home)[0], game)
        returned = follow(library, playing)
        assert_same_game(returned, game)
        library.save(play(returned, 3))
        assert follow(library, playing) is returned
        assert sum("is back" in notice for notice in library.take_notices()) == 1
    with Library(home) as library:
        assert_same_game(current_game(library), returned)
        assert sql(home / STORE, "SELECT count(*) FROM attempts") == [(1 + meanwhile.card.begun,)]
        if meanwhile.card.begun:
            assert_same_game(game_in(library, meanwhile.card.id), meanwhile)


def test_the_window_returns_unasked_to_the_board_last_played(home):
    cube, last = new_game(), new_game(board=OTHER)
    keep(home, cube, last)
    with locked(home):
        library = Library(home)
        playing, _ = stand_in(library)
    with library:
        assert_same_game(follow(library, playing), last)
        assert_same_game(current_game(library, CUBE), cube)
    assert_same_game(read_saved_game(home)[0], last)


def test_closing_before_the_game_is_back_displaces_nothing(home):
    game = keep(home, new_game())
    with locked(home):
        library = Library(home)
        _, meanwhile = stand_in(library, 9)
    library.close()
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert_same_game(game_in(library, meanwhile.card.id), meanwhile)


@pytest.mark.parametrize("stored_board", [CUBE, OTHER])
def test_a_stand_in_does_not_make_way_for_a_game_without_moves(home, stored_board):
    keep(home, new_game(0, board=stored_board))
    with locked(home):
        library = Library(home)
        playing, meanwhile = stand_in(library, 9)
    with library:
        assert follow(library, playing) is meanwhile
    assert_same_game(read_saved_game(home)[0], meanwhile)


def test_facts_best_and_results_come_back_and_outrank_defaults(home):
    best = keep(home, new_game(90)).state.score
    with Library(home) as library:
        library.remember("lessons", [1, 2, 3])
        library.remember("on_screen", "a run")
        library.save(attempt_at("puzzle:fetch", ended=True, result=2))
    with locked(home):
        library = Library(home)
        assert (library.recall("lessons"), library.best(MAIN)) == (None, 0)
        library.remember("lessons", [1])
        library.remember("on_screen", None)
        library.remember("new", True)
        library.save(attempt_at("puzzle:fetch", ended=True, result=7))
        library.save(new_game(30))
    with library:
        assert library.flush()
        assert (library.recall("lessons"), library.best(MAIN)) == ([1, 2, 3], best)
    with Library(home) as library:
        assert (library.recall("lessons"), library.recall("new")) == ([1, 2, 3], True)
        assert {card.result for card, _ in library.attempts_at("puzzle:fetch")} == {2, 7}
