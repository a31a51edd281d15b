"""Export and import: what is merged, and what is refused."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from cubegame.cli import main
from cubegame.errors import PlainError
from cubegame.game.contests.challenge import ContestKind, contest_on
from cubegame.game.formats.game_file import FileInTheWay
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KeptMistake, OwnPuzzle, Rival
from cubegame.game.keeping.scorecard import Scorecard, new_id
from cubegame.modes.daily.medals import Medal
from cubegame.modes.daily.results import streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.puzzle.task import Mark, all_puzzles
from cubegame.modes.race import Race
from cubegame.modes.survival import own_run, run_under_way, survival_record
from cubegame.modes.transfer import contents_of
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.storage import rows
from cubegame.storage.library import Library
from cubegame.storage.progress import Progress
from cubegame.storage.reading import read_model, read_saved_game
from cubegame.storage.store import Store
from cubegame.storage.transfer import progress_file
from cubegame.storage.transfer.exporting import export_progress
from cubegame.storage.transfer.portable import portable
from tests.boards import MAIN, act
from tests.storage.computers import bring, carry, exported, imported, play_badly, play_well, stored
from tests.storage.games import (
    READ_ONLY,
    STORE,
    assert_same_game,
    child,
    contents,
    current_game,
    game_in,
    keep,
    make_current,
    new_game,
    play,
    run_child,
    sql,
)

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST_LINE = b"Cube 2048 progress, version 2\n"
DAY = date(2026, 3, 14)
MISTAKE = KeptMistake("flat4", "2 2" + " 0" * 14, False, True, 2048, "down", 2.0, str(DAY))
DRAFT = OwnPuzzle(1.0, "").changed_to("first")
RACE = Race(contest_on(ContestKind.GAME, starting_state(1), 8))


@pytest.fixture
def here(tmp_path):
    return tmp_path / "here"


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


def begun(folder):
    attempts = stored(folder).attempts.items()
    return {
        id: (replace(card, from_elsewhere=False, deleted=False), recording)
        for id, (card, recording) in attempts
        if card.begun
    }


def lines(folder):
    return sorted(recording.line for _, recording in begun(folder).values())


def enter(folder, **entries):
    with Library(folder) as library:
        for name, entry in entries.items():
            library.enter(name, entry)


def play_on(folder, game_id, actions, first=None):
    with Library(folder) as library:
        game = make_current(library, game_in(library, game_id))
        if first:
            game.play(act(first))
        library.save(play(game, actions))
    return game


@contextmanager
def playing(folder, task=None, today=DAY):
    """The task, or else the player's own run of Survival, as a launch takes it up."""
    with Library(folder) as library:
        yield (task or own_run(library)).take_up(library, lambda: today)


def assert_same_moves(found, expected):
    found.card.from_elsewhere = False
    assert_same_game(found, expected)


def test_a_day_won_here_outlives_an_earlier_attempt_given_up_there(here, there):
    with playing(there, Daily(DAY)) as attempt:
        play_badly(attempt, 1).give_up()
    with Library(here) as library:
        for day in (DAY - timedelta(days) for days in (3, 2, 1)):
            library.put(Attempt(Scorecard(task=f"daily:{day}", ended=True, result=40)), None)
    with playing(here, Daily(DAY)) as attempt:
        play_well(attempt)
    carry(there, here)
    carry(here, there)
    for folder in here, there:
        results = daily_results(read_model(folder))
        assert (results[DAY].medal, streak(DAY, results)) == (Medal.GOLD, 4)


def test_a_day_won_there_replaces_a_later_loss_here(here, there):
    with playing(there, Daily(DAY)) as won:
        play_well(won)
    with playing(here, Daily(DAY)) as attempt:
        attempt.give_up()
    carry(there, here)
    assert daily_results(read_model(here))[DAY].moves == won.result
    with playing(here, Daily(DAY)) as shown:
        assert shown.reached_goal


def play_to_round(run, number):
    while len(run.run.rounds) < number:
        assert not play_well(run, 1).finished


@pytest.fixture
def same_runs(monkeypatch):
    monkeypatch.setattr("cubegame.modes.survival.random_seed", lambda: 1)


