import random
import shutil

import pytest

from cubegame.game.timeline import CHUNK, Recording
from cubegame.storage.crash_reports import take_notices_left
from cubegame.storage.library import Library
from cubegame.storage.reading import read_saved_game
from tests.boards import MAIN
from tests.storage.games import (
    BACKUPS,
    STORE,
    assert_same_game,
    attempt_at,
    contents,
    current_game,
    delete_all,
    game_in,
    keep,
    make_current,
    new_game,
    play,
    sql,
)
from tests.waiting import wait_until

DAMAGE = {
    "empty": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut at a page": lambda data: data[:8192],
    "one byte short": lambda data: data[:-1],
    "zeroed": lambda data: bytes(len(data)),
    "noise after the first page": lambda data: (
        data[:4096] + random.Random(1).randbytes(len(data) - 4096)
    ),
    "a changed score": lambda data: data.replace(b'"score":', b'"scorE":'),
    "a changed schema": lambda data: data.replace(b"CREATE TABLE facts", b"CREATE \xffABLE facts"),
    "a renamed column": lambda data: data.replace(b"facts (key", b"facts (kex"),
    "a garbled header": lambda data: b"X" + data[1:],
    "text": lambda data: b"shopping list\n" * 99,
}
INDEX_PAGE = "SELECT rootpage FROM sqlite_master WHERE type = 'index' AND tbl_name = ?"


def set_aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("games.damaged-*"))]


def spoil_moves(folder, game):
    sql(folder / STORE, "UPDATE chunks SET codes = x'00' WHERE attempt = ?", game.card.id)


def keep_without_backup(folder, *games):
    backups = {name: data for name, data in contents(folder).items() if name in BACKUPS}
    keep(folder, *games)
    for name in BACKUPS:
        (folder / name).unlink(missing_ok=True)
    for name, data in backups.items():
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_loads(home, damage):
    past = new_game(seed=2)
    game = keep(home, past, new_game(2 * CHUNK))
    damaged = DAMAGE[damage]((home / STORE).read_bytes())
    (home / STORE).write_bytes(damaged)
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert_same_game(game_in(library, past.card.id), past)
        assert library.best(MAIN) == game.state.score
        (notice,) = library.take_notices()
        assert "damaged" in notice and "backup of" in notice
        assert next(home.glob("games.damaged-*")).name in notice
    assert set_aside(home) == [damaged]


def test_a_missing_store_is_restored(home):
    game = keep(home, new_game())
    (home / STORE).unlink()
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert "missing" in library.take_notices()[0]


def test_the_older_backup_serves_when_the_newer_is_damaged_too(home):
    older = keep(home, new_game())
    keep(home, new_game(seed=2))
    for name in (STORE, BACKUPS[0]):
        (home / name).write_bytes(b"")
    with Library(home) as library:
        assert_same_game(current_game(library), older)


def test_with_no_backup_play_starts_afresh_and_no_wreck_is_overwritten(home):
    home.mkdir()
    for wreck in (b"first", b"second"):
        (home / STORE).write_bytes(wreck)
        with Library(home) as library:
            assert current_game(library) is None
            assert "no good backup" in library.take_notices()[0]
    assert set_aside(home) == [b"first", b"second"]
    assert keep(home, new_game()).state == read_saved_game(home)[0].state


def test_sound_games_newer_than_the_backup_are_salvaged(home):
    backed_up, lost, current = new_game(30), new_game(300, seed=2), new_game(40, seed=3)
    keep(home, backed_up)
    keep_without_backup(home, lost, current)
    spoil_moves(home, backed_up)
    spoil_moves(home, lost)
    with Library(home) as library:
        assert_same_game(game_in(library, backed_up.card.id), backed_up)
        assert_same_game(current_game(library), current)
        assert library.best(MAIN) == lost.state.score
        assert library.attempt(lost.card.id) == (lost.card, Recording())


def test_a_store_cut_short_gives_up_the_games_before_the_cut(home):
    keep(home, new_game(0))
    early = new_game(30)
    keep_without_backup(home, early, new_game(30 * CHUNK, seed=2))
    (home / STORE).write_bytes((home / STORE).read_bytes()[:-4096])
    with Library(home) as library:
        assert_same_game(game_in(library, early.card.id), early)


