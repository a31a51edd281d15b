"""Share, Open and the editor."""

from threading import Event

import pytest

from cubegame.game.formats.game_file import GameFile, game_file_text, read_game_file, read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.jobs import finished, report_progress
from cubegame.modes import opening
from cubegame.modes.puzzle.task import all_puzzles, puzzle_from
from cubegame.rules.board import BOARDS
from cubegame.ui.screens.boxes import share
from cubegame.ui.toolkit.events import Copied, PointerDown, PointerUp, Typed
from tests.boards import random_timeline
from tests.player import TO_EDITOR
from tests.storage.games import game_in

GAME = random_timeline(5, 40)


def paste(player, text, until="Edit"):
    player.clipboard = [text]
    player.press("control+v")
    player.wait_for(lambda: until in player.text())


def test_a_shared_code_opens_from_a_chat_message_and_the_old_game_is_kept(launch):
    player = launch(seed=1)
    player.press("1 2 3 escape")
    shared = player.state
    player.click("Share", "Copy code")
    (code,) = player.clipboard
    player = launch(seed=2)
    player.press("4")
    former = player.play.session.game.card.id
    paste(player, f"Beat this!\n“{code}” :)")
    assert player.state.seed == 2
    player.click("Play")
    assert player.state == shared
    assert game_in(player.shell.library, former).state.moves == 1


def test_without_a_clipboard_the_file_is_offered_and_then_listed(launch, home):
    player = launch(seed=1)
    player.clipboard = None
    player.press("1 escape")
    player.click("Share", "Copy code")
    assert "Save the file" in player.text()
    player.press("enter")
    (path,) = home.glob("cube2048-*.toml")
    assert read_game_file(path).timeline.state == player.state
    player.click("Done", "open", "Paste")
    assert "type its path" in player.text()
    player.wait_for(lambda: path.name in player.text())
    assert "settings.toml" not in player.text()
    player.click(path.name)
    player.wait_for(lambda: "Watch" in player.text())


@pytest.mark.parametrize("form", ["{text}", "{path}", '"{path}"\n', "{uri}"])
def test_open_takes_a_files_text_or_its_path(launch, tmp_path, form):
    path = tmp_path / "my game.toml"
    path.write_text(text := game_file_text(GAME))
    player = launch(seed=1)
    paste(player, form.format(text=text, path=path, uri=path.as_uri()))
    player.click("Watch")
    player.press("end")
    assert player.top.state.score == GAME.state.score


@pytest.mark.parametrize(
    ("text", "cause"),
    [("nowhere/game.toml", "no such file"), ("board = 'cube9'", "flat4"), (" ", "is empty")],
)
def test_what_cannot_be_opened_gets_its_cause_and_changes_nothing(launch, text, cause):
    player = launch(seed=1)
    paste(player, text, until=cause)
    player.press("escape")
    assert (player.top, player.state.seed) == (player.play, 1)


def test_a_board_beside_a_wrong_one_opens_with_a_warning(launch):
    player = launch(seed=1)
    text = "2 2 0 0 " * 4 + "\n" + "4 3 0 0 " * 4
    paste(player, text, until="Another board")
    assert "Another board" in launch(opened=read_game_text(text)).text()


def test_the_window_lives_while_a_file_is_read_and_reading_can_be_stopped(launch, monkeypatch):
    stopped = Event()

    def read_for_ever(text):
        try:
            while True:
                report_progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(opening, "games_in_text", read_for_ever)
    player = launch(seed=1)
    paste(player, "seed = 1", until="Stop reading")
    player.press("escape")
    assert stopped.wait(10)


def test_the_player_chooses_between_two_codes(launch):
    first, second = (code_for(GameFile(random_timeline(seed, 9), False)) for seed in (7, 8))
    player = launch(seed=1)
    paste(player, f"{first} or {second}?", until="number 1 of 2")
    player.press("down enter")
    assert "number 2 of 2" in player.text()
    player.press("tab enter")
    assert (player.top, player.state.seed) == (player.play, 8)


def test_a_huge_paste_gets_a_short_message(launch):
    player = launch(seed=1)
    paste(player, '{"a":1.5,"b":"' + "x/" * 30_000 + '"}', until="not a board")
    assert len(player.text()) < 2000


def test_a_code_that_goes_with_the_window_is_told_of(launch):
    player = launch(seed=1)
    player.shell.host = player.shell.host._replace(copy_text=lambda _: finished(Copied.UNTIL_QUIT))
    player.press("1")
    player.click("Home", "Share", "Copy code")
    assert "The code is copied" in player.text() and "when you quit" in player.text()