def test_a_turn_of_the_cube_does_not_hold_back_a_run_that_went_on_there(here, there, same_runs):
    with playing(here) as run:
        play_well(run, 1)
    carry(here, there)
    with playing(there) as further:
        play_to_round(further, 6)
    with playing(here) as run:
        run.play(act("turn-left"))
    assert contents_of(carry(there, here)) == ["1 Survival run"]
    with playing(here) as run:
        assert (run.run.cleared, run.state) == (5, further.state)
        run.give_up()
    assert survival_record(read_model(here)) == (1, 5)


def test_a_blank_run_hides_no_imported_one(here, there, same_runs, monkeypatch):
    with playing(there) as run:
        play_to_round(run, 6)
    monkeypatch.setattr("cubegame.modes.survival.random_seed", lambda: 2)
    with playing(here) as blank:
        blank.play(act("turn-left"))
    carry(there, here)
    assert len(run_under_way(read_model(here)).rounds) == 6
    with playing(here) as taken_up:
        assert taken_up.state == run.state


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_a_challenge_solved_here_outlives_giving_it_up_there(is_a_copy, here, there):
    if is_a_copy:
        with playing(here, RACE) as attempt:
            play_well(attempt, 1)
        carry(here, there)
    with playing(here, RACE) as solved:
        assert play_well(solved).result
    with playing(there, RACE) as attempt:
        attempt.give_up()
    carry(there, here)
    carry(here, there)
    for folder in here, there:
        with playing(folder, RACE) as shown:
            assert shown.result == solved.result


def test_export_typed_for_import_does_not_overwrite_later_progress(home, there, capsys):
    game = keep(home, new_game())
    bring(file := exported(home), there)
    play_on(there, game.card.id, 5)
    export_progress(there, file)
    later = file.read_bytes()
    assert main(["progress", "export", str(file)]) == 1
    assert "this computer lacks" in capsys.readouterr().err and file.read_bytes() == later
    assert main(["progress", "export", "--force", str(file)]) == 0
    assert file.read_bytes() != later


def test_a_new_computer_gets_everything_and_goes_on_with_the_game(here, there):
    pocket, cube = new_game(30, board=BOARDS["cube2"]), new_game(600, seed=2)
    cube.undo()
    cube.play(act("turn-left"))
    keep(there, new_game(9, seed=3), cube, pocket)
    enter(there, a=MISTAKE)
    keep(here, new_game(0))
    assert contents_of(carry(there, here)) == ["3 games", "1 mistake to practise", "2 best scores"]
    assert (begun(here), stored(here).entries) == (begun(there), stored(there).entries)
    assert_same_moves(read_saved_game(here)[0], pocket)
    assert_same_moves(read_saved_game(here, CUBE)[0], cube)
    assert read_saved_game(here, CUBE)[1] == cube.card.best


def test_both_get_every_result_and_keep_their_game_in_progress(here, there):
    own, other = keep(here, new_game(5)), keep(there, new_game(80, seed=2))
    puzzle = all_puzzles()[0]
    for folder in here, there:
        with playing(folder, puzzle) as attempt:
            if folder == here:
                attempt.ask_for_hint()
            for action in puzzle.solution:
                attempt.play(action)
    carry(there, here)
    carry(here, there)
    assert_same_game(read_saved_game(here)[0], own)
    assert_same_game(read_saved_game(there)[0], other)
    for model in map(read_model, (here, there)):
        assert (puzzle.mark(model), model.best(MAIN)) == (Mark.STARRED, other.card.best)


@pytest.mark.parametrize(
    ("own", "other", "standing"),
    [
        (DRAFT, DRAFT.changed_to("edited"), {DRAFT.changed_to("edited")}),
        (DRAFT.changed_to("a"), DRAFT.changed_to("b"), {*map(DRAFT.changed_to, "ab")}),
        (Rival(1.0, "a", "code"), Rival(2.0, "a", "code"), {Rival(2.0, "a", "code")}),
        (
            MISTAKE._replace(played="right", weight=5.0),
            MISTAKE._replace(closed=True),
            {MISTAKE._replace(played="right", weight=5.0, closed=True)},
        ),
    ],
)
def test_both_computers_end_with_the_same_entries(own, other, standing, here, there):
    enter(here, a=own)
    enter(there, a=other)
    for _ in range(2):
        carry(here, there)
        carry(there, here)
    for folder in here, there:
        assert sorted(stored(folder).entries.values()) == sorted(standing)