@pytest.mark.parametrize(
    "mishap", [lambda folder: (folder / STORE).write_bytes(b"oops"), delete_all]
)
def test_the_current_game_outlives_its_store(home, mishap):
    keep(home, new_game(CHUNK))
    with Library(home) as library:
        game = play(current_game(library), 2 * CHUNK)
        library.save(game)
        library.flush()
        mishap(home)
        library.save(play(game, 1))
    saved, best = read_saved_game(home)
    assert_same_game(saved, game)
    assert best == game.state.score


def test_a_first_backup_is_made_while_the_window_is_open(home):
    with Library(home) as library:
        make_current(library, new_game())
        wait_until((home / BACKUPS[0]).exists)


def test_no_flipped_byte_loads_a_wrong_game_or_stops_saving(home, tmp_path):
    past = new_game(seed=2)
    game = keep(home, past, new_game(CHUNK + 9))
    data = (home / STORE).read_bytes()
    in_use = [offset for offset in range(100, len(data)) if data[offset]]
    index_entries = [
        data.index(key.encode(), (page - 1) * 4096)
        for table, key in (("attempts", past.card.id), ("facts", "current:cube3"))
        for (page,) in sql(home / STORE, INDEX_PAGE, table)
    ]
    for offset in [16, 19, 28, 47, 68, *index_entries, *random.Random(4).sample(in_use, 25)]:
        folder = shutil.copytree(home, tmp_path / str(offset))
        (folder / STORE).write_bytes(
            data[:offset] + bytes([data[offset] ^ 0x55]) + data[offset + 1 :]
        )
        with Library(folder) as library:
            assert_same_game(current_game(library), game)
            assert_same_game(game_in(library, past.card.id), past)
            assert library.best(MAIN) == game.state.score
            make_current(library, new_game())
        assert not library.failing, offset


@pytest.mark.parametrize("newer", [STORE, BACKUPS[0]])
def test_a_newer_version_is_left_untouched_and_play_goes_on_in_memory(home, newer):
    keep(home, new_game())
    sql(home / newer, "PRAGMA user_version = 99")
    if newer != STORE:
        (home / STORE).unlink()
    before = contents(home)
    with Library(home) as library:
        assert current_game(library) is None and library.failing
        first, second = new_game(seed=2), new_game(seed=3)
        make_current(library, first)
        make_current(library, second)
        assert not library.flush()
        assert library.scorecards() == [second.card, first.card]
        assert_same_game(game_in(library, first.card.id), first)
        (notice,) = library.take_notices()
        assert "newer version" in notice
    assert contents(home) == before


def test_damage_during_play_never_reaches_a_backup_and_is_mended_from_memory(home):
    past = new_game(seed=2)
    keep(home, past, new_game())
    good_backup = (home / BACKUPS[0]).read_bytes()
    with Library(home) as library:
        game = current_game(library)
        library.save(play(game, 2 * CHUNK))
        library.flush()
        spoil_moves(home, past)
        spoil_moves(home, game)
        library.save(play(game, 9))
        assert library.flush() and library.take_notices() == []
    assert (home / BACKUPS[0]).read_bytes() == good_backup and len(set_aside(home)) == 1
    assert "damaged" in take_notices_left(home)[0]
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert_same_game(game_in(library, past.card.id), past)
        assert len(library.scorecards()) == 2 and library.take_notices() == []


def test_facts_are_not_salvaged_as_entries(home):
    game = keep(home, new_game())
    ((page,),) = sql(home / STORE, "SELECT rootpage FROM sqlite_master WHERE name = 'facts'")
    data = bytearray((home / STORE).read_bytes())
    data[data.index(b"CREATE TABLE entries") - 1] = page
    (home / STORE).write_bytes(data)
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert "damaged" in library.take_notices()[0]


def test_a_result_outlives_its_moves(home):
    game = attempt_at("daily:2026-12-25")
    with Library(home) as library:
        library.save(game)
    game.card.ended, game.card.result = True, 20
    keep_without_backup(home, game, new_game())
    spoil_moves(home, game)
    with Library(home) as library:
        assert [card for card, _ in library.attempts_in("daily")] == [game.card]


def test_a_repair_brings_back_no_deleted_game_and_no_older_fact(home):
    gone = new_game(seed=2)
    keep(home, gone, new_game())
    with Library(home) as library:
        library.delete(gone.card.id)
        blank = make_current(library, new_game(0))
        library.flush()
        (home / STORE).write_bytes(b"oops")
        library.flush()
    with Library(home) as library:
        assert library.attempt(gone.card.id).card.deleted
        assert_same_game(current_game(library), blank)
