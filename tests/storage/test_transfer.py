"""Export and import: what is merged, and what is refused."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cubegame.errors import PlainError
from cubegame.game.game_file import FileInTheWay
from cubegame.game.rating import ratings
from cubegame.game.results import (
    ChallengeTry,
    DailyResult,
    EndlessResult,
    FirstTry,
    MistakeResult,
    OwnPuzzle,
    OwnResult,
    PuzzleResult,
    SurvivalResult,
)
from cubegame.modes.survival import SurvivalSession, run_under_way
from cubegame.rules.board import BOARDS, CUBE
from cubegame.storage import rows
from cubegame.storage.library import Library
from cubegame.storage.reading import read_saved_game, read_store
from cubegame.storage.store import Store
from cubegame.storage.transfer import progress_file
from cubegame.storage.transfer.porter import export_progress, import_progress
from cubegame.storage.transfer.progress import read_progress
from cubegame.storage.transfer.tally import Tally
from tests.boards import MAIN, act
from tests.storage.games import (
    READ_ONLY,
    STORE,
    assert_same_game,
    child,
    contents,
    keep,
    new_game,
    play,
    run_child,
    sql,
)

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST_LINE = b"Cube 2048 progress, version 1\n"
DAY = "2026-03-14"
MISTAKE = MistakeResult("flat4", "2 2" + " 0" * 14, False, True, 2048, "down", 2.0, DAY)


@pytest.fixture
def here(tmp_path):
    return tmp_path / "here"


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


def exported(folder):
    export_progress(folder, path := folder.with_suffix(".cube2048"), replace=True)
    return path


def bring(path, folder):
    """Imports, and checks that a second time changes nothing."""
    tally = import_progress(Store(folder), path).tally
    before = contents(folder)
    assert import_progress(Store(folder), path).tally == Tally()
    assert contents(folder) == before
    read_store(folder, rows.verify)
    return tally


def carry(source, target):
    return bring(exported(source), target)


def stored(folder):
    return read_store(folder, read_progress)


def begun(folder):
    games = stored(folder).games.items()
    return {id: game._replace(revision=0) for id, game in games if game.card.begun}


def lines(folder):
    return sorted(game.line for game in begun(folder).values())


def offer(folder, **results):
    with Library(folder) as library:
        for name, result in results.items():
            library.offer(name, result)


def play_on(folder, game_id, actions, first=None):
    with Library(folder) as library:
        library.make_current(game := library.load(game_id))
        if first:
            game.play(act(first))
        library.save(play(game, actions))
    return game


def test_a_new_computer_gets_everything_and_goes_on_with_the_game(here, there):
    pocket, cube = new_game(30, board=BOARDS["cube2"]), new_game(600, seed=2)
    cube.undo()
    cube.play(act("turn-left"))
    keep(there, new_game(9, seed=3), cube, pocket)
    offer(there, fetch=PuzzleResult(4, 5))
    keep(here, new_game(0))
    assert carry(there, here) == Tally(games=3, puzzles=1, bests=2)
    assert (begun(here), stored(here).results) == (begun(there), stored(there).results)
    assert_same_game(read_saved_game(here)[0], pocket)
    assert_same_game(read_saved_game(here, CUBE)[0], cube)
    assert read_saved_game(here, CUBE)[1] == cube.card.best


def test_the_better_result_wins_and_the_game_in_progress_stays(here, there):
    own, other = keep(here, new_game(5)), keep(there, new_game(80, seed=2))
    offer(here, fetch=PuzzleResult(4, 9), a=EndlessResult(1, DAY, 3, 1))
    offer(there, fetch=PuzzleResult(6, 6), b=EndlessResult(1, DAY, 5, 0))
    carry(there, here)
    carry(here, there)
    assert_same_game(read_saved_game(here)[0], own)
    assert_same_game(read_saved_game(there)[0], other)
    rated = []
    for folder in here, there:
        with Library(folder) as library:
            assert library.results(PuzzleResult) == {"fetch": PuzzleResult(4, 6)}
            assert library.best(MAIN) == other.card.best
            rated.append(ratings(library.results(EndlessResult).values()))
    assert rated[0] == rated[1] and len(rated[0]) == 3


@pytest.mark.parametrize(
    ("own", "other", "standing"),
    [
        (OwnResult(3, 7), OwnResult(5, 5), OwnResult(3, 5)),
        (OwnPuzzle(1, 1, "first"), OwnPuzzle(2, 1, "edited"), OwnPuzzle(2, 1, "edited")),
        (OwnPuzzle(3, 1, ""), OwnPuzzle(2, 1, "edited"), OwnPuzzle(3, 1, "")),
        (FirstTry("0" * 8), FirstTry("1" * 8), FirstTry("1" * 8, 0.5)),
        (ChallengeTry(aid=1), ChallengeTry(finished=True), ChallengeTry(finished=True, aid=1)),
        (MISTAKE, MISTAKE._replace(closed=True), MISTAKE._replace(closed=True)),
    ],
)
def test_both_computers_settle_on_the_same_result(own, other, standing, here, there):
    offer(here, a=own)
    offer(there, a=other)
    carry(here, there)
    carry(there, here)
    assert [*stored(here).results.values()] == [*stored(there).results.values()] == [standing]


def test_what_a_player_would_not_find_is_not_announced(here, there):
    offer(there, a=OwnPuzzle(3, 1, ""), b=OwnPuzzle(2, 1, "kept"), c=SurvivalResult(1, 5.0))
    offer(there, d=MISTAKE, e=MISTAKE._replace(closed=True))
    assert carry(there, here).labels() == ["1 puzzle of your own", "1 mistake to practise"]


def survive(folder, twists):
    """Goes on with the run that is under way, or begins one. Returns its id and moves left."""
    with Library(folder) as library:
        session = SurvivalSession(library, run_under_way(library))
        for _ in range(twists):
            session.play(act("row1-left"))
        session.leave()
    return session.id, session.run.moves_left


def test_a_move_of_survival_is_never_given_back(here, there):
    run, left = survive(here, 2)
    earlier = shutil.copy(exported(here), here.with_name("earlier"))
    bring(earlier, there)
    assert survive(there, 3) == (run, left - 3)
    assert carry(there, here).runs == 1
    assert bring(earlier, here) == Tally()
    assert survive(here, 0) == (run, left - 3)
    with Library(here) as library:
        SurvivalSession(library, run).give_up()
    assert carry(there, here) == Tally()
    carry(here, there)
    assert stored(here).results["survival", run].finished
    assert stored(here).results == stored(there).results


def test_another_run_of_survival_waits_behind_the_one_under_way(here, there):
    own, _ = survive(here, 2), survive(there, 5)
    assert carry(there, here).runs == 1
    assert survive(here, 0) == own


def test_a_past_game_that_went_on_elsewhere_is_brought_up_to_date(here, there):
    game = new_game(20)
    keep(here, game, new_game(3, seed=2))
    earlier = shutil.copy(exported(here), here.with_name("earlier"))
    bring(earlier, there)
    further = play_on(there, game.card.id, 300)
    assert carry(there, here).games == 1
    assert bring(earlier, here) == Tally()
    with Library(here) as library:
        assert len(library.scorecards()) == 2
        assert_same_game(library.load(game.card.id), further)


def test_a_game_played_on_differently_is_kept_both_ways_and_does_not_breed(here, there):
    game = keep(here, new_game(20))
    carry(here, there)
    own = play_on(here, game.card.id, 5, first="row1-left")
    play_on(there, game.card.id, 9, first="row3-right")
    for _ in range(2):
        carry(there, here)
        carry(here, there)
        assert lines(here) == lines(there) and len(lines(here)) == 2
        play_on(there, game.card.id, 4)
    assert_same_game(read_saved_game(here)[0], own)
    assert {each.card.branch_of for each in begun(here).values()} == {None, game.card.id}


def test_an_import_neither_deletes_a_game_nor_brings_a_deleted_one_back(here, there):
    first, second, lost = (new_game(20, seed) for seed in range(3))
    keep(here, first, second, lost, new_game(2, seed=9))
    carry(here, there)
    for folder, game in (here, first), (there, second):
        with Library(folder) as library:
            library.delete(game.card.id)
    Store(here).write(lambda db: rows.write_scorecard_alone(db, lost.card, 0))  # as a repair does
    assert carry(there, here) == Tally(games=1)
    assert [id for id, game in begun(here).items() if game.card.deleted] == [first.card.id]


def attempt(folder, started, moves, finished=True):
    game = new_game(moves, seed=started, origin="daily")
    game.card.started = started
    result = DailyResult(game.card.id, "scramble", finished, moves if finished else None)
    with Library(folder) as library:
        library.save(game)
        library.offer(DAY, result)
    return result


def test_the_earlier_attempt_at_a_day_stands_on_both_computers(here, there):
    attempt(here, started=2000, moves=30)
    first = attempt(there, started=1000, moves=60)
    carry(here, there)
    with Library(here) as library:
        carry(there, here)
        library.refresh()
        assert library.results(DailyResult) == {DAY: first}
    assert stored(here).results == stored(there).results == {("daily", DAY): first}


def test_an_open_attempt_neither_takes_an_ended_one_away_nor_yields_to_a_later(here, there):
    ended = attempt(here, started=2000, moves=30)
    under_way = attempt(there, started=1000, moves=3, finished=False)
    carry(there, here)
    carry(here, there)
    assert [stored(each).results["daily", DAY] for each in (here, there)] == [ended, under_way]


def test_an_open_window_keeps_its_games_and_learns_of_the_new_ones(here, there):
    other = keep(there, new_game(80, seed=2))
    offer(there, run=SurvivalResult(1, 5.0, actions="04"))
    with Library(here) as library:
        library.make_current(own := new_game(0))
        library.hold("run")
        library.offer("run", run := SurvivalResult(1, 5.0))
        library.flush()
        import_progress(Store(here), exported(there))
        library.save(play(own, 3))
        assert library.flush() and not library.take_notices()
        assert library.scorecard(other.card.id) and library.best(MAIN) == other.card.best
        assert library.results(SurvivalResult) == {"run": run}
    assert_same_game(read_saved_game(here)[0], own)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("store-*")), ids=lambda path: path.name)
def test_a_released_store_is_taken_whole_and_left_as_it_is(sample, here, there):
    shutil.copytree(sample, there)
    bring(there / STORE, here)
    assert contents(there) == contents(sample)
    assert (begun(here), stored(here).results) == (begun(there), stored(there).results)
    assert read_store(here, rows.read_bests) == read_store(there, rows.read_bests)
    assert carry(there, here) == bring(there, here) == Tally()


def test_a_store_is_taken_with_its_write_ahead_log(here, there, tmp_path):
    keep(there, new_game())
    with closing(sqlite3.connect(there / STORE, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        rows.write_result(db, ("puzzle", "fetch"), PuzzleResult(4))
        copy = shutil.copytree(there, tmp_path / "copy")
    before = contents(copy)
    assert bring(copy / STORE, here) == Tally(games=1, puzzles=1, bests=1)
    assert contents(copy) == before


def test_a_store_is_taken_from_a_read_only_folder(folder):
    shutil.copy(SAMPLES / "store-v1-played" / STORE, folder)
    imports = """
    import tempfile
    from cubegame.storage.store import Store
    from cubegame.storage.transfer.porter import import_progress
    """
    work = """
    with tempfile.TemporaryDirectory() as home:
        assert import_progress(Store(Path(home)), folder / STORE).tally.games == 7
    end_the_fault()
    """
    run_child(folder, imports + READ_ONLY + work)


def test_a_kill_leaves_the_store_as_it_was(here, there):
    keep(here, new_game())
    keep(there, new_game(700, seed=2))
    exported(there)
    before = stored(here)
    code = """
        from cubegame.storage import rows, store
        from cubegame.storage.transfer.porter import import_progress
        def stop(db, *_):
            db.execute("PRAGMA cache_size = 1")
            db.execute("INSERT INTO facts VALUES ('spill', zeroblob(99999), 0)")
            print("written"); input()
        rows.write_fact = stop
        import_progress(store.Store(folder), folder.with_name("there.cube2048"))
    """
    with child(here, code) as process:
        assert process.stdout.readline() == "written\n"
    assert stored(here) == before


def refusal(path, folder):
    before = contents(folder)
    with pytest.raises(PlainError) as refused:
        import_progress(Store(folder), path)
    assert contents(folder) == before
    return str(refused.value)


def test_a_bad_file_is_refused_with_its_cause(here, there, tmp_path, monkeypatch):
    keep(here, new_game())
    keep(there, new_game(300, seed=2))
    whole, store, path = exported(there).read_bytes(), contents(there)[STORE], tmp_path / "file"
    sql(there / STORE, "PRAGMA user_version = 99")
    sql(tmp_path / "other", "CREATE TABLE notes (text)")
    monkeypatch.setattr(progress_file, "_MAX_BYTES", 2**20)
    for data, cause in [
        (b"", "empty"),
        *((whole[:end], "cut short") for end in (9, 29, 30, 31, 35, 200, -9, -1)),
        *((store[:end], "cut short") for end in (9, 50, 100, 5000, -4096, -1)),
        (whole[:90] + bytes([whole[90] ^ 1]) + whole[91:], "damaged"),
        (whole.replace(b"version 1", b"version 2"), "newer version"),
        (contents(there)[STORE], "newer version"),
        ((SAMPLES / "game-v2.toml").read_bytes(), "neither"),
        ((tmp_path / "other").read_bytes(), "neither"),
        (whole + bytes(2**20), "limit"),
        (store + bytes(2**20), "limit"),
        (FIRST_LINE + gzip.compress(bytes(2**21)), "limit"),
        (FIRST_LINE + gzip.compress(b"[" * 99999), "altered"),
    ]:
        path.write_bytes(data)
        assert cause in refusal(path, here), (len(data), cause)
    assert "no such file" in refusal(tmp_path / "none", here)
    assert "folder" in refusal(tmp_path, here)


def test_nonsense_under_a_right_checksum_is_refused(here, there, tmp_path):
    keep(here, new_game())
    keep(there, new_game(9, seed=2))
    game = json.loads(gzip.decompress(exported(there).read_bytes()[30:]).split(b"\n")[0])
    cards = [{"id": "../x"}, {"played": 1e18}, {"seconds": float("nan")}, {"highest": 3}]
    cards += [{"score": "9"}, {"moves": 400}, {"best": 10**400}, {"origin": 1}, {"deleted": True}]
    moves = [{"line": "aaz"}, {"cursor": 99}, {"detour": "a"}, {"start": [[2], *game["start"][1:]]}]
    results = {
        "daily:yesterday": DailyResult("a", "scramble"),
        "daily:2026-03-14": DailyResult("a", "marathon"),
        "endless:a": EndlessResult(1, DAY, 10**6, 1),
        "puzzle:fetch": PuzzleResult(None),
        "survival:a": SurvivalResult(1, 5.0, cleared=99, finished=True),
        "own_puzzle:../a": OwnPuzzle(1, 1, "code"),
        "own_result:a": OwnResult(0),
        "first_try:a": FirstTry("", 2),
        "mistake:a": MISTAKE._replace(tiles="2 2"),
        "best:cube3:on": PuzzleResult(1),
    }
    for entry in [
        *(game | {"game": game["game"] | change} for change in cards),
        *(game | change for change in moves),
        *({"result": key, "value": each._asdict()} for key, each in results.items()),
        {"fact": "best:cube3:on", "value": "high"},
        {"fact": "remembered:puzzle_progress:fetch", "value": {"of": "a"}},
        7,
    ]:
        (tmp_path / "file").write_bytes(FIRST_LINE + gzip.compress(json.dumps(entry).encode()))
        assert "altered" in refusal(tmp_path / "file", here), entry


def test_an_export_replaces_only_an_earlier_one_of_the_same_progress(here, there, tmp_path):
    with pytest.raises(PlainError, match="no progress"):
        exported(here)
    keep(here, new_game())
    keep(there, new_game(seed=2))
    earlier, notes = exported(here), tmp_path / "notes"
    keep(here, new_game(seed=3))
    assert export_progress(here, earlier).games == 2
    notes.write_text("milk")
    for path, cause in (notes, "something else"), (exported(there), "this computer lacks"):
        before = path.read_bytes()
        with pytest.raises(FileInTheWay, match=cause):
            export_progress(here, path)
        assert path.read_bytes() == before
    with pytest.raises(PlainError, match="kept for the saved games"):
        export_progress(here, here / STORE, replace=True)