def test_two_edits_of_one_puzzle_both_reach_a_computer_that_has_the_first(here, there):
    enter(here, **{(id := new_id()): DRAFT})
    enter(there, **{id: DRAFT.changed_to("a"), id[:12] + "0" * 12: DRAFT.changed_to("b")})
    carry(there, here)
    assert sorted(each.code for each in stored(here).entries.values()) == ["a", "b"]


def test_a_deleted_puzzle_stays_deleted_where_that_was_done(here, there):
    enter(here, a=DRAFT.changed_to(""), b=MISTAKE)
    enter(there, a=DRAFT)
    carry(here, there)
    carry(there, here)
    codes = [stored(folder).entries["own_puzzle", "a"].code for folder in (here, there)]
    assert codes == ["", "first"]


def test_what_a_player_would_not_find_is_not_announced(here, there):
    enter(there, a=DRAFT.changed_to(""), b=DRAFT, d=MISTAKE, e=MISTAKE._replace(closed=True))
    with playing(there) as blank:
        blank.play(act("turn-left"))
    assert contents_of(carry(there, here)) == ["1 puzzle of your own", "1 mistake to practise"]


def survive(folder, twists):
    """Goes on with the run that is under way, or begins one. Returns its id and moves left."""
    with playing(folder) as run:
        for _ in range(twists):
            run.play(act("row1-left"))
    return run.card.id, run.run.moves_left


def test_a_move_of_survival_is_never_given_back(here, there):
    run, left = survive(here, 2)
    earlier = shutil.copy(exported(here), here.with_name("earlier"))
    bring(earlier, there)
    assert survive(there, 3) == (run, left - 3)
    assert carry(there, here).attempts.keys() == {run}
    assert not bring(earlier, here)
    assert survive(here, 0) == (run, left - 3)
    with playing(here) as attempt:
        attempt.give_up()
    assert not carry(there, here)
    assert run_under_way(read_model(here)) is None


def test_a_run_given_up_there_stays_in_progress_here_and_on_a_new_computer(here, there, tmp_path):
    run, left = survive(here, 2)
    carry(here, there)
    with playing(there) as attempt:
        attempt.give_up()
    carry(there, here)
    carry(here, new := tmp_path / "new")
    for folder in here, new:
        assert survive(folder, 0) == (run, left)
        assert survival_record(read_model(folder)).runs == 1


def test_another_run_of_survival_waits_behind_the_one_under_way(here, there):
    own, other = survive(here, 2), survive(there, 5)
    carry(there, here)
    assert survive(here, 0) == own
    with playing(here) as attempt:
        attempt.give_up()
    assert survive(here, 0) == other


def test_a_past_game_that_went_on_elsewhere_is_brought_up_to_date(here, there):
    game = new_game(20)
    keep(here, game, new_game(3, seed=2))
    earlier = shutil.copy(exported(here), here.with_name("earlier"))
    bring(earlier, there)
    further = play_on(there, game.card.id, 300)
    assert carry(there, here).attempts.keys() == {game.card.id}
    assert not bring(earlier, here)
    assert len(read_model(here).scorecards()) == 2
    assert game_in(read_model(here), game.card.id).state == further.state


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


def test_importing_a_file_again_does_not_overwrite_what_was_made_of_its_game(here, there):
    game = keep(here, new_game(20))
    carry(here, there)
    play_on(here, game.card.id, 5, first="row1-left")
    play_on(there, game.card.id, 9, first="row3-right")
    [fork] = carry(there, here).attempts
    with Library(here) as library:
        changed = game_in(library, fork)
        for _ in range(3):
            changed.undo()
        changed.play(act("row2-left"))
        library.save(changed)
    carry(there, here)
    assert game_in(read_model(here), fork).state == changed.state


def test_an_import_neither_deletes_a_game_nor_brings_a_deleted_one_back(here, there):
    first, second, lost = (new_game(20, seed) for seed in range(3))
    keep(here, first, second, lost, new_game(2, seed=9))
    carry(here, there)
    for folder, game in (here, first), (there, second):
        with Library(folder) as library:
            library.delete(game.card.id)
    as_repaired = Progress({lost.card.id: Attempt(lost.card)})
    Store(here).write(lambda db: rows.write(db, as_repaired, Progress()))
    assert carry(there, here).attempts.keys() == {lost.card.id}
    without_moves = [id for id, (_, recording) in begun(here).items() if not recording.line]
    assert without_moves == [first.card.id]


