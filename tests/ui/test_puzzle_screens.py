"""Puzzles as a player meets them: the picker, the table, hints and files of one's own."""

import re
from dataclasses import replace

from cubegame.game.formats.game_file import read_game_file
from cubegame.modes.puzzle.task import FOLDER, Mark, all_puzzles, puzzle_from
from cubegame.ui.modes.puzzle.chapters import ChaptersPage
from cubegame.ui.screens.boards.replay import ReplayScreen
from cubegame.ui.toolkit.shapes import TextLine

PUZZLES = {puzzle.id: puzzle for puzzle in all_puzzles()}
OWN = "front = [[4, 4, 8], [0, 0, 0], [0, 0, 0]]\ngoal = 16\n"


def at_picker(launch):
    player = launch(size=(800, 600))
    player.shell.close_above(player.play)
    player.shell.open(ChaptersPage(player.shell))
    player.wait(1)
    return player


def at_puzzle(launch, id):
    player = at_picker(launch)
    player.shell.go.task(PUZZLES[id])
    player.wait(1)
    return player


def own_file(tmp_path, text):
    (tmp_path / "own.toml").write_text(text)
    return read_game_file(tmp_path / "own.toml")


def keys_for(action):
    name, _, way = action.name.rpartition("-")
    if name in ("", "turn"):
        return f"shift+{way}" if name else way
    digit = int(name[3]) + (3 if name.startswith("col") else 0)
    return f"{digit}" if way in ("left", "down") else f"shift+{digit}"


def follow_hints(player):
    table = player.top
    while not table.session.reached_goal:
        player.press("h h")
        player.wait_for(table.hint)
        player.press("enter")


def test_every_puzzle_is_solved_by_keyboard_alone_and_stays_solved(launch):
    player = at_picker(launch)
    player.press("enter")
    for puzzle in all_puzzles():
        assert puzzle.title in player.text() and puzzle.idea in player.text()
        player.press(" ".join(map(keys_for, puzzle.solution)))
        assert "Solved at par" in player.text()
        player.press("enter")
    assert isinstance(player.top, ChaptersPage)
    total = len(PUZZLES)
    player = launch(seed=1)
    player.shell.messages.listening = True
    player.click("Home")
    assert f"You have {total} stars of {total}," in player.control("puzzles").value


def test_the_picker_tells_solved_from_par_in_words_and_keeps_the_best(launch):
    player = at_puzzle(launch, "mind-the-gap")
    player.press("1 left")
    assert "Par is 1" in player.text()
    player.click("back")
    assert "Solved" in player.text() and "At par" not in player.text()
    player.press("enter left")
    player.click("Try again")
    player.press("1 left")
    player = at_picker(launch)
    assert "At par" in player.text() and "Solved" not in player.text()
    assert player.top.focused == all_puzzles()[1].id


def test_no_idea_is_shrunk_past_reading_in_the_smallest_window(launch):
    player = at_picker(launch)
    player.shell.change_settings(edge_merges=False)
    for puzzle in all_puzzles():
        player.shell.go.task(puzzle)
        texts = [shape for shape in player.shell.picture().shapes if isinstance(shape, TextLine)]
        assert puzzle.idea in player.text()
        assert min(text.size for text in texts if len(text.text) > 6) >= 12
        assert "squares free" not in player.text()


def test_undo_redo_and_restart(launch):
    player = at_puzzle(launch, "domino-run")
    table, start = player.top, PUZZLES["domino-run"].start
    player.press("left 1")
    twisted = table.session.game.state
    player.click("Undo", "Undo")
    assert table.session.game.state == start
    player.press("control+y control+y")
    assert table.session.game.state == twisted
    player.press("n")
    assert table.session.game.state == start and not table.session.can_redo


def test_a_solved_puzzle_takes_no_more_moves_until_it_is_undone(launch):
    player = at_puzzle(launch, "mind-the-gap")
    table = player.top
    player.press("left 1")
    assert table.session.game.state.moves == 1 and "Solved at par" in player.text()
    player.press("control+z 1")
    assert player.top is table and not table.session.reached_goal


def test_hints_lead_to_par_from_the_start_however_the_cube_is_held(launch):
    player = at_puzzle(launch, "backstage")
    table = player.top
    player.press("shift+up shift+left")
    follow_hints(player)
    assert table.session.game.state.moves == table.puzzle.par


