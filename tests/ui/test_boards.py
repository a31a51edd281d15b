"""Choosing among the boards, and what the window keeps for each."""

import pytest

from cubegame import Game
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.scorecard import CATEGORIES, Category
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from cubegame.ui.board.handles import Handle
from cubegame.ui.parts.board_kinds import kind_of
from cubegame.ui.screens.boxes.board_picker import _HOW_HARD
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp, Typed
from tests.boards import act, board, full_board_without_pairs
from tests.player import set_up

every_board = pytest.mark.parametrize("shape", BOARDS.values(), ids=BOARDS)
SWIRL = "left down right up "


def test_the_picker_says_how_hard_each_board_and_rule_is():
    assert set(_HOW_HARD) == {(each.board.name, each.edge_merges) for each in CATEGORIES}


def way_to(name, player):
    """The clicks that mark a board in the picker."""
    kind = kind_of(BOARDS[name])
    card = [] if kind is kind_of(player.state.board) else [kind.name]
    return card + [f"size:{name}"] * kind.flat


def test_each_board_keeps_its_own_game_and_the_window_opens_on_the_last(launch):
    player, states = launch(seed=1), {}
    for name in BOARDS:
        player.click("chip")
        player.click(*way_to(name, player), "begin")
        player.press(SWIRL)
        states[name] = player.state
    assert [state.board.name for state in states.values()] == list(BOARDS)
    for name in ("cube3", "flat5", "cube2", "flat6", "flat4"):
        player.click("chip", *way_to(name, player), "resume")
        assert (player.top, player.state) == (player.play, states[name])
        player = launch()
        assert player.state == states[name]


def test_the_picker_works_by_keyboard_alone(launch):
    player = launch(seed=1)
    player.press("1 n up up up right right enter")
    assert (player.top, player.state.board.name) == (player.play, "flat4")


@every_board
def test_n_then_enter_starts_the_same_board_again_at_once(launch, shape):
    player = launch(seed=1, board=shape)
    player.press(SWIRL)
    player.press("n enter", pause=0)
    assert (player.top, player.state.board, player.state.moves) == (player.play, shape, 0)
    assert [card.board for card in player.shell.library.scorecards()] == [shape]


def test_the_experts_game_is_kept_apart_and_leaves_the_setting_alone(launch):
    player = launch(seed=1)
    player.click("new_game", "cube2", "rule")
    assert "The expert’s game" in player.text()
    player.click("begin")
    player.press(SWIRL * 4)
    score, library = player.state.score, player.shell.library
    assert [library.best(Category(BOARDS["cube2"], on)) for on in (True, False)] == [0, score]
    player.press("n enter")
    assert (player.state.edge_merges, player.shell.settings.edge_merges) == (False, True)


@pytest.mark.parametrize("typed", ["20000", " 20000 ", "20,000", "20.000", "20 000", "\uff120000"])
def test_a_typed_seed_deals_that_game_and_can_be_copied(launch, typed):
    player = launch(seed=1)
    player.click("new_game", "flat4", "Seed")
    player.send(Typed(typed))
    player.press("enter")
    assert list(player.state.tiles) == list(Game(20000, board="flat4").tiles)
    player.click("chip", "Seed", "copy_seed")
    assert player.clipboard == ["20000"] and "seed: 20000" in player.text()


@pytest.mark.parametrize("typed", ["-1", "1.5", "seven", str(2**63), "1,23"])
def test_a_wrong_seed_is_named_and_costs_nothing(launch, typed):
    player = launch(seed=1)
    player.click("new_game", "Seed")
    player.send(Typed(typed))
    player.press("enter")
    assert "A seed is a whole number" in player.text() and player.state.seed == 1


def test_a_text_field_edits_and_keeps_its_letters_from_the_game(launch):
    player = launch(seed=1)
    player.clipboard.append("45")
    player.click("new_game", "Seed")
    player.send(Typed("1x23"))
    player.press("w a s left left backspace end control+v home delete")
    assert (player.top.field.text, player.top.focused) == ("2345", "seed")
    player.press("control+a")
    player.send(Typed("7"))
    assert player.top.field.text == "7"


