"""Version 2 migrates row for row, and kinds of result from later releases are carried along."""

import shutil
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import pytest

from cubegame.game.results import MistakeResult
from cubegame.storage import rows
from cubegame.storage.library import Library
from cubegame.storage.migrations import VERSION
from tests.storage.games import BACKUPS, STORE, keep, new_game, sql

SAMPLES = Path(__file__).parents[1] / "samples"
MISTAKE = MistakeResult("flat4", "2 2" + " 0" * 14, False, True, 2048, "down", 2.0, "2026-03-14")


def rows_of(path):
    tables = ("games", "chunks", "facts", "results")
    return {(table, *row) for table in tables for row in sql(path, f"SELECT * FROM {table}")}


@pytest.mark.parametrize("name", ["store-v2", "store-v2-played"])
def test_version_2_keeps_every_row_and_a_copy(home, name):
    home.mkdir()
    shutil.copyfile(sample := SAMPLES / name / STORE, home / STORE)
    with Library(home) as library:
        library.offer("a", MISTAKE)
    kept = home / "games.version-2.sqlite3"
    assert rows_of(kept) == rows_of(sample) < rows_of(home / STORE)
    assert [sql(path, "PRAGMA user_version")[0][0] for path in (kept, home / STORE)] == [2, VERSION]
    with Library(home) as library:
        assert library.results(MistakeResult) == {"a": MISTAKE}


def test_an_unknown_kind_of_result_outlives_saving_and_a_repair(home):
    keep(home, new_game())
    with closing(connect(home / STORE, isolation_level=None)) as db:
        rows.put(db, "results", "race:1", '{"laps":3}')
    keep(home, new_game(seed=2))
    for backup in BACKUPS:
        (home / backup).unlink(missing_ok=True)
    sql(home / STORE, "UPDATE facts SET checksum = 0 WHERE key = 'lineage'")
    with Library(home) as library:
        assert "no good backup" in library.take_notices()[0]
    assert sql(home / STORE, "SELECT key, value FROM results") == [("race:1", '{"laps":3}')]


def test_two_windows_settle_a_mistake_alike_in_either_order():
    solved = MISTAKE._replace(seen="2026-03-16", closed=True)
    worse = MISTAKE._replace(played="up", weight=5.0)
    expected = worse._replace(seen="2026-03-16", closed=True)
    assert solved.settle(worse) == worse.settle(solved) == expected.settle(solved) == expected
