"""A version 1 store, played through the released game's own screens. Never regenerate it."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.cli import main
from cubegame.game.keeping.records import records_in
from cubegame.game.keeping.scorecard import Category
from cubegame.modes.daily.results import streak
from cubegame.modes.daily.task import daily_results
from cubegame.modes.puzzle.task import Puzzle
from cubegame.rules.board import CUBE
from cubegame.storage.database import VERSION
from cubegame.storage.library import Library
from tests.storage.games import (
    BACKUPS,
    READ_ONLY,
    STORE,
    child,
    contents,
    current_game,
    game_in,
    keep,
    new_game,
    run_child,
    sql,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v1-played"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))
KEPT = "games.version-1.sqlite3"


@pytest.fixture
def old(home):
    home.mkdir()
    shutil.copyfile(SAMPLE / STORE, home / STORE)
    return home


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def rows_of(path):
    return [sql(path, f"SELECT * FROM {table}") for table in ("games", "chunks", "facts")]


def assert_whole(library):
    cards = library.scorecards()
    assert current_game(library).card.id == EXPECTED["current"]
    assert current_game(library).timeline.can_redo
    assert {card.id for card in cards} == set(EXPECTED["games"])
    for card in cards:
        state = game_in(library, card.id).state
        found = {"moves": state.moves, "score": state.score, "tiles": list(state.tiles)}
        assert found == EXPECTED["games"][card.id]
        assert (card.board, card.seconds, card.first_help) == (CUBE, None, None)
    for rule, expected in EXPECTED["records"].items():
        category = Category(CUBE, rule == "on")
        games, best, highest, fewest_moves, least_seconds = records_in(category, cards)
        assert json.loads(json.dumps([len(games), best, highest, fewest_moves])) == [
            *expected.values()
        ]
        assert (library.best(category), least_seconds) == (best, {})
    solved = Puzzle.report(library).fields["puzzles"]
    assert {id: (*each.values(),) for id, each in solved.items()} == {
        "mind-the-gap": (1, 1),
        "three-is-a-crowd": (4, 4),
    }
    days = daily_results(library)
    assert {str(day): (each.kind, each.moves, each.coach) for day, each in days.items()} == {
        "2026-12-22": ("sprint", 126, 124),
        "2026-12-23": ("sprint", 123, 126),
    }
    assert streak(date(2026, 12, 24), days) == 2


def migrate(home):
    with Library(home) as library:
        library.remember("touched", True)
        assert library.flush()


def test_it_is_whole_before_and_after_the_first_save(old):
    with Library(old) as library:
        assert_whole(library)
        assert version(old / STORE) == 1
        library.remember("touched", True)
        assert library.flush() and version(old / STORE) == VERSION
        assert_whole(library)
    assert library.take_notices() == []


def test_the_unfinished_sprint_is_a_past_game(old):
    with Library(old) as library:
        sprints = [card for card in library.scorecards() if card.origin == "daily"]
        assert {(card.task, card.goal) for card in sprints} == {("", 256)}
        assert 128 in [max(game_in(library, card.id).state.tiles) for card in sprints]
        assert not library.recall("on_screen")


def test_the_old_file_is_kept_for_good(old):
    for seed in range(4):
        keep(old, new_game(seed=seed))
    assert [path.name for path in old.glob("games.version-*")] == [KEPT]
    assert (version(old / KEPT), rows_of(old / KEPT)) == (1, rows_of(SAMPLE / STORE))

    shutil.copyfile(SAMPLE.with_name("store-v1") / STORE, old / STORE)
    migrate(old)
    assert rows_of(old / KEPT) == rows_of(SAMPLE / STORE)
    assert version(old / "games.version-1-2.sqlite3") == 1


def test_a_migrated_store_has_the_tables_of_a_new_one(old, tmp_path):
    migrate(old)
    migrate(tmp_path / "new")
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c ORDER BY 1, 2"
    assert sql(old / STORE, columns) == sql(tmp_path / "new" / STORE, columns)


# Dies as the migration is about to run its n-th statement. A tiny cache spills pages early.
DYING = """
    import itertools, sqlite3
    library, connect, count = Library(folder), sqlite3.connect, itertools.count()
    def dying(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(lambda _: next(count) == {statement} and os._exit(9))
        return db
    sqlite3.connect = dying
    library.remember("touched", True)
    library.flush()
    os._exit(0)
"""


def test_a_kill_at_any_moment_of_it_loses_nothing(old, tmp_path):
    versions = set()
    for statement in range(0, 1000, 12):
        home = shutil.copytree(old, tmp_path / str(statement))
        with child(home, DYING.format(statement=statement)) as process:
            if process.wait(60) == 0:
                break
        with Library(home) as library:
            assert_whole(library)
        versions.add(version(home / STORE))
        migrate(home)
        assert [rows_of(path) for path in home.glob("games.v*")] == [rows_of(SAMPLE / STORE)]
    assert versions == {1, VERSION}


@pytest.mark.parametrize("store", ["missing", "wrecked", "wrecked after migrating"])
def test_a_version_1_backup_restores(old, store):
    if store == "wrecked after migrating":
        migrate(old)
    shutil.copyfile(SAMPLE / STORE, old / BACKUPS[0])
    (old / STORE).unlink() if store == "missing" else (old / STORE).write_bytes(b"wreck")
    with Library(old) as library:
        assert_whole(library)
        assert "backup of" in library.take_notices()[0]


def test_a_damaged_version_1_store_with_no_backup_is_salvaged(old):
    sql(old / STORE, "UPDATE facts SET checksum = 0 WHERE key LIKE '%edge_merges_setting'")
    with Library(old) as library:
        assert_whole(library)
        assert "no good backup" in library.take_notices()[0]


def test_the_commands_that_read_leave_it_unchanged(old, capsys):
    before = contents(old)
    for command in ("export -", "hint", "records", "show", "show --json", "records --json"):
        assert main(command.split()) == 0
    *_, shown, records = map(str, capsys.readouterr().out.splitlines())
    assert json.loads(shown)["best"] == EXPECTED["best"]
    records = json.loads(records)
    for row, (rule, expected) in zip(records["boards"], EXPECTED["records"].items(), strict=True):
        assert row.items() >= (expected | {"board": "cube3", "edge_merges": rule == "on"}).items()
    assert {day: each["moves"] for day, each in records["daily"].items()} == {
        "2026-12-22": 126,
        "2026-12-23": 123,
    }
    assert records["puzzles"]["mind-the-gap"]["moves"] == 1
    assert contents(old) == before


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_it_reads_in_a_read_only_folder_and_migrates_when_it_can(folder):
    shutil.copyfile(SAMPLE / STORE, folder / STORE)
    loading = "\n    from tests.storage.test_migration import *"
    code = """
    assert read_saved_game(folder)[1] == EXPECTED["best"]
    with Library(folder) as library:
        assert_whole(library)
        library.remember("touched", True)
        assert not library.flush()
        end_the_fault()
        assert library.flush()
        assert_whole(library)
    """
    run_child(folder, loading + READ_ONLY + code)
    assert version(folder / STORE) == VERSION