@every_board
def test_clicks_undo_hints_replay_and_autoplay_work_on_every_board(launch, shape):
    player = launch(seed=2, board=shape)
    start = player.state
    for action in shape.moves + shape.turns:
        player.click(Handle(action))
    assert player.state.moves >= len(shape.moves) - 2
    end = player.state
    player.shell.go.replay(player.play.session.game)
    player.press("end")
    assert (player.top.state.moves, player.top.state.score) == (end.moves, end.score)
    player.press("escape " + "control+z " * end.moves)
    assert (player.state.tiles, player.state.moves) == (start.tiles, 0)
    player.press("h h enter")
    player.wait_for(lambda: player.state.moves == 1)
    player.click("home", "learn", "autoplay", "fast")
    player.wait_for(lambda: player.top.timeline.state.moves > 3)


@pytest.mark.parametrize("at", [(20, 400), (1100, 700), (500, 400)])
def test_a_flat_board_has_no_wings_and_slides_from_a_swipe_anywhere(launch, at):
    player = launch(seed=1, board=BOARDS["flat4"])
    expected, (x, y) = apply(player.state, act("up")).after, at
    player.send(PointerDown(x, y), PointerMove(x, y - 90), PointerUp(x, y - 90))
    player.press("1 6")
    assert (player.state, player.play.view.camera.wings) == (expected, False)


def test_switching_edge_merges_off_warns_if_it_would_end_the_game(launch):
    tiles = full_board_without_pairs()
    tiles[20] = tiles[9] = 512
    player = launch(opened=set_up(tiles))
    player.click("home", "settings", "edge_merges")
    assert "This would end your game" in player.text()
    player.click("keep_on")
    assert player.state.edge_merges and player.shell.settings.edge_merges
    player.click("edge_merges", "switch_off")
    assert player.state.over
    player.click("edge_merges")
    assert not player.state.over


def test_the_edge_rule_is_offered_only_for_a_cube(launch):
    player = launch(seed=1, board=BOARDS["flat4"])
    player.click("home", "settings")
    assert "Edge merges" not in player.text()
    player.click("Back", "new_game")
    assert "Edge merges" not in player.text()
    player.click("cube2")
    assert "Edge merges" in player.text()


def test_a_seed_that_is_put_away_is_not_used(launch):
    player = launch(seed=1)
    player.click("new_game", "Seed")
    player.send(Typed("77"))
    player.click("Seed", "begin")
    assert player.top is player.play and player.state.seed not in (1, 77)


def test_the_records_have_a_page_for_each_board_and_rule(launch):
    player = launch(seed=1, board=BOARDS["flat5"])
    player.play.session.game.card.note_tile(256, 131)
    player.press(SWIRL * 3)
    player.play.session.game.card.milestone_seconds[256] = 75
    player.press(SWIRL)
    player.click("home", "progress")
    assert player.top.records.best == player.state.score > 0
    assert "131 1:15" in player.text()
    player.click("Pocket", "rule")
    assert "Play a game on this board" in player.text() and "1:15" not in player.text()


def test_a_replays_scrubber_marks_the_milestones(launch):
    line = Timeline(starting_state(1, tiles=board([128, 128, 256], {9: 512}), new_tiles=False))
    for name in ("down", "left", "up", "turn-up", "turn-down", "left", "down", "up", "right"):
        line.play(act(name))
    player = launch(opened=GameFile(line, set_up=True), replay=True)
    player.click(("milestone", 1024))
    assert (player.top.state.moves, max(player.top.state.tiles)) == (7, 1024)


def test_the_board_can_change_under_a_pointer_that_rests_on_an_arrow(launch):
    player = launch(seed=1)
    player.send(PointerMove(*player.control(Handle(act("row3-left"))).rect.centre))
    player.wait(1)
    player.shell.free_play.open_board(BOARDS["cube2"])
    assert player.wait(1).board.board.name == "cube2"


def test_the_game_and_the_chooser_agree_on_best_after_edge_merges_are_switched_off(launch):
    player = launch(seed=1)
    player.press("left up right down " * 6, pause=0)
    best = player.state.score
    player.click("Home", "Settings", "edge_merges", "Back", "continue")
    assert best and not player.state.edge_merges and f"BEST {best}" in player.text()
    player.click("New game")
    assert f"Best {best}" in player.text()
