"""Text fields edit as they do elsewhere on the desktop."""

import pytest

from cubegame.render.fonts import text_width
from cubegame.settings.keys import DEFAULT_KEYS
from cubegame.ui.keymap import Keymap
from cubegame.ui.toolkit.events import KeyPress, PointerDown, PointerMove, PointerUp, Typed
from cubegame.ui.toolkit.text_field import TextField


def marked_up(field):
    """The text with ^ at the selection's anchor and | at the caret."""
    marks = {field.anchor: "^", field.caret: "|"}
    return "".join(marks.get(at, "") + char for at, char in enumerate([*field.text, ""]))


@pytest.mark.parametrize(
    ("on_mac", "before", "keys", "after"),
    [
        (False, "one two|", "shift+left shift+left", "one t|wo^"),
        (False, "one two|", "shift+left shift+left left", "one t|wo"),
        (False, "one t|wo", "shift+home right", "one t|wo"),
        (False, "one t|wo", "shift+end backspace", "one t|"),
        (False, "one, two|", "control+left control+left", "|one, two"),
        (False, "|one, two", "control+shift+right", "^one, |two"),
        (False, "C:\\my games\\a.toml|", "control+backspace control+backspace", "C:\\my games\\|"),
        (False, "|один два", "control+delete", "|два"),
        (False, "o|ne", "control+a", "^one|"),
        (False, "|", "backspace delete control+left shift+right", "|"),
        (False, "cafe\u0301|s", "left", "caf|e\u0301s"),
        (False, "a\nb|", "backspace backspace", "a|"),
        (True, "|one, two", "alt+right", "one|, two"),
        (True, "one two|", "alt+shift+left", "one |two^"),
        (True, "one two|", "alt+backspace", "one |"),
        (True, "one t|wo", "control+backspace", "|wo"),
        (True, "one t|wo", "control+left control+shift+right", "^one two|"),
        (True, "one t|wo", "control+up", "|one two"),
    ],
)
def test_keys(on_mac, before, keys, after):
    field, keymap = TextField("id", "", "", 100, print), Keymap(DEFAULT_KEYS, str, on_mac)
    field.replace(before.replace("|", ""))
    field.anchor = field.caret = before.index("|")
    for chord in keys.split():
        *held, key = chord.split("+")
        key = f"arrow_{key}" if key in ("left", "right", "up") else key
        modifiers = (name in held for name in ("shift", "control", "alt"))
        field.edit(keymap.edit(KeyPress(key, key, *modifiers)))
    assert marked_up(field) == after


def test_a_full_field_still_takes_text_in_place_of_its_selection():
    field = TextField("id", "", "", 4, print)
    field.replace("abcdef")
    field.anchor = 2
    field.insert("xyz")
    assert marked_up(field) == "abxy|"


@pytest.fixture
def player(launch):
    player = launch(seed=1)
    player.click("Home", "open")
    player.send(Typed("one two three"))
    return player


def after(player, text):
    """The place in the field just after this beginning of its text."""
    rect = player.control("source").rect
    return rect.x + 12 + text_width(text, 17, "regular"), rect.centre[1]


def click(player, at, shift=False):
    player.send(PointerDown(*at, shift=shift), PointerUp(*at))
    return marked_up(player.top.field)


def test_the_mouse_selects(player):
    at = after(player, "one t")
    clicks = [click(player, at) for _ in range(3)]
    assert clicks == ["one t|wo three", "one ^two| three", "^one two three|"]
    player.wait(1)
    assert click(player, at) == "one t|wo three"
    assert click(player, after(player, "one two th"), shift=True) == "one t^wo th|ree"
    player.send(PointerDown(*at), PointerMove(0, 0), PointerUp(*after(player, "o")))
    assert marked_up(player.top.field) == "o|ne t^wo three"
    player.send(PointerDown(*at), PointerUp(*after(player, "on")))  # the second of a double click
    assert marked_up(player.top.field) == "|one two^ three"


def test_a_drag_past_the_edge_reaches_text_that_is_out_of_view(player):
    player.top.field.replace("word " * 40)
    x, y = after(player, "word")
    player.send(PointerDown(x, y), *(PointerMove(x - 10 * n, y) for n in range(20)))
    assert player.top.field.caret == 0 and player.top.field.anchor > 100


@pytest.mark.parametrize(
    ("copy", "cut", "paste"),
    [("control+c", "control+x", "control+v"), ("control+insert", "shift+delete", "shift+insert")],
)
def test_the_clipboard(player, copy, cut, paste):
    player.press(f"{copy} {cut}", pause=0)
    assert player.clipboard == []
    player.press(f"control+shift+left {copy} home {paste} end", pause=0)
    player.press(f"control+shift+left shift+left {cut} home {paste}", pause=0)
    assert player.clipboard == ["three", " three"]
    assert marked_up(player.top.field) == " three|threeone two"


def test_nothing_is_cut_without_a_clipboard(player):
    player.clipboard = None
    player.press("control+a control+x")
    assert player.top.field.text == "one two three"
    assert "no clipboard" in player.text()


@pytest.mark.parametrize(
    ("route", "error"),
    [
        (["new_game", "Seed"], "A seed is a whole number"),
        (["Home", "open"], "Paste a code, type"),
        (["Home", "Progress", "pages:transfer", "path"], "Which file?"),
    ],
)
def test_an_error_goes_when_its_text_is_changed(launch, route, error):
    player = launch(seed=1)
    player.click(*route)
    player.send(Typed("x" if "Seed" in route else " "))
    player.press("enter left end")
    assert error in player.text()
    player.press("backspace")
    assert error not in player.text()


def test_the_key_that_leads_to_a_field_is_not_typed_in_it(launch):
    player = launch(seed=1)
    player.click("Home")
    player.top.focused = player.control("open").id
    player.send(KeyPress("space"), Typed(" "), KeyPress("a"), Typed("a"))
    assert player.top.field.text == "a"
