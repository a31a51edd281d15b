"""Playing with SDL's virtual pad, through the real library."""

from contextlib import closing

import pytest

from cubegame.desktop.gamepad.sdl import Pads
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.rules.actions import ACTION_NAMED, WAYS
from cubegame.rules.board import BOARDS, CUBE
from cubegame.storage.exports import export_game
from cubegame.ui.parts.frames.form import Form
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.pad import PadButton, Push
from tests.boards import board, random_timeline
from tests.player import TO_EDITOR, set_up
from tests.storage.games import make_current
from tests.ui.test_layouts import misfits
from tests.ui.test_moments import ENDING
from tests.ui.tour import tour
from tests.virtual_pad import PadPlayer, VirtualPad

LAYER_BUTTONS = {"cube3": ["lb", "rt", "rb"], "cube2": ["lb", "rb"]}


@pytest.fixture
def hands(launch):
    with closing(Pads()) as pads:
        yield lambda make="xbox", **opening: PadPlayer(launch(**opening), pads, make)


def one_tile():
    return set_up(board([0, 0, 0, 0, 64]))


def chord_for(action, on="cube3"):
    if action.layer:
        return f"{LAYER_BUTTONS[on][action.layer - 1]}+{action.direction}"
    return f"rs-{action.direction}" if action.kind == "turn" else action.direction


def ways_to_controls(pad):
    """The D-pad's pushes to each control that it reaches, but for those that change a value."""
    top, shell = pad.player.top, pad.player.shell
    wanted, lists = (
        {each.id for each in focus.focusable(shell.controls())},
        shell.canvas().scrollers,
    )

    def place():
        return top.focused, [each.first for each in lists]

    def go_to(focused, firsts):
        top.focused = focused
        for each, first in zip(lists, firsts, strict=True):
            each.first = first
        shell.invalidate()

    start, ways, waiting = place(), {top.focused: []}, [place()]
    while waiting and not wanted <= set(ways):
        go_to(*(origin := waiting.pop(0)))
        controls = focus.focusable(shell.controls())
        (here,) = (each for each in controls if each.id == top.focused)
        for way in WAYS:
            if way in ("up", "down") or not here.adjust or focus.passes(controls, here, way):
                go_to(*origin)
                pad.press(way, pause=0)
                if top.focused not in ways:
                    ways[top.focused] = [*ways[here.id], way]
                    waiting.append(place())
    go_to(*start)
    return ways


def choose(pad, *names):
    """Goes to each control with the D-pad, and presses it."""
    for name in names:
        if not pad.player.top.pad_moves_focus:
            pad.press("menu")
        way = ways_to_controls(pad)[pad.player.control(name).id]
        pad.press(" ".join([*way, "a"]))


@pytest.mark.parametrize("name", ["cube3", "cube2"])
def test_each_slide_turn_and_twist_is_one_press_or_one_chord(hands, name):
    pad = hands(seed=4, board=BOARDS[name])
    rotations = [action for action in BOARDS[name].actions if action.rotates]
    assert len(rotations) == {"cube3": 16, "cube2": 12}[name]
    for action in rotations:
        pad.press(chord_for(action, name))
        assert pad.player.play.session.game.timeline.actions[-1] == action


@pytest.mark.parametrize("way", WAYS)
def test_the_dpad_and_the_left_stick_slide_alike_and_undo_and_redo(hands, way):
    pad = hands(opened=one_tile())
    pad.press(way)
    slid = pad.player.state
    pad.press("x")
    assert pad.player.state.moves == 0
    pad.press("lt+x")
    assert pad.player.state == slid
    pad.press(f"x ls-{way}")
    assert (pad.player.state, pad.player.actions) == (slid, [way])


def test_on_a_flat_board_every_direction_slides_whatever_is_held(hands):
    pad = hands(seed=1, board=BOARDS["flat4"])
    pad.press("lb+left rs-down rt+right")
    assert pad.player.actions == ["left", "down", "right"]
    assert "twist" not in pad.player.text()


def test_a_held_button_lights_its_row_and_column_and_a_lean_picks_one(hands):
    pad = hands(opened=one_tile())
    row, column = (CUBE.carried_by(ACTION_NAMED[name]) for name in ("row3-left", "col3-up"))
    pad.set("rb", True)
    assert pad.player.wait(0).board.lit == row | column
    assert "Twist row 3" in pad.player.text()
    pad.stir((0, -0.45))
    assert pad.player.wait(0).board.lit == column
    pad.stir((0, 0))
    pad.set("rb", False)
    assert not pad.player.wait(0).board.lit and not pad.player.actions