@pytest.mark.parametrize(
    ("button", "work", "outcome"),
    [("Copy code", "code_for", "is copied"), ("Save file", "export_game", "Saved as")],
)
def test_sharing_a_long_game_can_be_stopped_and_done_again(
    launch, monkeypatch, button, work, outcome
):
    stopped = Event()

    def work_for_ever(*_):
        try:
            while True:
                report_progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(share, "LONG_GAME", 0)
    player = launch(seed=1)
    player.press("1")
    with monkeypatch.context() as patch:
        patch.setattr(share, work, work_for_ever)
        player.click("Home", "Share", button, "Stop")
    assert stopped.wait(10)
    assert outcome not in player.text()
    player.click(button)
    player.wait_for(lambda: outcome in player.text())


def test_a_results_own_message_is_the_first_way_to_share(launch):
    player = launch(seed=1)
    player.shell.go.share(GameFile(GAME, False), message=lambda challenge: "My result")
    player.press("enter")
    player.click("Copy game")
    assert player.clipboard == ["My result", code_for(GameFile(GAME, False))]


def test_a_puzzle_is_shared_as_it_begins(launch):
    player, puzzle = launch(seed=1), all_puzzles()[8]
    player.shell.go.task(puzzle)
    player.press("1")
    player.click("Share", "Copy code")
    file = read_game_text(player.clipboard[0])
    assert (file.timeline.state.tiles, file.par) == (puzzle.start.tiles, puzzle.par)


def put(player, at):
    player.send(PointerDown(*at), PointerUp(*at))
    player.wait(1)


def test_a_puzzle_is_made_by_mouse_proved_and_played(launch):
    player = launch(seed=1)
    player.click(*TO_EDITOR, ("tile", 32))
    editor, board = player.top, player.state.board
    put(player, player.point_at(board.front[0]))
    assert "add up to only 32" in player.text()
    put(player, player.point_at(board.face_squares["back"][4]))
    player.wait_for(lambda: "Par 3" in player.text())
    player.click("Play")
    for action in player.top.puzzle.solution:
        player.top.perform(action)
    assert "Solved at par" in player.text()

    player = launch(seed=1)
    player.click(*TO_EDITOR[:-1], "edit0")
    assert player.top.editor.draft == editor.editor.draft


def test_a_board_is_set_up_by_keyboard_and_played_as_a_game(launch):
    player = launch(seed=1)
    player.click(*TO_EDITOR)
    player.press("3 space right space down space delete tab tab tab tab tab tab tab")
    player.click("Board and goal")
    player.press("right right down left left left left left down")
    player.send(Typed("Mine"))
    player.press("enter")
    assert player.top.editor.draft.title == "Mine"
    player.click("Play")
    assert (player.state.board.name, player.state.tiles[:3]) == ("flat4", (8, 8, 0))
    assert player.state.new_tiles and sum(player.state.tiles) == 16


def test_the_editor_says_when_there_is_no_solution_and_undoes(launch):
    player = launch(seed=1)
    text = "board = 'flat4'\ngoal = 16\nfront = [[2,4,2,4],[4,2,4,2],[2,4,2,4],[4,2,4,2]]"
    paste(player, text)
    player.click("Edit")
    player.wait_for(lambda: "No solution" in player.text())
    player.click("Clear", "Undo")
    assert all(player.top.editor.draft.tiles)


@pytest.mark.parametrize("actions", ["", "row1-left row2-left"])
def test_a_puzzle_that_deals_tiles_is_shared_so_that_it_opens(actions):
    text = f"seed = 3\ngoal = 64\nactions = '{actions}'\nsolution = 'col1-down row2-left'"
    puzzle = puzzle_from(read_game_text(text))
    shared = puzzle_from(read_game_text(code_for(puzzle.as_file())))
    assert shared.start.tiles == puzzle.start.tiles
    assert shared.solution == (() if actions else puzzle.solution)


def test_a_pasted_board_goes_to_the_coach_and_the_old_game_is_kept(launch):
    player = launch(seed=2, board=BOARDS["flat4"])
    player.press("left down")
    former, before = player.play.session.game.card.id, player.state
    paste(player, "\t4\t\t\n\t16\t8\t2\n32\t64\t128\t\n1024\t512\t\t\n", until="Past games")
    player.click("Ask the coach")
    player.wait_for(lambda: player.play.hints.shown)
    assert player.state.tiles == (0, 4, 0, 0, 0, 16, 8, 2, 32, 64, 128, 0, 1024, 512, 0, 0)
    assert game_in(player.shell.library, former).state == before


def test_a_pasted_board_can_be_edited(launch):
    player = launch(seed=2)
    paste(player, "2 . . . / . . . . / . . . . / . . . 64K", until="Ask the coach")
    player.click("Edit")
    assert player.top.editor.draft.tiles == (2, *[0] * 14, 65536)