def test_of_a_deleted_game_only_the_copy_played_since_comes_back(here, there):
    game = keep(here, new_game(20))
    carry(here, there)
    play_on(there, game.card.id, 0, first="row3-right")
    play_on(here, game.card.id, 0, first="row1-left")
    carry(here, there)
    with Library(here) as library:
        library.delete(game.card.id)
    further = play_on(there, game.card.id, 9)
    [id] = carry(there, here).attempts
    assert game_in(read_model(here), id).state == further.state


def test_an_attempt_under_way_goes_on_beside_one_that_has_ended_there(here, there):
    with playing(there, Daily(DAY)) as ended:
        play_badly(ended, 3).give_up()
    with playing(here, Daily(DAY)) as under_way:
        play_well(under_way, 2)
    carry(there, here)
    with playing(here, Daily(DAY)) as attempt:
        assert attempt.state == under_way.state and play_well(attempt).result
    assert daily_results(read_model(here))[DAY].moves == attempt.result


def test_an_open_window_keeps_its_games_and_learns_of_the_new_ones(here, there):
    other = keep(there, new_game(80, seed=2))
    with Library(here) as library:
        own = make_current(library, new_game(1))
        library.flush()
        imported(exported(there), here)
        library.save(play(own, 3))
        assert library.flush() and not library.take_notices()
        assert library.attempt(other.card.id) and library.best(MAIN) == other.card.best
    assert_same_game(read_saved_game(here)[0], own)


def test_a_fresh_window_takes_up_the_game_that_was_last_played_there(here, there):
    flat = keep(there, new_game(9), new_game(9, board=BOARDS["flat4"]))
    with Library(here) as library:
        make_current(library, new_game(0, board=BOARDS["flat4"]))
        library.flush()
        imported(exported(there), here)
        library.flush()
        assert current_game(library).card.id == flat.card.id


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("store-*")), ids=lambda path: path.name)
def test_a_released_store_is_taken_whole_and_left_as_it_is(sample, here, there):
    shutil.copytree(sample, there)
    bring(there / STORE, here)
    assert contents(there) == contents(sample)
    assert begun(here) == begun(there)
    assert stored(here).entries == portable(stored(there)).entries
    assert read_model(here).best(MAIN) == read_model(there).best(MAIN)
    assert not carry(there, here) and not bring(there, here)


