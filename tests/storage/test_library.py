import random
import sqlite3
from contextlib import closing

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.records import records_in
from cubegame.game.timeline import CHUNK, Recording, Timeline
from cubegame.rules.state import starting_state
from cubegame.storage.faults import Unreachable
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model, read_saved_game
from cubegame.storage.store import Store
from tests.boards import MAIN, act, board
from tests.storage.games import (
    STORE,
    assert_same_game,
    current_game,
    free_play,
    game_in,
    keep,
    make_current,
    new_game,
    play,
    sql,
)
from tests.waiting import wait_until


def test_a_first_launch_has_nothing_to_say(home):
    with Library(home) as library:
        assert (current_game(library), library.best(MAIN), library.scorecards()) == (None, 0, [])
        make_current(library, new_game())
        assert library.flush() and library.take_notices() == []


@pytest.mark.parametrize("actions", [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK])
def test_a_game_comes_back(home, actions):
    game = keep(home, new_game(actions))
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert library.best(MAIN) == game.state.score


def test_any_folder_name_works(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 игры" / "deeper"
    game = keep(folder, new_game())
    assert_same_game(read_saved_game(folder)[0], game)


def test_undo_redo_and_looking_around_survive_restarts(home):
    rng = random.Random(2)
    twin = new_game(CHUNK + 3)
    keep(home, new_game(CHUNK + 3))
    deeds = [
        lambda game: [game.undo() for _ in range(9)],
        lambda game: game.redo(),
        lambda game: game.play(act("turn-down")),
        lambda game: game.play(act("edge-merges-off")),
        lambda game: play(game, 12),
    ]
    for _ in range(12):
        with Library(home) as library:
            game = current_game(library)
            assert (game.state, game.timeline.actions) == (twin.state, twin.timeline.actions)
            assert game.timeline.can_redo == twin.timeline.can_redo
            for deed in rng.choices(deeds, k=4):
                deed(game)
                deed(twin)
                library.save(game)
                if rng.random() < 0.5:
                    library.flush()


def test_a_move_is_saved_without_being_asked_again(home):
    keep(home, new_game())
    with Library(home) as library:
        game = play(current_game(library), 5)
        library.save(game)
        wait_until(lambda: read_saved_game(home)[0].state == game.state)


def test_a_save_writes_only_the_end_of_a_long_game(home):
    keep(home, new_game(5 * CHUNK + 9))
    sql(home / STORE, "CREATE TABLE written (number)")
    sql(
        home / STORE,
        "CREATE TRIGGER spy AFTER INSERT ON chunks "
        "BEGIN INSERT INTO written VALUES (new.number); END",
    )
    with Library(home) as library:
        library.save(play(current_game(library), 1))
    assert sql(home / STORE, "SELECT number FROM written") == [(5,)]


def test_save_does_not_wait_for_a_locked_store(home):
    keep(home, new_game())
    with Library(home) as library:
        game = play(current_game(library), 5)
        with closing(sqlite3.connect(home / STORE, isolation_level=None)) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            library.save(game)
            assert not library.failing and library.best(MAIN) == game.state.score
        assert library.flush()
    assert_same_game(read_saved_game(home)[0], game)


def test_scores_and_tiles_beyond_64_bits(home):
    game = KeptGame(Timeline(starting_state(2**63 - 1, tiles=board([2**70, 2**70]))), "fresh")
    game.play(act("left"))
    keep(home, play(game, CHUNK))
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert library.best(MAIN) >= 2**71 and library.scorecards()[0].milestones[2**71] == 1


def test_a_past_game_can_be_played_on_and_is_counted_once(home):
    past = new_game(CHUNK + 20)
    keep(home, past, new_game(seed=2))
    with Library(home) as library:
        current = current_game(library)
        for _ in range(2):
            game = game_in(library, past.card.id)
            make_current(library, game)
            library.save(play(game, 10))
            make_current(library, game_in(library, current.card.id))
        assert len(records_in(MAIN, library.scorecards()).games) == 2
    with Library(home) as library:
        assert len(library.scorecards()) == 2
        assert_same_game(game_in(library, past.card.id), game)


def test_a_change_to_the_record_alone_is_saved(home):
    keep(home, new_game())
    with Library(home) as library:
        game = current_game(library)
        game.card.win_told = True
        library.save(game)
    assert read_saved_game(home)[0].card.win_told


def test_best_counts_undone_moves_but_no_set_up_board(home):
    game = new_game(60)
    best = game.state.score
    while game.undo():
        pass
    keep(home, game, new_game(300, origin="set-up"), new_game(0))
    with Library(home) as library:
        assert library.best(MAIN) == best > 0


@pytest.mark.parametrize("saved_first", [True, False])
def test_deleting_keeps_best_and_the_records(home, saved_first):
    gone, current = new_game(300), new_game(10, seed=2)
    with Library(home) as library:
        make_current(library, gone)
        make_current(library, current)
        if saved_first:
            library.flush()
        library.delete(gone.card.id)
        check_deleted(library, gone)
    with Library(home) as library:
        check_deleted(library, gone)
    assert sql(home / STORE, "SELECT DISTINCT attempt FROM chunks") == [(current.card.id,)]


def check_deleted(library, gone):
    assert [card.deleted for card in library.scorecards()] == [False, True]
    assert library.best(MAIN) == records_in(MAIN, library.scorecards()).best == gone.state.score
    assert library.attempt(gone.card.id).recording == Recording()


def test_former_games_are_kept_unless_they_never_had_a_move(home):
    first, undone, last = new_game(30), new_game(0), new_game(10, seed=2)
    undone.play(act("row1-left"))
    undone.undo()
    with Library(home) as library:
        playing = free_play(library)
        for game in (first, new_game(0), undone, new_game(0), last):
            playing.switch_to(game)
            library.flush()
        assert library.scorecards() == [undone.card, last.card, first.card]
        assert game_in(library, undone.card.id).redo()
    assert sql(home / STORE, "SELECT count(DISTINCT attempt) FROM chunks") == [(3,)]


def test_every_save_is_whole_as_undo_and_play_cross_the_borders_of_chunks(home):
    chance, game = random.Random(3), new_game(2 * CHUNK + 5)
    with Library(home) as library:
        make_current(library, game)
        for place in (2 * CHUNK, CHUNK - 1, 2 * CHUNK + 1, CHUNK, 0, CHUNK, CHUNK + 1):
            while game.timeline.cursor > place and game.undo():
                pass
            for actions in (0, max(place - game.timeline.cursor, 0), 1):
                game.play(act(chance.choice(["turn-up", "turn-left"])))
                library.save(play(game, actions))
                library.flush()
                assert read_model(home).attempt(game.card.id) == game.as_attempt()
                chunks = len(game.timeline.recording().checkpoints)
                assert sql(home / STORE, "SELECT count(*) FROM chunks") == [(chunks,)]


def test_a_fact_is_remembered_as_it_was(home):
    lessons = {"done": [1, 2]}
    with Library(home) as library:
        library.remember("lessons", lessons)
        lessons["done"].append(3)
        assert library.recall("lessons") == {"done": [1, 2]}
    with Library(home) as library:
        assert (library.recall("lessons"), library.recall("other")) == ({"done": [1, 2]}, None)


def test_saving_works_again_after_a_commit_that_only_seemed_to_fail(home, monkeypatch):
    write = Store.write

    def failing_late(store, writer):
        write(store, writer)
        raise Unreachable("The disk is full or faulty.")

    with Library(home) as library:
        monkeypatch.setattr(Store, "write", failing_late)
        make_current(library, new_game())
        assert not library.flush()
        assert library.flush() and "works again" in library.take_notices()[-1]
