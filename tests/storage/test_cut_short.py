"""A store with no backup is cut short. All that lies whole before the cut must be kept."""

import json
import random

import pytest

from cubegame.game.results import PuzzleResult
from cubegame.game.timeline import CHUNK
from cubegame.storage.library import Library
from cubegame.storage.pages import surviving_rows
from cubegame.storage.rows import is_whole
from tests.storage.games import STORE, assert_same_game, new_game, play, sql

PAGE = 4096
LONG_FACT = "long " * 2000


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The bytes of a store whose tables and indexes each take several pages, and its contents."""
    folder = tmp_path_factory.mktemp("whole")
    games = [new_game(CHUNK + 5 if seed % 9 == 0 else 6, seed=seed) for seed in range(30)]
    with Library(folder) as library:
        library.remember("long", LONG_FACT)
        for seed, game in enumerate(games):
            library.make_current(game)
            for number in range(seed * 10, seed * 10 + 10):
                library.offer(f"puzzle-number-{number}", PuzzleResult(number + 1))
            library.flush()
        results = library.results(PuzzleResult)
    return folder / STORE, games, results


def end_of(data, *values):
    """Where a row with these adjacent columns ends at the latest; a checksum has up to 6 bytes."""
    row = b"".join(value if isinstance(value, bytes) else value.encode() for value in values)
    return min(data.rindex(row) + len(row) + 6, (data.rindex(row) // PAGE + 1) * PAGE)


def test_every_cut_keeps_the_results_and_games_before_it(whole, tmp_path):
    store, games, results = whole
    data = store.read_bytes()
    result_ends = {
        key.removeprefix("puzzle:"): end_of(data, key, value)
        for key, value in sql(store, "SELECT key, value FROM results")
    }
    game_ends = {
        game_id: -(-end_of(data, game_id, card) // PAGE) * PAGE
        for game_id, card in sql(store, "SELECT id, scorecard FROM games")
    }
    for game_id, checkpoint, codes in sql(store, "SELECT game, checkpoint, codes FROM chunks"):
        game_ends[game_id] = max(game_ends[game_id], end_of(data, checkpoint, codes))

    cuts = [*range(PAGE, len(data), PAGE), *random.Random(1).sample(range(len(data)), 8)]
    for cut in [*cuts, len(data) - 1]:
        (folder := tmp_path / str(cut)).mkdir()
        (folder / STORE).write_bytes(data[:cut])
        with Library(folder) as library:
            library.refresh()
            kept = library.results(PuzzleResult)
            assert kept.items() <= results.items()
            assert kept.keys() >= {name for name, end in result_ends.items() if end <= cut}, cut
            for game in games:
                if game_ends[game.card.id] <= cut:
                    assert_same_game(library.load(game.card.id), game)
            assert library.recall("long") in (None, LONG_FACT)
            assert "no good backup" in library.take_notices()[0]
    assert len(kept) >= len(results) - 1


def test_the_pages_give_the_rows_that_sqlite_gives(whole):
    store = whole[0]
    tables = ("games", "chunks", "facts", "results")
    stored = {row for table in tables for row in sql(store, f"SELECT * FROM {table}")}
    found = set(surviving_rows(store.read_bytes()))
    assert found == stored and json.dumps(LONG_FACT) in {row[1] for row in found}


def test_moves_that_were_undone_and_played_over_do_not_come_back(home):
    game = new_game(14 * CHUNK)
    with Library(home) as library:
        library.make_current(game)
        library.flush()
        while game.timeline.cursor > CHUNK + 20:
            game.undo()
        library.save(play(game, 3))
    for backup in home.glob("games.backup-*"):
        backup.unlink()
    with (home / STORE).open("ab") as file:
        file.write(b"x")
    with Library(home) as library:
        assert_same_game(library.resume(), game)


def test_noise_is_no_row():
    chance = random.Random(1)
    pages = [b"\r" + chance.randbytes(PAGE - 1) for _ in range(5)]
    assert not [row for row in surviving_rows(b"".join(pages)) if row and is_whole(row)]
