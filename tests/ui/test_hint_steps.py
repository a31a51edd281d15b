"""A hint tells the tiles, then the move, then the plan."""

import pytest

from cubegame.coach.clues import Aim, clue_for
from cubegame.coach.hint import Hint, Odds, hint_for
from cubegame.coach.reasons import KeepsCorner, Remark
from cubegame.coach.words import hint_text
from cubegame.game.question import Question
from cubegame.modes.lessons import tiles_from
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.rules.step import steps_of
from cubegame.ui.parts.playing.hints import Told
from tests.boards import acts, board
from tests.player import set_up


def label(player):
    return next(control.name for control in player.shell.controls() if control.id == "hint")


def plan_caps(player):
    return [control for control in player.shell.controls() if control.role == "tab"]


def answered(player):
    player.wait_for(lambda: not player.top.hints.thinking)
    return player.top.hints


def at_a_puzzle(launch):
    player = launch(seed=1, size=(800, 600))
    player.shell.go.task(next(puzzle for puzzle in all_puzzles() if puzzle.par == 3))
    return player


def told_to(player, plan, presses):
    """Puts a hint with this plan on screen, whatever the coach would say."""
    player.play.hints._take(Hint(()).with_plan(tuple(acts(plan))), player.state, Told.TILES)
    player.press("h " * (presses - 1))


def test_each_press_tells_one_thing_more_and_the_button_says_what(launch):
    player = at_a_puzzle(launch)
    view, session = player.top.view, player.top.session
    player.press("h")
    hints = answered(player)
    player.wait(0.1)
    assert view.hinted and not view.suggestion and not plan_caps(player)
    assert label(player) == "Show move"
    player.press("enter space")
    assert (hints.told, session.state.moves) == (Told.TILES, 0)
    player.press("h")
    assert view.suggestion == hints.shown.actions and not plan_caps(player)
    assert label(player) == "Show plan"
    player.press("h")
    assert len(plan_caps(player)) > 3 and label(player) == "Play it"
    player.press("h")
    assert (session.state.moves, label(player), view.hinted) == (1, "Hint", frozenset())


def test_presses_made_while_the_coach_thinks_all_count(launch):
    player = at_a_puzzle(launch)
    player.press("h h enter " * 3, pause=0)
    player.wait_for(lambda: player.top.session.reached_goal)
    assert player.top.session.state.moves == 3


def test_the_shown_move_is_one_click_or_key_away(launch):
    player = at_a_puzzle(launch)
    for play in (lambda: player.click("play_hint"), lambda: player.press("enter")):
        player.click("hint", "hint")
        answered(player)
        play()
    assert player.top.session.state.moves == 2


def test_a_game_can_open_with_its_move_showing(launch):
    player = launch(seed=1)
    player.shell.go.play_on(player.play.session.game, with_hint=True)
    assert answered(player).told is Told.MOVE


@pytest.mark.parametrize("name", ["cube3", "cube2"])
def test_looking_round_keeps_the_hint_true(launch, name):
    player = launch(seed=4, board=BOARDS[name])
    player.press("1 4 2 5 left up 1 5 down 2 h")
    hints = answered(player)

    def outcome():
        end = hints.hint.steps(player.state)[-1].after
        faces = (sorted(end.tiles[n] for n in face) for face in end.board.face_squares.values())
        return sorted(faces), sorted(player.state.tiles[n] for n in hints.clue.squares)

    planned = outcome()
    for way in ("left", "up", "up", "right", "down", "left", "left"):
        player.press(f"shift+{way}")
        assert (hints.told, outcome()) == (Told.TILES, planned)


def test_undo_ends_a_hint_even_if_it_begins_with_the_hints_own_turn(launch):
    player = launch(seed=0)
    player.press("1 shift+left")
    told_to(player, "turn-right row1-left", 2)
    player.press("control+z")
    assert (player.state.moves, player.play.hints.hint) == (0, None)


def test_a_half_turn_is_one_step_in_card_plan_and_preview(launch):
    player = launch(opened=set_up(board(squares={45: 2, 46: 2})))
    player.shell.messages.listening = True
    told_to(player, "turn-left turn-left left right", 3)
    assert "Turn the cube left twice" in player.text() and "Then turn" not in player.text()
    assert [cap.value for cap in plan_caps(player)[1:3]] == [
        "Turn the cube left twice",
        "Slide left",
    ]
    player.press("space")
    *_, turned = steps_of(player.state, acts("turn-left turn-left"))
    assert player.play.view.state.tiles == turned.after.tiles and "step 1 of 3" in player.text()


def test_a_long_plan_stays_in_the_window_and_shows_that_it_goes_on(launch):
    player = launch(seed=1, size=(800, 600))
    told_to(player, "turn-up col2-up " * 8, 3)
    for shown in range(17):
        caps = plan_caps(player)
        assert caps[0].rect.x > 0 and caps[-1].rect.right < 700
        assert caps[-1].id == ("plan", 16) or " more" in player.text()
        assert [cap.id for cap in caps if cap.selected] == [("plan", shown)]
        player.press("space")


@pytest.mark.parametrize(
    ("rows", "plan", "reasons", "aim", "squares"),
    [
        ("8 . 8 . / 2 . . .", "left", (), Aim.MERGE_NOW, {0, 2}),
        ("8 . . . / . 8 . .", "up left", (), Aim.MERGE_LATER, {0, 5}),
        ("8 4 4 . / 2 . . .", "left left", (), Aim.BUILD, {0, 1, 2}),
        ("64 . 8 . / 2 . . .", "left", (KeepsCorner(64),), Aim.KEEP_CORNER, {0}),
        ("16 . 8 . / 2 . . .", "left", (), Aim.ARRANGE, {0, 2}),
        ("16 8 8 . / 2 . . .", "down", (Remark.SAFE,), Aim.SURVIVE, {1, 2}),
    ],
)
def test_there_is_a_clue_with_or_without_a_merge(rows, plan, reasons, aim, squares):
    flat = BOARDS["flat4"]
    state = starting_state(0, tiles=tiles_from({"front": rows + " ." * 8}, flat), board=flat)
    clue = clue_for(Hint((), reasons).with_plan(tuple(acts(plan))), state)
    assert (clue.aim, clue.squares) == (aim, squares)


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.68, "about 7 times in 10"), (0.01, "rarely makes")],
)
def test_the_chance_is_told_in_tenths(chance, words):
    assert words in hint_text(Hint(tuple(acts("left")), odds=Odds(2048, chance)))


def test_a_goal_in_no_doubt_goes_without_saying():
    assert hint_text(Hint(tuple(acts("left")), odds=Odds(2048, 0.99))).strip() == "Slide left."


@pytest.mark.parametrize(("name", "known"), [("flat4", True), ("cube3", False)])
def test_a_hint_has_odds_only_where_the_coach_can_lose(name, known):
    assert bool(hint_for(Question(starting_state(1, board=BOARDS[name]))).odds) == known


def test_help_counts_from_the_first_step(launch):
    player = launch(seed=3)
    player.press("h")
    assert answered(player).told is Told.TILES and player.play.session.game.card.helped