def test_a_store_is_taken_with_its_write_ahead_log(here, there, tmp_path):
    keep(there, new_game())
    with closing(sqlite3.connect(there / STORE, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        rows.write(db, Progress(entries={("mistake", "a"): MISTAKE}), Progress())
        copy = shutil.copytree(there, tmp_path / "copy")
    before = contents(copy)
    assert bring(copy / STORE, here).entries == {("mistake", "a"): MISTAKE}
    assert contents(copy) == before


def test_a_store_is_taken_from_a_read_only_folder(folder):
    shutil.copy(SAMPLES / "store-v1-played" / STORE, folder)
    imports = """
    import tempfile
    from tests.storage.computers import imported
    """
    work = """
    with tempfile.TemporaryDirectory() as home:
        assert len(imported(folder / STORE, Path(home)).attempts) > 7
    end_the_fault()
    """
    run_child(folder, imports + READ_ONLY + work)


def test_a_kill_leaves_the_store_as_it_was(here, there):
    keep(here, new_game())
    keep(there, new_game(700, seed=2))
    exported(there)
    before = stored(here)
    code = """
        from cubegame.storage import rows
        from tests.storage.computers import imported
        def stop(db, *progress, write=rows.write):
            db.execute("PRAGMA cache_size = 1")
            write(db, *progress)
            db.execute("INSERT INTO facts VALUES ('spill', zeroblob(99999), 0)")
            print("written"); input()
        rows.write = stop
        imported(folder.with_name("there.cube2048"), folder)
    """
    with child(here, code) as process:
        assert process.stdout.readline() == "written\n"
    assert stored(here) == before


def refusal(path, folder):
    before = contents(folder)
    with pytest.raises(PlainError) as refused:
        imported(path, folder)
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
        (whole.replace(b"version 2", b"version 3"), "newer version"),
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


def file_of(path, *lines, first_line=FIRST_LINE):
    path.write_bytes(first_line + gzip.compress("\n".join(map(json.dumps, lines)).encode()))
    return path


def test_nonsense_under_a_right_checksum_is_refused(here, there, tmp_path):
    keep(here, new_game())
    keep(there, new_game(9, seed=2))
    game = json.loads(gzip.decompress(exported(there).read_bytes()[30:]).split(b"\n")[0])
    card, turn = game["game"], chr(ord("a") + act("turn-left").byte)
    cards = [{"id": "../x"}, {"played": 1e18}, {"seconds": float("nan")}, {"highest": 3}]
    cards += [{"score": "9"}, {"moves": 400}, {"best": 10**400}, {"origin": 1}]
    cards += [{"notes": {"aid": 99}}, {"notes": {"a": []}}, {"task": "daily:2026-03-14"}]
    moves = [{"line": "aaz"}, {"cursor": 99}, {"detour": "a"}, {"start": [[2], *game["start"][1:]]}]
    moves += [{"start": None}, {"line": game["line"] + turn}]
    rated = {"number": 1, "day": str(DAY), "par": 3, "points": 1}
    outcomes = [
        {"task": "daily:yesterday"},
        {"task": "daily:2026-03-14", "notes": {"coach": "many"}},
        {"task": "endless:a", "notes": rated | {"par": 10**6}},
        {"task": "endless:a", "notes": {"code": "no code"}},
        {"task": "puzzle:fetch", "ended": True, "result": 0},
        {"task": "survival:x"},
    ]
    entries = {
        "own_puzzle:../a": DRAFT,
        "own_puzzle:a": DRAFT._replace(code="\ud800"),
        "rival:a": Rival(1e18, "a", "code"),
        "mistake:a": MISTAKE._replace(tiles="2 2"),
        "best:cube3:on": DRAFT,
    }
    for line in [
        *(game | {"game": card | change} for change in cards),
        *(game | change for change in moves),
        *({"game": card | change} for change in outcomes),
        *({"entry": key, "value": each._asdict()} for key, each in entries.items()),
        {"fact": "best:cube3:on", "value": "high"},
        7,
    ]:
        assert "altered" in refusal(file_of(tmp_path / "file", line), here), line
    task = game | {"game": card | {"task": "race:a"}}
    as_free_play = {"fact": "current:cube3", "value": card["id"]}
    assert "altered" in refusal(file_of(tmp_path / "file", task, as_free_play), here)


def test_nonsense_in_a_file_of_version_1_is_refused(here, tmp_path):
    keep(here, new_game())
    run = {"seed": 1, "started": 5.0, "counts": True, "actions": "04", "finished": True}
    for line in [
        {"result": "daily:yesterday", "value": {"game": "a", "kind": "scramble", "finished": True}},
        {"result": "survival:a", "value": run | {"cleared": 99}},
        {"result": "own_result:a", "value": {"moves": 0}},
        {"result": "own_puzzle:a", "value": {"begun": 1, "code": 7}},
        {"result": "challenge_try:a", "value": {"actions": "ff"}},
        {"fact": "remembered:puzzle_progress:fetch", "value": {"of": "a"}},
    ]:
        file = file_of(tmp_path / "file", line, first_line=b"Cube 2048 progress, version 1\n")
        assert "altered" in refusal(file, here), line


def test_an_export_replaces_only_an_earlier_one_of_the_same_progress(here, there, tmp_path):
    with pytest.raises(PlainError, match="no progress"):
        exported(here)
    keep(here, new_game())
    keep(there, new_game(seed=2))
    earlier, notes = exported(here), tmp_path / "notes"
    keep(here, new_game(seed=3))
    assert len(export_progress(here, earlier).attempts) == 2
    notes.write_text("milk")
    for path, cause in (notes, "something else"), (exported(there), "this computer lacks"):
        before = path.read_bytes()
        with pytest.raises(FileInTheWay, match=cause):
            export_progress(here, path)
        assert path.read_bytes() == before
    with pytest.raises(PlainError, match="kept for the saved games"):
        export_progress(here, here / STORE, replace=True)
