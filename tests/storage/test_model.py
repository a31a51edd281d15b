"""The store in memory: what is read when, and that the frame loop never goes to the file."""

import sqlite3
import threading

import pytest

from cubegame.game.results import DailyResult, PuzzleResult
from cubegame.rules.board import BOARDS
from cubegame.storage import database, refresher, rows
from cubegame.storage.library import Library
from tests.player import Player
from tests.storage.games import STORE, assert_same_game, keep, locked, new_game, play
from tests.waiting import wait_until

POCKET = BOARDS["cube2"]
SCREENS = ["records", "past_games", "puzzles", "calendar", "endless", "editor", "boards"]


@pytest.fixture
def rows_read(monkeypatch):
    """The ids of the games whose rows are parsed."""
    parsed, game_row = [], rows.game_row
    monkeypatch.setattr(rows, "game_row", lambda row: parsed.append(row[0]) or game_row(row))
    return parsed


def many_games(home):
    games = [new_game(12, seed=seed) for seed in range(3 * refresher.LAUNCH_ROWS)]
    keep(home, *games)
    return games


def test_a_launch_reads_the_newest_rows_and_a_job_the_rest(home, rows_read, monkeypatch):
    games = many_games(home)
    rows_read.clear()
    monkeypatch.setattr(refresher, "REFRESH_SECONDS", 0.01)
    with Library(home) as library:
        assert len(set(rows_read)) == refresher.LAUNCH_ROWS and not library.is_complete
        assert_same_game(library.resume(), games[-1])
        wait_until(lambda: library.take_notices() or library.is_complete)
        assert {card.id for card in library.scorecards()} == {game.card.id for game in games}


def test_a_launch_has_the_daily_attempt_that_was_on_screen_however_old(home):
    attempt = new_game(origin="daily")
    with Library(home) as library:
        library.save(attempt)
        library.offer("2026-03-01", DailyResult(attempt.card.id, "scramble"))
        library.remember("daily_on_screen", "2026-03-01")
        library.flush()
        for number in range(2 * refresher.LAUNCH_ROWS):
            library.offer(str(number), PuzzleResult(1))
    with Library(home) as library, locked(home):
        assert library.results(DailyResult)["2026-03-01"].game == attempt.card.id
        assert_same_game(library.load(attempt.card.id), attempt)


def test_a_refresh_reads_only_what_was_written_since(home, rows_read):
    games = many_games(home)
    with Library(home) as first, Library(home) as second:
        first.resume()
        first.refresh()
        second.make_current(played := play(second.load(games[0].card.id), 5))
        second.flush()
        second.close()
        rows_read.clear()
        before = first.changes
        first.refresh()
        assert rows_read == [played.card.id] and first.changes > before
        assert first.scorecards()[0] == played.card


def test_a_game_in_memory_gives_way_to_another_windows_moves_and_deletion(home):
    past = new_game(seed=2)
    keep(home, past, new_game())
    with Library(home) as first, Library(home) as second:
        first.load(past.card.id)
        assert first.fetch(past.card.id).done
        second.save(played := play(second.load(past.card.id), 5))
        second.flush()
        first.refresh()
        assert_same_game(first.fetch(past.card.id).wait(10), played)
        second.delete(past.card.id)
        second.flush()
        first.refresh()
        assert first.scorecard(past.card.id).deleted


def test_a_deleted_game_is_no_longer_its_boards_game(home):
    pocket = new_game(board=POCKET)
    keep(home, pocket, new_game())
    with Library(home) as library:
        library.delete(pocket.card.id)
        assert POCKET not in library.current_cards() and library.resume(POCKET) is None


def test_a_read_that_began_before_a_save_does_not_undo_it(home, monkeypatch):
    with Library(home) as library:
        library.remember("day", "Monday")
        library.flush()
        merge = library._model.merge

        def late(*arguments):
            library.remember("day", "Friday")
            library._writer.flush()
            merge(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(library._model, "merge", late)
            library.refresh()
        assert library.recall("day") == "Friday"


def test_results_are_one_object_until_one_changes(home):
    with Library(home) as library:
        library.offer("fetch", PuzzleResult(3))
        results = library.results(PuzzleResult)
        library.offer("fetch", PuzzleResult(4))
        library.flush()
        assert library.results(PuzzleResult) is results
        library.offer("fetch", PuzzleResult(2))
        assert (results, library.results(PuzzleResult)) == (
            {"fetch": (3, None)},
            {"fetch": (2, None)},
        )


def test_a_lock_is_let_go_only_after_the_last_moves_are_written(home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    keep(home, new_game())
    with Library(home) as first, Library(home) as second:
        first.hold("attempt")
        with locked(home):
            first.save(game := new_game(origin="daily"))
            first.offer("2026-12-25", DailyResult(game.card.id, "scramble"))
            first.let_go("attempt")
            assert not first.flush() and not second._locks.hold("attempt")
        assert first.flush()
        second.hold("attempt")
        second.refresh()
        with locked(home):
            assert_same_game(second.load(game.card.id), game)


def test_no_screen_opens_the_store_in_the_frame_loop(home, monkeypatch):
    keep(home, new_game(seed=2), new_game(board=POCKET), new_game())
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(refresher, "REFRESH_SECONDS", 0.01)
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
        for name in [
            "records",
            "past_games",
            "puzzles",
            "calendar",
            "endless",
            "editor",
            "settings",
            "boards",
        ]:
            getattr(go, name)()
            player.wait(1)
            go.play()
        go.daily(player.today)
        player.wait(1)
        player.press("left up right 1")
        go.play()
        go.past_games()
        player.press("end")
        player.click(f"row{len(player.top.cards) - 1}", "Watch")
        player.wait_for(lambda: "locked the file" in player.text() and not player.top._wanted)
        go.play()
        player.click("chip", "cube2", "Continue")
        assert player.state.board is POCKET and player.state.moves
        player.press("left up right down")
    player.quit()
    assert waits == []