def test_a_drifting_or_diagonal_stick_makes_no_move_and_leaves_the_prompts(hands):
    pad = hands(opened=one_tile())
    pad.stir(*[(0.25, 0.1), (0.42, -0.2), (0.1, 0.4), (0.7, 0.7)] * 5)
    assert not pad.player.actions and not pad.player.shell.pad


def test_a_stick_that_trembles_or_springs_back_makes_one_move(hands):
    pad = hands(opened=one_tile())
    pad.stir((-0.7, 0), (-0.55, 0.1), (-0.8, 0), (-1, 0), (-0.1, 0), (0.8, 0), (0.7, 0), (0, 0))
    pad.read(1)
    assert pad.player.actions == ["left"]


def test_a_quick_flick_to_the_other_side_is_a_move(hands):
    pad = hands(opened=one_tile())
    pad.stir((-1, 0), *[(1, 0)] * 10, (0, 0))
    assert pad.player.actions == ["left", "right"]


def test_a_thumb_on_the_dpads_corner_makes_one_move(hands):
    pad = hands(opened=one_tile())
    pad.press("left+up")
    assert pad.player.actions == ["left"]


def test_a_stick_that_is_out_when_the_pad_comes_makes_no_move(hands):
    pad = hands(opened=one_tile())
    second = VirtualPad()
    second.tilt("ls", 1, 0)
    for _ in range(3):
        pad.read()
    assert not pad.player.actions


def test_a_held_undo_and_the_focus_repeat_but_never_a_move(hands):
    pad = hands(opened=one_tile())

    def hold(name):
        pad.set(name, True)
        for _ in range(4):
            pad.read(0.5)
        pad.set(name, False)

    pad.set("lb", True)
    hold("left")
    pad.set("lb", False)
    hold("up")
    assert pad.player.actions == ["row1-left", "up"]
    hold("x")
    assert pad.player.state.moves == 0
    pad.press("menu")
    hold("right")
    assert pad.player.top.focused == "home"


def test_a_pad_may_go_in_the_middle_of_a_chord_and_another_come(hands):
    pad = hands(opened=one_tile())
    pad.set("lb", True)
    pad.unplug()
    assert not pad.player.wait(0).board.lit
    assert "A gamepad was disconnected." in pad.player.text()
    pad.plug_in("switch")
    pad.press("left")
    assert pad.player.actions == ["left"] and "ZR" in pad.player.text()


def test_a_pad_is_heard_that_comes_just_as_another_goes(hands):
    pad = hands(opened=one_tile())
    old, pad.pad = pad.pad, VirtualPad("playstation4")
    old.unplug()
    pad.read()
    pad.press("left")
    assert pad.player.actions == ["left"]


@pytest.mark.parametrize(
    ("make", "layers", "confirm"),
    [
        ("xbox", "LB RT RB", "A"),
        ("deck", "L1 R2 R1", "A"),
        ("playstation4", "L1 R2 R1", "Cross"),
        ("playstation5", "L1 R2 R1", "Cross"),
        ("switch", "L ZR R", "A"),
    ],
)
def test_prompts_show_the_pads_own_buttons_until_a_key_is_pressed(hands, make, layers, confirm):
    pad = hands(make, seed=1)
    player = pad.player
    pad.press("rs-left")
    caps = " ".join(f"{n} {button}" for n, button in enumerate(2 * layers.split(), 1))
    assert caps in player.text() and "Shift" not in player.text()
    pad.press("view")
    assert f"{confirm} plays it." in player.text()
    player.press("escape")
    assert layers not in player.text() and "Shift" in player.text()


def test_a_hint_is_asked_for_previewed_and_played(hands):
    pad = hands(opened=set_up(board([64], {9: 0, 22: 64})))
    hints = pad.player.play.hints
    pad.press("y y")
    pad.player.wait_for(lambda: hints.shown)
    assert "A: play it" in pad.player.text()
    pad.press("lt")
    assert hints.plan.shown == 1 and pad.player.state.moves == 0
    pad.press("b a")
    assert pad.player.state.moves == 1


def test_the_menu_button_leads_to_the_top_bar_and_back_to_the_board(hands):
    pad = hands(opened=one_tile())
    pad.press("menu right b left")
    choose(pad, "Home")
    pad.press("b right")
    assert pad.player.actions == ["left", "right"]


def test_pushes_on_their_way_at_the_end_leave_the_results_focus(hands):
    pad = hands(opened=set_up(ENDING))
    top = pad.player.top
    top.session.game.card.win_told = True
    pad.press("left", pause=0)
    pad.player.wait(0)
    first = top.focused
    pad.press("down", pause=2)
    assert first and top.focused == first
    pad.press("down")
    assert top.focused != first


