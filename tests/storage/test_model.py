"""The store in memory: what is read when, and that the frame loop never goes to the file."""

import sqlite3
import threading
from functools import partial

import pytest

from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.modes.daily.task import Daily
from cubegame.rules.board import BOARDS
from cubegame.storage import database, writer
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.storage.reading import read_model
from cubegame.ui.screens.boards.replay import ReplayScreen
from tests.boards import MAIN
from tests.player import Player
from tests.storage.games import (
    STORE,
    assert_same_game,
    attempt_at,
    current_game,
    game_in,
    keep,
    locked,
    make_current,
    new_game,
    own_puzzle,
    play,
    sql,
)
from tests.waiting import PATIENCE

POCKET = BOARDS["cube2"]
SCREENS = [
    "screens.pages.history:HistoryPage",
    "screens.pages.records:RecordsPage",
    "modes.puzzle.my_puzzles:MyPuzzlesPage",
]


def test_a_deleted_game_is_no_longer_its_boards_game(home):
    pocket = new_game(board=POCKET)
    keep(home, pocket, new_game())
    with Library(home) as library:
        library.delete(pocket.card.id)
        assert library.current(POCKET) is None


def test_no_screen_opens_the_store_in_the_frame_loop(home, monkeypatch):
    keep(home, new_game(seed=2), new_game(board=POCKET), new_game())
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    player = Player(home)
    waits, connect, flush = [], sqlite3.connect, type(player.shell.library._writer).flush

    def noting(call, matters):
        def noted(first, *rest, **options):
            if threading.current_thread() is threading.main_thread() and matters(first):
                waits.append((call.__name__, type(player.top).__name__))
            return call(first, *rest, **options)

        return noted

    with locked(home), monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", noting(connect, lambda path: STORE in str(path)))
        patch.setattr(type(player.shell.library._writer), "flush", noting(flush, bool))
        go = player.shell.go
        pages = [partial(go.screen, name) for name in SCREENS]
        for open_screen in [*pages, go.home, go.editor, go.settings, go.boards]:
            open_screen()
            player.wait(1)
            go.play()
        go.task(Daily(player.today))
        player.wait(1)
        player.press("left up right 1")
        go.play()
        go.screen(SCREENS[0])
        player.press("end")
        player.click(f"row{len(player.top.cards) - 1}", "Watch")
        assert isinstance(player.top, ReplayScreen)
        go.play()
        player.click("chip", "cube2", "Continue")
        assert player.state.board is POCKET and player.state.moves
        player.press("left up right down")
    player.quit()
    assert waits == []


@pytest.fixture
def second_step(monkeypatch):
    """Makes any store a large one, whose whole read waits until the event is set."""
    may_read, read = threading.Event(), writer.read_progress
    monkeypatch.setattr(database, "_READ_AT_ONCE", 1)
    monkeypatch.setattr(writer, "read_progress", lambda db: may_read.wait(PATIENCE) and read(db))
    may_read.set()
    return may_read


def test_a_launch_reads_the_games_in_progress_and_then_the_rest(home, second_step):
    past, pocket, cube = new_game(90, seed=2), new_game(board=POCKET), new_game()
    keep(home, past, pocket, cube)
    second_step.clear()
    with Library(home) as library:
        assert library.has_read and library.is_reading and not library.is_complete
        assert library.scorecards() == [cube.card, pocket.card]
        assert library.best(MAIN) == past.state.score
        game = current_game(library)
        assert_same_game(game, cube)
        library.save(play(game, 5))
        library.remember("day", "Friday")
        second_step.set()
        library.wait_until_read()
        assert library.is_complete and library.recall("day") == "Friday"
        assert library.scorecards() == [game.card, pocket.card, past.card]
    assert read_model(home).scorecards() == [game.card, pocket.card, past.card]


def test_damage_that_the_second_step_finds_costs_no_move(home, second_step):
    past = new_game(seed=2)
    keep(home, past, new_game())
    sql(home / STORE, "UPDATE chunks SET codes = x'00' WHERE attempt = ?", past.card.id)
    second_step.clear()
    with Library(home) as library:
        library.save(game := play(current_game(library), 5))
        second_step.set()
        assert library.flush() and "damaged" in library.take_notices()[0]
    model = read_model(home)
    assert_same_game(current_game(model), game)
    assert_same_game(game_in(model, past.card.id), past)


def test_the_first_step_notices_facts_that_have_vanished(home, second_step):
    game = keep(home, new_game(seed=2), new_game())
    ((page,),) = sql(home / STORE, "SELECT rootpage FROM sqlite_master WHERE name = 'facts'")
    with (home / STORE).open("r+b") as file:
        file.seek((page - 1) * 4096 + 3)  # the page's count of rows
        file.write(bytes(2))
    second_step.clear()
    with Library(home) as library:
        found = current_game(library)
        second_step.set()
    assert_same_game(found, game)


@pytest.mark.parametrize("is_large", [False, True])
def test_deleting_one_copy_of_a_game_leaves_the_other(home, request, is_large):
    if is_large:
        request.getfixturevalue("second_step")
    copy, gone = new_game(20), new_game(90)
    copy.card.id = gone.card.family + "0" * 12
    with Library(home) as library:
        library.save(gone)
        library.delete(gone.card.id)
        make_current(library, copy)
    with Library(home) as library:
        library.flush()
        assert_same_game(current_game(library), copy)
        assert len(library.scorecards()) == 2


def test_what_is_worked_out_is_kept_until_an_attempt_in_its_mode_changes():
    def tasks(attempts):
        return [card.task for card, _ in attempts]

    model = Model()
    model.save(attempt_at("puzzle:a"))
    first = model.worked_out("puzzle", tasks)
    model.save(attempt_at("survival:1"))
    assert model.worked_out("puzzle", tasks) is first
    model.save(attempt_at("puzzle:b"))
    assert (first, model.worked_out("puzzle", tasks)) == (["puzzle:a"], ["puzzle:a", "puzzle:b"])


def test_entries_are_one_object_until_one_changes():
    model = Model()
    model.enter("mine", own_puzzle("a"))
    first = model.entries(OwnPuzzle)
    model.remember("other", 1)
    assert model.entries(OwnPuzzle) is first
    model.enter("mine", own_puzzle("b"))
    assert (first["mine"].code, model.entries(OwnPuzzle)["mine"].code) == ("a", "b")


def test_only_scorecards_that_are_not_in_play_count_as_changed():
    model = Model()
    game = make_current(model, new_game())
    before = model.card_changes
    model.save(play(game, 3))
    assert model.card_changes == before
    model.save(new_game())
    assert model.card_changes > before
