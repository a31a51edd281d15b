"""Every older store becomes one of today's version at the first save, and holds what it did."""

import shutil
from pathlib import Path

import pytest

from cubegame.storage.database import VERSION
from cubegame.storage.library import Library
from tests.storage.computers import stored
from tests.storage.games import STORE, sql

SAMPLES = Path(__file__).parents[1] / "samples"


def rows_of(path):
    tables = ("games", "chunks", "facts", "results")
    return {(table, *row) for table in tables for row in sql(path, f"SELECT * FROM {table}")}


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("store-v[23]*")), ids=lambda path: path.name)
def test_the_first_save_keeps_everything_and_a_copy(home, sample):
    home.mkdir()
    shutil.copyfile(sample / STORE, home / STORE)
    expected, [(version,)] = stored(home), sql(home / STORE, "PRAGMA user_version")
    with Library(home) as library:
        library.remember("touched", True)
    expected.facts["touched"] = True
    assert stored(home) == expected
    assert sql(home / STORE, "PRAGMA user_version") == [(VERSION,)]
    assert rows_of(home / f"games.version-{version}.sqlite3") == rows_of(sample / STORE)
