"""Nothing that was made in the editor is lost, and only the draft on show is being proved."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zlib import crc32

import pytest

from cubegame.coach.proof import Finding, Proof
from cubegame.game.formats.share_code import code_for
from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.modes.puzzle.drafts import Draft
from cubegame.modes.puzzle.editor import Editor
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import Mark, all_puzzles, puzzle_from
from cubegame.rules.board import BOARDS
from cubegame.storage.library import Library
from tests.idle_coach import IdleCoach

SENT = all_puzzles()[9].as_file()


@pytest.fixture
def coach():
    return IdleCoach()


def made(library, coach, *squares, file=None):
    editor = Editor(library, coach, file)
    for square in squares:
        editor.place(square, 32)
    return editor


def kept(library):
    return [Draft.of(each.file) for each in reversed(MyPuzzles(library).all())]


def test_edits_go_into_one_draft_from_visit_to_visit(library, coach):
    (first := made(library, coach, 0, 1)).close()
    editor = made(library, coach, 1, 2, 3, file=first.as_file())
    assert kept(library) == [editor.draft] and editor.draft.tile_count == 3


def test_editing_a_file_keeps_the_draft_and_adds_the_file_once(library, coach):
    (first := made(library, coach, 0, 1)).close()
    for _ in range(2):
        Editor(library, coach, SENT).close()
    assert kept(library) == [first.draft, Draft.of(SENT)]


def test_a_new_draft_or_a_smaller_board_keeps_the_old_one(library, coach):
    editor = made(library, coach, 0, 1, 53)
    whole = editor.draft
    editor.begin_new_draft()
    editor.undo()
    assert kept(library) == [whole]  # an empty one is not worth keeping
    editor.change_to(whole.moved_to(BOARDS["cube2"]))
    assert kept(library) == [whole, editor.draft] and editor.draft.tile_count == 2


def test_an_import_under_the_editor_keeps_both_edits(library, laptop, carry, coach):
    here = made(library, coach, 0)
    carry(library, laptop)
    there = made(laptop, coach, 1, file=here.as_file())
    carry(laptop, library)
    here.place(2, 4)
    here.undo()
    here.redo()
    assert kept(library) == [there.draft, here.draft]


def test_a_sent_puzzle_is_kept_once_with_its_result_and_an_edit_is_a_copy(library, coach):
    mine, puzzle = MyPuzzles(library), puzzle_from(SENT)
    for _ in range(2):
        mine.keep(puzzle)
    session = puzzle.take_up(library)
    for action in puzzle.solution:
        session.play(action)
    editor = made(library, coach, 0, file=SENT)
    assert kept(library) == [Draft.of(SENT), editor.draft]
    assert [each.puzzle.mark(library) for each in mine.all()] == [Mark.UNTRIED, Mark.STARRED]


def test_a_draft_keeps_its_proved_par_until_it_is_changed(library, coach):
    editor, mine = made(library, coach, 0, 1), MyPuzzles(library)
    coach.jobs[-1].run(lambda: Proof(Finding.SOLVED, 1))
    editor.close()
    assert [each.file.par for each in mine.all()] == [1]
    made(library, coach, 2, file=editor.as_file()).close()
    assert [each.file.par for each in mine.all()] == [None]


def test_a_deleted_puzzle_comes_back_by_its_code_but_not_by_an_import(library, laptop, carry):
    MyPuzzles(library).keep(puzzle_from(SENT))
    carry(library, laptop)
    assert kept(laptop) == [Draft.of(SENT)]
    mine = MyPuzzles(laptop)
    mine.remove(*mine.ids())
    carry(library, laptop)
    assert kept(laptop) == []
    mine.keep(puzzle_from(SENT))
    assert kept(laptop) == [Draft.of(SENT)]


def test_a_search_is_cancelled_by_an_edit_and_by_leaving(library, coach):
    editor = made(library, coach, 0, 1, 2)
    assert [job.cancelled for job in coach.jobs] == [True, False]
    editor.close()
    assert coach.jobs[-1].cancelled


def test_a_proof_is_remembered_and_a_failure_is_not(library, coach):
    editor = made(library, coach, 0, 1)
    coach.jobs[-1].run(lambda: 1 / 0)
    assert (editor.solver_failed, editor.proof) == (True, None)
    editor.undo()
    editor.redo()
    coach.jobs[-1].run(lambda: Proof(Finding.SOLVED, 1))
    editor.undo()
    editor.redo()
    assert (editor.solver_failed, editor.as_file().par, len(coach.jobs)) == (False, 1, 2)


def test_the_drafts_of_a_released_store_come_in_the_same_however_often_it_is_migrated(tmp_path):
    fact = "remembered:draft:a", json.dumps({"code": code_for(SENT), "begun": 5.0})
    checksum, found = crc32("\x1f".join(fact).encode()), []
    for home in tmp_path / "one", tmp_path / "two":
        shutil.copytree(Path(__file__).parents[1] / "samples" / "store-v2", home)
        with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
            db.execute("INSERT INTO facts VALUES (?, ?, ?)", (*fact, checksum))
        with Library(home) as library:
            library.flush()
            only, later = kept(library)
            assert (only.tiles[18:21], later) == ((32, 32, 0), Draft.of(SENT))
            found.append(library.entries(OwnPuzzle))
    assert found[0] == found[1]