def test_hints_fit_a_position_that_has_left_the_solution(launch):
    player = at_puzzle(launch, "in-the-way")
    table = player.top
    player.press("left h h")
    player.wait_for(table.hint)
    assert "takes 2 moves. To make par, you need to undo." in player.text()
    player.press("enter")
    follow_hints(player)
    assert table.session.game.state.moves == 3


def test_an_own_file_is_a_puzzle_and_leaves_the_saved_game_alone(launch, tmp_path):
    player = launch(seed=7)
    player.press("1 2")
    saved, records = player.state, [player.play.session.game.card.id]
    text = OWN + 'title = "Mind the gap"\nnew_tiles = false\npar = 3\nactions = "row3-left"'
    player = launch(opened=own_file(tmp_path, text))
    follow_hints(player)
    assert "Solved under par" in player.text() and "Next" not in player.text()
    player.click("leave")
    assert player.top is player.play and player.state == saved
    assert [card.id for card in player.shell.library.scorecards() if not card.task] == records
    assert {puzzle.mark(player.shell.library) for puzzle in all_puzzles()} == {Mark.UNTRIED}


def test_an_own_file_may_deal_tiles_and_give_no_par(launch, tmp_path):
    player = launch(opened=own_file(tmp_path, OWN))
    table = player.top
    assert "Make 16." in player.text() and "PAR" not in player.text()
    follow_hints(player)
    assert table.session.game.state.dealt and "You made 16" in player.text()


def test_an_own_file_that_cannot_be_solved_says_so(launch, tmp_path):
    player = launch(opened=own_file(tmp_path, OWN.replace("16", "64") + "new_tiles = false"))
    player.press("h")
    player.wait_for(lambda: "There is no way to 64" in player.text())


def test_an_own_file_with_the_goal_on_the_cube_says_so(launch, tmp_path):
    player = launch(opened=own_file(tmp_path, OWN.replace("16", "8")))
    assert player.top is player.play and "nothing to solve" in player.text()


def test_a_puzzle_file_can_still_be_replayed(launch, tmp_path):
    assert isinstance(launch(opened=own_file(tmp_path, OWN), replay=True).top, ReplayScreen)


def test_a_star_is_for_par_without_hints_and_once_earned_it_stays(launch):
    player, puzzle = launch(seed=1), all_puzzles()[0]

    def solve(hinted):
        player.shell.go.task(puzzle)
        player.press("h" * hinted)
        for action in puzzle.solution:
            player.top.perform(action)
        player.press("escape")
        return puzzle.mark(player.shell.library) is Mark.STARRED

    assert [solve(hinted) for hinted in (True, False, True)] == [False, True, True]


def test_a_half_played_puzzle_resumes_and_restart_begins_it_anew(launch):
    player, puzzle = launch(seed=1), all_puzzles()[9]
    player.shell.go.task(puzzle)
    player.press("1 shift+up 5")
    state = player.top.session.state
    player = launch(seed=1)
    player.click("Home", "puzzles")
    assert "Under way" in player.text()
    player.press("enter")
    assert player.top.session.state == state
    player.press("n")
    assert player.top.session.state == puzzle.start


def test_a_change_of_the_edge_rule_is_shown_for_as_long_as_that_puzzle(launch):
    player, shown = launch(seed=1), []
    for id in "mind-the-gap", "fetch", "fetch", "over-the-edge", "mind-the-gap":
        player.shell.go.task(PUZZLES[id])
        player.press("n")
        shown += re.findall(r"Edge merges are (\w+) here", player.text()) or [None]
    assert shown == [None, "off", "off", "on", None]


def test_the_chapters_are_read_as_any_game_file_would_be():
    for id, puzzle in PUZZLES.items():
        file = read_game_file(FOLDER / f"{id}.toml")
        assert puzzle_from(file) == replace(puzzle, id=None, idea="")


def test_the_needle_is_not_marked_in_its_haystack(launch):
    player = launch(seed=1)
    player.shell.go.task(next(each for each in all_puzzles() if "haystack" in each.id))
    player.press("1")
    assert not (player.top.view.marks_pairs or player.wait(0).board.outlines)
    assert "A full cube cannot twist." in player.text() and "Slide" not in player.text()


def test_a_solved_puzzle_names_only_keys_that_still_work(launch):
    player = launch(seed=1)
    player.click("Home", "puzzles", "mind-the-gap")
    player.press("left", pause=4)
    assert "N: try again" in player.text() and ": slide" not in player.text()
    names = {control.name for control in player.shell.controls()}
    assert "Turn the cube left" in names and not names & {"Twist row 1 left", "Slide right"}