def test_the_tutorial_is_played_from_the_welcome_and_never_says_drag(hands):
    pad = hands()
    pad.press("a")
    lessons = pad.player.top
    while pad.player.top is lessons:
        assert not any(word in pad.player.text() for word in ("Drag", "key", "mouse", "Enter"))
        pad.press(chord_for(lessons.task.action) if lessons.task else "a")
    assert lessons.index == 7


def test_a_puzzle_is_made_shared_opened_and_solved_and_the_game_quit(hands):
    pad = hands(seed=1)
    player = pad.player
    choose(pad, *TO_EDITOR[:2])
    pad.press("lb")
    choose(pad, "new")
    pad.press("rb " * 9 + "a right a right a y")
    assert player.top.editor.draft.tiles == tuple(board([1024, 1024]))
    player.wait_for(lambda: player.top.editor.proof)
    choose(pad, "share", "copy", "save")
    for source in "paste", "file0":
        player.shell.go.home()
        choose(pad, "open")
        player.wait_for(lambda: any(each.id == "file0" for each in player.shell.controls()))
        choose(pad, source)
        player.wait_for(lambda: player.top.focused == "play")
        pad.press("a left")
        assert 2048 in player.top.session.state.tiles
    while player.top is not player.play:
        pad.press("b")
    choose(pad, "Home", "Quit")
    assert player.shell.quitting


def test_a_replay_is_paused_stepped_and_played_on(hands):
    pad = hands(opened=one_tile())
    pad.press("left right left")
    pad.player.shell.go.replay(pad.player.play.session.game)
    replay = pad.player.top
    pad.press("a rb left", pause=0)
    assert (replay.playing, replay.state.moves) == (False, 2)
    choose(pad, "Play from here")
    assert pad.player.top is pad.player.play and pad.player.state.moves == 2


def test_waiting_for_a_new_key_traps_no_pad(hands):
    pad = hands(seed=1)
    choose(pad, "Home", "Settings")
    pad.press("rb")
    choose(pad, "key:left")
    assert pad.player.top.catch_key
    pad.press("down a b")
    assert not pad.player.top.catch_key


def test_the_pad_reaches_every_control_of_every_screen_and_its_prompts_fit(hands, home):
    home.mkdir()
    (home / "settings.toml").write_text("language = 'de'")  # whose words are long
    pad = hands("playstation5", seed=1, size=(800, 600))
    player, faults, seen = pad.player, [], set()
    for stop in tour(player):
        top, focused = player.top, player.top.focused
        if (ids := tuple(control.id for control in player.shell.controls())) in seen:
            continue
        seen.add(ids)
        pad.press("menu")
        faults += [(stop, fault) for fault in misfits(player, player.wait(0).shapes)]
        controls = player.shell.controls()
        reached = ways_to_controls(pad)
        inputs = [*PadButton, *(Push(way, right) for way in WAYS for right in (False, True))]
        holds = [player.shell.pad._replace(held=held) for held in [(), *zip(PadButton)]]
        commands = {
            command
            for hold in holds
            for what in inputs
            for command in hold.commands(what, top.played, isinstance(top, Form))
        }
        for control in controls:
            by_focus = (control.part_of or control.id) in reached
            if not (commands.issuperset(control.shortcut) if control.shortcut else by_focus):
                faults.append((stop, control.id))
        pad.press("menu")
        top.focused = focused
        player.shell.use_pad(None)
    assert not faults, "\n".join(map(str, faults))


def test_the_pad_reaches_every_row_of_lists_that_scroll(hands):
    pad = hands(seed=1, size=(800, 600))
    shell = pad.player.shell
    for seed in range(30):
        make_current(shell.library, KeptGame(random_timeline(seed, 8), "fresh"))
    for seed in range(7):
        export_game(GameFile(random_timeline(seed, 8), set_up=False), None)
    for route, name, least in (["Progress", "Past games"], "row", 20), (["open"], "file", 7):
        shell.go.home()
        pad.player.click(*route)
        pad.player.wait_for(lambda: any(each.hidden for each in shell.canvas().scrollers))
        (rows,), reached = shell.canvas().scrollers, set()
        for button, has_scrolled in ("rt", True), ("lt", False):
            pad.press(button)
            assert bool(rows.first) == has_scrolled
        pad.press(" ".join(ways_to_controls(pad)[f"{name}0"]))
        assert rows.rows >= least
        for _ in range(rows.rows):
            reached.add(shell.top.focused)
            pad.press("down", pause=0)
        assert reached == {f"{name}{number}" for number in range(rows.rows)}
        assert set(ways_to_controls(pad)) >= {each.id for each in focus.focusable(shell.controls())}
