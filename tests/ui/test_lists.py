"""The one list, scrolled in every way."""

from contextlib import closing
from functools import partial

import pytest

from cubegame.desktop.gamepad.sdl import Pads
from cubegame.ui.parts.frames.page import Page, Section
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp, Scroll
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Text
from tests.virtual_pad import PadPlayer

COUNT = 14_600


class Numbers(Page):
    section = Section("Numbers", {})

    def __init__(self, shell, height=92, words=(), **options):
        super().__init__(shell)
        self.scroller, self.count, self.made, self.pressed = Scroller(), COUNT, 0, []
        self.height, self.words, self.options = height, words, options

    def body(self):
        return ScrollList(self.scroller, range(self.count), self.make, **self.options)

    def make(self, n):
        self.made += 1
        if n in self.words:
            return Text(str(n), height=self.height)
        return Button(n + 1, str(n), partial(self.pressed.append, n), height=self.height)


@pytest.fixture
def player(launch):
    return launch(seed=1, size=(800, 600))


def open_list(player, **options):
    """Five rows are in view. A button's id is its place, from 1."""
    player.shell.open(Numbers(player.shell, **options))
    player.wait(1)
    return player.top


def in_view(player):
    return [control.id for control in player.shell.controls() if control.focusable]


def drag(player, x, start, end):
    player.send(PointerDown(x, start), PointerMove(x, end), PointerUp(x, end))
    player.wait(1)


def test_the_wheel_scrolls_and_a_frame_makes_only_what_is_in_view(player):
    page = open_list(player)
    player.send(Scroll(-1), Scroll(3))
    assert in_view(player) == [4, 5, 6, 7, 8] and page.focused == 4
    page.made = 0
    player.shell.picture()
    assert page.made < 10


def test_a_drag_scrolls_and_presses_nothing_but_a_click_does(player):
    page = open_list(player)
    drag(player, 300, 400, 190)
    assert (in_view(player)[0], page.pressed) == (3, [])
    player.click(4)
    assert page.pressed == [3]


def test_the_bar_is_dragged_to_either_end_and_pressed_to_jump(player):
    scroller = open_list(player).scroller
    x, y = scroller.thumb.centre
    drag(player, x, y, 600)
    assert in_view(player) == list(range(COUNT - 4, COUNT + 1))
    middle = scroller.rect.centre[1]
    drag(player, x, middle, middle)
    assert abs(in_view(player)[0] - COUNT / 2) < 40
    drag(player, x, middle, 0)
    assert in_view(player)[0] == 1


@pytest.mark.parametrize(
    ("keys", "focused", "options"),
    [
        ("down " * 7 + "up", 7, {}),
        ("tab " * 7 + "shift+tab " * 6, 2, {}),
        ("page_down page_down", 15, {}),
        ("end", COUNT, {}),
        ("end page_up", COUNT - 9, {}),
        ("end home", 1, {}),
        ("down " * 5, 8, {"words": (5, 6)}),
        ("down down down up", 3, {"height": 400}),
        ("right " + "down " * 6, 20, {"cell": 240}),
        ("tab " * 4 + "shift+tab " * 2, 3, {"cell": 240, "height": 400}),
    ],
)
def test_keys_take_the_focus_along(player, keys, focused, options):
    page = open_list(player, **options)
    player.press(keys, pause=0)
    assert page.focused == focused and focused in in_view(player)


def test_arrows_scroll_a_list_of_mere_words(player):
    page = open_list(player, words=range(COUNT))
    player.press("down down down up")
    assert page.scroller.first == 2


def test_a_pad_steps_and_pages(player):
    page = open_list(player)
    with closing(Pads()) as pads:
        pad = PadPlayer(player, pads, "xbox")
        pad.press("down " * 6 + "rt a")
    assert page.pressed == [11]


def test_a_list_that_shrinks_shows_what_is_left(player):
    page = open_list(player)
    player.press("end")
    for page.count in 7, 2, 0:
        player.wait(1)
        assert in_view(player) == list(range(1, page.count + 1))[-5:]
