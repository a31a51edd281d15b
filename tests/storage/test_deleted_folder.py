"""The data folder is deleted while a window is open."""

import pytest

from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.game.timeline import CHUNK
from cubegame.rules.board import BOARDS
from cubegame.storage import writer
from cubegame.storage.crash_reports import take_notices_left
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model
from tests.boards import MAIN
from tests.storage.games import (
    assert_same_game,
    attempt_at,
    current_game,
    delete_all,
    game_in,
    make_current,
    new_game,
    own_puzzle,
    play,
)
from tests.waiting import wait_until

POCKET, FLAT = BOARDS["cube2"], BOARDS["flat4"]


def test_a_deleted_game_stays_deleted(home):
    gone = new_game(seed=2)
    with Library(home) as library:
        make_current(library, gone)
        make_current(library, new_game())
        library.delete(gone.card.id)
        library.flush()
        delete_all(home)
    with Library(home) as library:
        assert [card.deleted for card in library.scorecards()] == [False, True]


@pytest.mark.parametrize("then", ["quits", "waits", "plays"])
def test_everything_is_written_back(home, then, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    past, pocket, cube = new_game(400, seed=2), new_game(board=POCKET), new_game(CHUNK + 9)
    flat, daily = new_game(board=FLAT), attempt_at("daily:2026-12-25", ended=True, result=20)
    with Library(home) as library:
        for game in (past, flat, pocket, cube):
            make_current(library, game)
        library.save(daily)
        library.remember("welcomed", True)
        library.enter("mine", own_puzzle("code"))

    with Library(home) as library:
        cube = current_game(library)
        delete_all(home)
        if then == "plays":
            library.save(play(cube, 1))
        told = [] if then == "quits" else wait_until(library.take_notices)
    (notice,) = told + take_notices_left(home)
    assert "deleted" in notice and "saved again" in notice

    with Library(home) as library:
        assert_same_game(current_game(library), cube)
        assert_same_game(current_game(library, POCKET), pocket)
        assert_same_game(current_game(library, FLAT), flat)
        for game in (past, daily):
            assert_same_game(game_in(library, game.card.id), game)
        assert library.best(MAIN) == past.state.score > cube.state.score
        assert library.recall("welcomed")
        assert library.entries(OwnPuzzle) == {"mine": own_puzzle("code")}


def test_a_folder_that_this_window_made_is_written_back_each_time(home):
    with Library(home) as library:
        game = make_current(library, new_game())
        library.flush()
        for _ in range(2):
            delete_all(home)
            assert library.flush()
            assert_same_game(current_game(read_model(home)), game)
