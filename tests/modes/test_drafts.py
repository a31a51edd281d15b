"""Nothing that was made in the editor is lost, and only the draft on show is being proved."""

import pytest

from cubegame.coach.proof import Finding, Proof
from cubegame.game.share_code import code_for
from cubegame.modes.drafts import Draft, Drafts
from cubegame.modes.editor import Editor
from cubegame.modes.puzzles import all_puzzles
from cubegame.rules.board import BOARDS
from tests.idle_coach import IdleCoach

SENT = all_puzzles()[9].as_file()


@pytest.fixture
def coach():
    return IdleCoach()


def made(library, coach, *squares):
    editor = Editor(library, coach)
    for square in squares:
        editor.place(square, 32)
    return editor


def kept(library):
    drafts = Drafts(library)
    return [drafts.get(id) for id in drafts.ids()]


def test_edits_go_into_one_draft_from_visit_to_visit(library, coach):
    made(library, coach, 0, 1).close()
    editor = made(library, coach, 1, 2, 3)
    assert kept(library) == [editor.draft] and editor.draft.tile_count == 3


def test_editing_a_file_keeps_the_draft_and_adds_the_file_once(library, coach):
    (first := made(library, coach, 0, 1)).close()
    for _ in range(2):
        Editor(library, coach, SENT).close()
    assert kept(library) == [first.draft, Draft.of(SENT)]
    editor = Editor(library, coach)
    assert (editor.draft, editor.place_among_drafts()) == (Draft.of(SENT), (2, 2))
    editor.open_earlier_draft()
    assert editor.draft == first.draft
    editor.open_earlier_draft()
    assert editor.draft == Draft.of(SENT)


def test_a_new_draft_or_a_smaller_board_keeps_the_old_one(library, coach):
    editor = made(library, coach, 0, 1, 53)
    whole = editor.draft
    editor.begin_new_draft()
    editor.undo()
    assert kept(library) == [whole]  # an empty one is not worth keeping
    editor.change_to(whole.moved_to(BOARDS["cube2"]))
    assert kept(library) == [whole, editor.draft] and editor.draft.tile_count == 2


@pytest.mark.parametrize("closes_first", [False, True])
def test_two_windows_on_one_draft_each_keep_their_own(
    library, other, catch_up, coach, closes_first
):
    here = made(library, coach, 0)
    catch_up()
    there = Editor(other, coach)
    here.place(1, 2)
    if closes_first:
        here.close()
    catch_up()
    there.place(2, 4)
    there.undo()
    there.redo()
    catch_up()
    assert kept(library) == kept(other) == [here.draft, there.draft]


def test_the_one_draft_of_an_earlier_release_joins_the_others(library, coach):
    library.remember("editor_draft", code_for(SENT))
    editor = made(library, coach)
    assert editor.draft == Draft.of(SENT)
    editor.place(0, 2)
    assert kept(library) == [editor.draft]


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
