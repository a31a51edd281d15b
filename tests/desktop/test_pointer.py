"""X11 trails whose echoes do not add up. The usual ones are in test_window.py."""

from cubegame.desktop.buttons import ButtonChange, ButtonReport, System, TrailEntry
from cubegame.desktop.pointer import Pointer
from cubegame.ui.toolkit.events import PointerDown, PointerUp
from cubegame.ui.toolkit.shapes import Rect

WINDOW = Rect(0, 0, 800, 600)
PRESS, RELEASE = ButtonReport("mouse1", ButtonChange.DOWN), ButtonReport("mouse1", ButtonChange.UP)
A, B, C = (10, 10), (200, 10), (400, 10)


def locate(buttons, *positions):
    return Pointer(System.X11).locate(buttons, [TrailEntry(at, True) for at in positions], WINDOW)


def test_entering_the_window_is_not_taken_for_a_press():
    assert locate([PRESS, RELEASE], A, A, B, B, C, C) == [B, C]


def test_a_stray_echo_does_not_shorten_a_drag():
    assert locate([PRESS, RELEASE], (1, 1), A, A, B, B, C, C) == [A, C]


def test_a_later_key_without_echoes_does_not_disturb_a_drag():
    key = ButtonReport("w", ButtonChange.RAW_DOWN)
    assert locate([PRESS, RELEASE, key], A, A, A, B, B, C)[:2] == [A, B]


def test_without_echoes_buttons_take_the_latest_position():
    assert locate([PRESS], A, B) == [B]


def test_a_second_button_neither_starts_nor_ends_a_drag():
    pointer = Pointer(System.X11)
    right = ButtonReport("mouse3", ButtonChange.DOWN), ButtonReport("mouse3", ButtonChange.UP)
    buttons = RELEASE, PRESS, *right, RELEASE
    events = [event for button in buttons for event in pointer.read(button, A, 2)]
    assert [type(event) for event in events[1:]] == [PointerDown, PointerUp]
    assert events[1] == PointerDown(5, 5, right_button=False)
