"""Nothing is clipped and no two controls overlap, on any screen at any size.

Every control has a name and is reached by keyboard.
"""

from itertools import combinations

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.render.fonts import text_width
from cubegame.rules.board import BOARDS
from cubegame.ui.toolkit.events import KeyPress
from cubegame.ui.toolkit.focus import focusable
from cubegame.ui.toolkit.shapes import Box, Rect, TextLine
from tests.boards import board, random_timeline
from tests.player import TO_EDITOR, set_up
from tests.storage.games import make_current

SIZES = [(800, 600), (800, 1100), (900, 860), (1100, 720), (1280, 800), (2400, 600)]
ROUTES = [
    [],
    ["Home"],
    ["New game"],
    ["New game", "flat4"],
    ["New game", "Seed"],
    *(["Home", entry] for entry in ("Progress", "Learn", "puzzles", "Settings", "open", "Share")),
    *(["Home", "Learn", entry] for entry in ("How to play", "Tutorial", "Strategy")),
    *(["Home", "Learn", entry] for entry in ("Your mistakes", "Autoplay")),
    ["Home", "puzzles", "Endless"],
    ["Home", "Settings", "Language"],
    ["Home", "Settings", "Keys"],
    ["Home", "Settings", "show_map", "back", "continue"],
    ["Home", "Progress", "Export & import"],
    ["Home", "Progress", "Past games"],
    ["Home", "Progress", "Past games", "row0"],
    ["Home", "Progress", "Past games", "row0", "Watch"],
    ["Home", "calendar"],
    ["Home", "daily"],
    ["Home", "daily", "give_up"],
    ["Home", "daily", "give_up", "give_up"],
    ["Home", "daily", "give_up", "give_up", "again"],
    ["Home", "survival"],
    [*TO_EDITOR[:-1]],
    [*TO_EDITOR],
    [*TO_EDITOR, "Board and goal"],
]
# The largest tiles and score that a file can lead to, with partners on the hidden faces.
HUGE = board([2**48, 2**48, 0, 2**20, 0, 0, 2**19], {41: 2**20, 27: 2**19})


def extent(shape):
    if isinstance(shape, Box):
        return shape.rect
    width = text_width(shape.text, shape.size, shape.weight)
    left = shape.x - width * {"left": 0, "centre": 0.5, "right": 1}[shape.align]
    return Rect(left, shape.y - shape.size * 0.35, width, shape.size * 0.7)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


def follow(launch, route, size):
    player = launch(opened=set_up(HUGE), size=size)
    player.press("right left")
    player.press("enter")
    player.click(*route)
    return player


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_everything_fits(launch, route):
    assert_fits(follow(launch, route, SIZES[0]))


@pytest.mark.parametrize("name", ["cube3", "flat6"])
def test_a_hints_plan_fits(launch, name):
    player = launch(seed=3, board=BOARDS[name])
    player.press("left up right down 1 2 " * 6 + "h h space")
    player.wait_for(lambda: player.play.hints.plan)
    assert_fits(player)
    assert_works_by_keyboard(player)


def assert_fits(player):
    for player.size in SIZES:
        assert list(misfits(player, player.wait(1).shapes)) == []


def misfits(player, shapes):
    for shape in shapes:
        if isinstance(shape, Box | TextLine):
            rect, (width, height) = extent(shape), player.size
            if min(rect.x, rect.y) < 0 or rect.right > width or rect.bottom > height:
                yield f"outside the window: {shape}"
    yield from player.shell.canvas().misfits
    for a, b in combinations(player.shell.controls(), 2):
        if overlap(a.rect, b.rect) and a.part_of != b.id and b.part_of != a.id:
            yield f"controls overlap: {a.id}, {b.id}"
    if player.top.is_box:  # whose text comes after the veil
        is_veil = (isinstance(s, Box) and s.rect[2:] == player.size for s in shapes)
        shapes = shapes[max(n for n, veil in enumerate(is_veil) if veil) :]
    texts = [(s.text, extent(s)) for s in shapes if isinstance(s, TextLine)]
    for (a, a_rect), (b, b_rect) in combinations(texts, 2):
        if overlap(a_rect, b_rect):
            yield f"texts overlap: {a!r}, {b!r}"


def test_the_records_chart_keeps_its_labels_readable_with_many_games(launch):
    player = launch(seed=1, size=SIZES[0])
    for seed in range(30):
        game = KeptGame(random_timeline(seed, 8), "fresh")
        game.card.highest, game.card.used_edge_merges = 4096, True
        make_current(player.shell.library, game)
    player.click("Home", "Progress")
    labels = [s for s in player.wait(1).shapes if isinstance(s, TextLine) and s.text == "4096"]
    assert len(labels) > 12
    assert min(label.size for label in labels) >= 12


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_the_keyboard_reaches_every_control_and_escape_leads_back_to_the_game(launch, route):
    player = follow(launch, route, SIZES[0])
    assert_works_by_keyboard(player)
    player.press("escape " * (len(player.shell.screens) - 1))
    assert player.top is player.play


def assert_works_by_keyboard(player):
    """Tab reaches each control or the one that it is part of, or else keys do the same."""
    controls, reached = player.shell.controls(), set()
    assert len({control.id for control in controls}) == len(controls)
    while focusable(controls):  # once round, which scrolls through any list
        player.press("tab", pause=0)
        if player.top.focused in reached:
            break
        reached.add(player.top.focused)
    keys = {*player.shell.settings.keys.values(), "escape"}
    presses = [KeyPress(key, key, shift) for key in keys for shift in (False, True)]
    on_keys = {command for press in presses for command in player.shell.keymap.commands(press)}
    for control in controls:
        assert any(map(str.isalnum, control.name)), control
        assert control.press or control.adjust or control.edit, control
        assert control.value or control.role not in ("switch", "choice", "slider"), control
        assert control.selected is not None or control.role not in ("option", "tab"), control
        if control.shortcut:
            assert on_keys.issuperset(control.shortcut), control
        else:
            assert (control.part_of or control.id) in reached, control
