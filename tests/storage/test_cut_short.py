"""A store with no backup is cut short. Every whole page before the cut must be kept."""

import random

import pytest

from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.game.timeline import CHUNK
from cubegame.storage.library import Library
from tests.storage.games import (
    STORE,
    assert_same_game,
    current_game,
    game_in,
    make_current,
    new_game,
    own_puzzle,
    play,
    sql,
)

PAGE = 4096
LONG_FACT = "long " * 2000


def test_moves_that_were_undone_and_played_over_do_not_come_back(home):
    game = new_game(4 * CHUNK)
    with Library(home) as library:
        make_current(library, game)
        library.flush()
        while game.timeline.cursor > CHUNK + 20:
            game.undo()
        library.save(play(game, 3))
    for backup in home.glob("games.backup-*"):
        backup.unlink()
    with (home / STORE).open("ab") as file:
        file.write(b"x")
    with Library(home) as library:
        assert_same_game(current_game(library), game)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A store whose tables and indexes each take several pages, and its contents."""
    folder = tmp_path_factory.mktemp("whole")
    games = [new_game(CHUNK + 5 if seed % 9 == 0 else 6, seed=seed) for seed in range(30)]
    with Library(folder) as library:
        library.remember("long", LONG_FACT)
        for seed, game in enumerate(games):
            make_current(library, game)
            for number in range(seed * 5, seed * 5 + 5):
                library.enter(f"number{number}", own_puzzle(f"code {number}"))
            library.flush()
        puzzles = library.entries(OwnPuzzle)
    return folder / STORE, games, puzzles


def page_end(data, *values):
    """Where the page ends that has a row with these adjacent columns."""
    row = b"".join(value if isinstance(value, bytes) else value.encode() for value in values)
    return (data.rindex(row) // PAGE + 1) * PAGE


def test_every_cut_keeps_the_entries_and_games_before_it(whole, tmp_path):
    store, games, puzzles = whole
    data = store.read_bytes()
    puzzle_ends = {
        key.removeprefix("own_puzzle:"): page_end(data, key, value)
        for key, value in sql(store, "SELECT key, value FROM entries")
    }
    cards = sql(store, "SELECT id, scorecard FROM attempts")
    game_ends = {id: page_end(data, id, card) for id, card in cards}
    for id, checkpoint, codes in sql(store, "SELECT attempt, checkpoint, codes FROM chunks"):
        game_ends[id] = max(game_ends[id], page_end(data, checkpoint, codes))

    cuts = [*range(PAGE, len(data), PAGE), *random.Random(1).sample(range(len(data)), 8)]
    for cut in [*cuts, len(data) - 1]:
        (folder := tmp_path / str(cut)).mkdir()
        (folder / STORE).write_bytes(data[:cut])
        with Library(folder) as library:
            kept = library.entries(OwnPuzzle)
            assert kept.items() <= puzzles.items()
            assert kept.keys() >= {name for name, end in puzzle_ends.items() if end <= cut}, cut
            for game in games:
                if game_ends[game.card.id] <= cut:
                    assert_same_game(game_in(library, game.card.id), game)
            assert library.recall("long") in (None, LONG_FACT)
            assert "no good backup" in library.take_notices()[0]
    assert len(kept) >= len(puzzles) - 1
