"""What is pointed out on the board, and what stands around it."""

import random
from functools import partial
from math import dist

import pytest

from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.step import MoveRefused, Refusal, apply, steps_of
from cubegame.ui.board.arrows import arrow_path
from cubegame.ui.board.handles import Handle
from cubegame.ui.board.marks import border_point
from cubegame.ui.parts.playing.advice import explain_refusal
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import HEADINGS, Box, Stroke, TextLine
from cubegame.ui.toolkit.theme import THEMES
from tests.boards import act, board, full_board_without_pairs, position, random_board
from tests.player import set_up

ACCENT = THEMES["dark"].accent


def badges(picture):
    """The middle of each small disc in the accent's colour."""
    discs = (s for s in picture.shapes if isinstance(s, Box) and s.colour == ACCENT)
    discs = (s for s in discs if s.radius > 4)  # and no dots
    return [s.rect.centre for s in discs if s.rect[2:] == pytest.approx([2 * s.radius] * 2)]


def is_drawn(player, handle):
    rect = player.control(handle).rect.inset(1)
    return any(isinstance(shape, Box) and shape.rect == rect for shape in player.wait(0.1).shapes)


def test_the_chip_and_the_panel(launch):
    text = launch(opened=set_up(board([512, 2]), edge_merges=False)).text()
    assert "Cube · edge merges off" in text
    assert "512 → 1024 Next goal" in text


@pytest.mark.parametrize(("free", "warns"), [(10, False), (9, True)])
def test_the_free_squares_turn_to_a_warning(launch, free, warns):
    player = launch(opened=set_up([0] * free + full_board_without_pairs()[free:]))
    (words,) = (s for s in player.wait(1).shapes if isinstance(s, TextLine) and "free" in s.text)
    assert (words.colour != THEMES["dark"].soft_text) == warns


@pytest.mark.parametrize("square", [18, 49])
def test_pointing_at_a_tile_outlines_its_equals_on_cube_and_wings(launch, square):
    player = launch(opened=set_up(board([8, 16], {4: 8, 49: 8})))
    player.send(PointerMove(*player.point_at(square)))
    assert {outline.square for outline in player.wait(0.1).board.outlines} == {4, 18, 49}


@pytest.mark.parametrize(("square", "marked"), [(1, {1, 46}), (36, {36, 0, 47}), (22, set())])
def test_pointing_at_an_outer_square_marks_those_that_it_touches(launch, square, marked):
    player = launch(opened=set_up(board([8])))
    player.send(PointerMove(*player.point_at(square)))
    strokes = (s for s in player.wait(0.1).shapes if isinstance(s, Stroke) and s.width == 7)
    sides = {
        player.play.view.camera.on_square(each, 1.1 * right, 1.1 * up): each
        for each in CUBE.squares
        for right, up in HEADINGS.values()
    }
    middles = [[sum(ends) / 2 for ends in zip(*bar.points, strict=True)] for bar in strokes]
    assert {sides[min(sides, key=partial(dist, middle))] for middle in middles} == marked


def test_show_map_turns_the_wings_off_and_the_cube_grows(launch):
    player = launch(seed=1)
    with_wings = player.play.view.camera
    player.shell.change_settings(show_map=False)
    assert with_wings.wings and not player.wait(1).board.wings
    assert player.play.view.camera.square_size > 1.15 * with_wings.square_size


def test_a_drag_across_the_grain_lights_its_layer_and_names_the_turn(launch):
    player = launch(seed=1)
    assert {3, 13, 31, 40} <= player.drag(13, 0, 70).board.lit
    assert "Turn the cube left. That is free" in player.text() and player.actions == []


def test_a_layers_cap_previews_its_twist_but_hides_no_result(launch):
    player, cap = launch(opened=set_up(board([], {13: 64}))), Handle(act("row2-left"), True)
    landing = player.play.view.camera.on_square(22)

    def previewed():
        texts = (s for s in player.wait(0.1).shapes if isinstance(s, TextLine))
        return [s.text for s in texts if player.play.view.camera.pick(s.x, s.y) is not None]

    player.send(PointerMove(*player.control(cap).rect.centre))
    assert (previewed(), player.actions) == (["64"], [])
    assert any(dist(s[1:3], landing) < 1 for s in player.wait(0).shapes if s[0] == "64")
    player.click(cap)
    assert (previewed(), player.actions) == ([], ["row2-left"])


def test_click_arrows_appear_as_the_pointer_nears_them_or_as_set(launch):
    player, near, far = launch(seed=1), Handle(act("row2-right")), Handle(act("turn-left"))
    assert not is_drawn(player, near) and is_drawn(player, Handle(act("row2-left"), is_cap=True))
    x, y = player.control(near).rect.centre
    player.send(PointerMove(x - 45, y - 10))
    assert is_drawn(player, near) and not is_drawn(player, far)
    player.shell.change_settings(click_arrows="always")
    assert is_drawn(player, far)
    player.shell.change_settings(click_arrows="never")
    player.wait(1)
    assert near not in [control.id for control in player.shell.controls()]


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (800, 1100)])
@pytest.mark.parametrize("shape", BOARDS.values(), ids=BOARDS)
def test_every_action_is_made_by_its_click_arrow_and_by_tracing_its_arrow(launch, shape, size):
    player, made = launch(board=shape, size=size), []
    player.play.view._perform = lambda action, _: made.append(action)
    for action in shape.moves + shape.turns:
        player.click(Handle(action))
        start, *rest = arrow_path(player.play.view.camera, action)
        player.send(PointerDown(*start), *(PointerMove(*at) for at in rest), PointerUp(*rest[-1]))
        assert made == [action, action]
        made.clear()


def test_a_slide_is_previewed_while_it_is_dragged(launch):
    player = launch(opened=set_up(board([64, 0, 64, 8])))
    dimmed = [tile.square for tile in player.drag(22, 70, 0, False).board.tiles if tile.light < 0]
    assert (dimmed, player.actions) == ([18, 20, 21], [])
    assert "128 8" in player.text()


def test_a_hint_hides_no_badge_and_looks_unlike_hovering(launch):
    player = launch(opened=set_up(board([8], {38: 8, 48: 1024, 50: 1024, 20: 4, 9: 4})))
    before = badges(player.wait(1))
    player.press("h h")
    player.wait_for(lambda: player.play.hints.shown)
    picture = player.wait(1)
    assert player.play.hints.shown.actions[0].kind == "turn"
    assert badges(picture) == before != [] and not picture.board.lit
    assert player.play.view.hinted == {48, 50}


@pytest.mark.parametrize("partner", [18, 20])
def test_an_equals_sign_stands_only_on_the_edge(launch, partner):
    player = launch(opened=set_up(board([], {9: 8, partner: 8})))
    view = player.play.view
    on_the_cube = [at for at in badges(player.wait(1)) if view.area.contains(*at)]
    assert on_the_cube == [pytest.approx(border_point(view.camera, 9, 20, above=0.55))]


def test_a_full_cube_outlines_its_pairs_and_gives_them_no_equals_sign(launch):
    tiles = full_board_without_pairs()
    tiles[48] = tiles[49] = 4096
    player = launch(opened=set_up(tiles))
    picture = player.wait(1)
    assert {outline.square for outline in picture.board.outlines} == {48, 49}
    assert not any(player.play.view.area.contains(*at) for at in badges(picture))


def test_points_stand_by_the_score_and_a_refusal_under_the_board(launch):
    player = launch(opened=set_up(board([4, 4]), seed=2))
    player.press("up", pause=0.2)
    (refusal,) = (
        s for s in player.wait(0).shapes if isinstance(s, TextLine) and "Nothing" in s.text
    )
    area = player.play.view.area
    assert refusal.y > area.bottom and refusal.x == player.size[0] / 2
    player.press("left", pause=0.2)
    assert "SCORE 8 +8" in player.text()


@pytest.mark.parametrize("shape", BOARDS.values(), ids=BOARDS)
def test_advice_after_a_refusal_is_true(shape):
    rng, checked = random.Random(1), 0
    for empty in (0, 0, 0, 0.03, 0.95) * 60:
        tiles = random_board(rng, empty, [2**n for n in range(1, 18)])[: len(shape.squares)]
        state = position(tiles, rng.random() < 0.5, shape)

        def works(state, action):
            try:
                return bool(apply(state, action))
            except MoveRefused:
                return False

        for refused in (move for move in shape.moves if not works(state, move)):
            cause = Refusal.NOTHING_MOVES if refused.kind == "slide" else Refusal.CUBE_IS_FULL
            advice = explain_refusal(state, cause).partition(". ")[2]
            named = {word.strip(".,") for word in advice.split()}
            checked += 1
            if advice.startswith("Slide any way"):
                assert all(works(state, slide) for slide in shape.slides)
            elif advice.startswith("Slide"):
                assert all(works(state, s) == (s.direction in named) for s in shape.slides)
            elif advice.startswith("Twist"):
                assert works(state, shape.twists[0])
            elif advice.startswith("There is a pair"):
                for face in named & shape.face_squares.keys():
                    *_, turned = steps_of(state, turns_to_front(shape, face))
                    assert any(works(turned.after, slide) for slide in CUBE.slides)
            else:
                assert state.over or not any(tiles)
    assert checked > 20
