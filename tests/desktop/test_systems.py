"""What Panda3D 1.10.16 sends on each system, replayed through the reader.

The sequences are read off winGraphicsWindow.cxx, cocoaGraphicsWindow.mm and x11GraphicsWindow.cxx.
In them, +a and -a are a mapped press and release, ^a and _a are raw ones, and 'a is text.
"""

import pytest
from panda3d.core import ButtonMap

from cubegame.desktop.buttons import ButtonChange, ButtonReport, System, TrailEntry
from cubegame.desktop.reader import Batch, InputReader
from cubegame.settings.keys import DEFAULT_KEYS
from cubegame.ui.keymap import Keymap
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import KeyPress, KeyRepeat, PointerDown, PointerUp, Scroll, Typed
from cubegame.ui.toolkit.shapes import Rect

X11, WINDOWS, MAC = System
SIGNS = {
    "+": ButtonChange.DOWN,
    "-": ButtonChange.UP,
    "^": ButtonChange.RAW_DOWN,
    "_": ButtonChange.RAW_UP,
}
A, B, C = (100, 100), (180, 100), (300, 100)


class Replay:
    def __init__(self, system, num_lock=False, **swapped):
        self.system, self.time = system, 0.0
        self.reader = InputReader(system, ButtonMap, lambda: num_lock)
        self.reader.keyboard._character_of = lambda key: swapped.get(key, key) * (len(key) == 1)
        self.keymap = Keymap(DEFAULT_KEYS, str, on_mac=system is MAC)

    def send(self, words="", trail=(), lost_focus=False):
        buttons = [
            ButtonReport(word[1:], SIGNS.get(word[0], ButtonChange.TEXT)) for word in words.split()
        ]
        self.time += 0.016
        batch = Batch(buttons, [TrailEntry(at, True) for at in trail], lost_focus, self.time)
        return self.reader.read(batch, Rect(0, 0, 800, 600), 1)

    def meanings(self, words):
        presses = (each for each in self.send(words) if isinstance(each, KeyPress))
        return [
            commands[0].name.lower() for commands in map(self.keymap.commands, presses) if commands
        ]

    def clicks(self, words, trail):
        events = self.send(words, trail)
        return [each[:2] for each in events if isinstance(each, PointerDown | PointerUp)]


@pytest.mark.parametrize(
    ("system", "leaving", "released", "returning", "meaning"),
    [
        # The side's own mapped event is missing, since Panda3D believes that it is still down.
        (
            WINDOWS,
            "+shift ^lshift +lshift",
            "-shift -lshift",
            "+shift ^lshift +1 ^1 '!",
            "row1-right",
        ),
        (
            WINDOWS,
            "+control ^lcontrol +lcontrol",
            "-control -lcontrol",
            "+control ^lcontrol +z ^z",
            "undo",
        ),
        (WINDOWS, "+alt ^lalt +lalt", "-alt -lalt", "+1 ^1 '1", "row1-left"),
        # A Mac compares with the modifiers of its last key event, so only a raw event comes.
        (MAC, "^lmeta +meta +lmeta", "", "^lmeta ^z +z", "undo"),
        (MAC, "^lshift +shift +lshift", "", "^lshift ^1 '! +1", "row1-right"),
        (MAC, "^lmeta +meta +lmeta", "", "-meta -lmeta ^1 '1 +1", "row1-left"),
        (X11, "^lalt +lalt +alt", "-lalt -alt", "^lshift +lshift +shift ^1 '! +1", "row1-right"),
    ],
)
def test_the_first_modifier_after_the_focus_returns(system, leaving, released, returning, meaning):
    replay = Replay(system)
    replay.send(leaving)
    replay.send(released, lost_focus=True)
    assert replay.meanings(returning) == [meaning]


def test_alt_gr_is_not_control_and_types_its_character():
    german_at = "+control ^lcontrol +lcontrol +alt ^ralt +ralt +q ^q '@"
    assert Replay(WINDOWS).meanings(german_at) == []
    assert Replay(WINDOWS).send(german_at)[-1] == Typed("@")
    assert Replay(X11).meanings("^ralt ^q '@ +q") == []
    assert Replay(WINDOWS).meanings("+control ^lcontrol +lcontrol +q ^q") == ["quit"]


@pytest.mark.parametrize("alias", "dcbgjmpq")  # mute, volume, play, stop, home, next, previous
def test_a_media_key_is_no_letter_on_windows(alias):
    assert Replay(WINDOWS).send(f"^{alias} _{alias}") == []


def test_a_letter_of_another_alphabet_still_goes_by_position():
    assert Replay(WINDOWS).meanings("+d ^d 'в") == ["right"]
    assert Replay(X11, d="").meanings("^d 'в") == ["right"]


@pytest.mark.parametrize(
    ("system", "num_lock", "words", "meaning"),
    [
        (X11, False, "^4 +arrow_left", "left"),
        (X11, True, "^4 '4 +4", "col1-down"),
        (WINDOWS, False, "+arrow_left ^4", "left"),
        (WINDOWS, True, "+4 ^4 '4", "col1-down"),
        (WINDOWS, True, "+arrow_left ^4", "col1-up"),  # with Shift, which Windows hides
        (MAC, False, "^4 '4 +4", "col1-down"),
        (X11, False, "^caps_lock +escape", "back"),  # caps:swapescape
        (MAC, False, "^lmeta +meta +lmeta ^lcontrol +control +lcontrol ^f +f", "fullscreen"),
    ],
)
def test_the_keypad_and_keys_that_the_system_renames(system, num_lock, words, meaning):
    assert Replay(system, num_lock).meanings(words) == [meaning]


@pytest.mark.parametrize(
    ("system", "press"),
    [
        (X11, "^lcontrol +lcontrol +control ^z +z"),
        (WINDOWS, "+control ^lcontrol +lcontrol +z ^z"),
        (MAC, "^lmeta +meta +lmeta ^z +z"),
    ],
)
def test_a_held_undo_is_one_press_and_then_repeats(system, press):
    replay, undo = Replay(system), KeyPress("z", "z", control=True)
    assert replay.send(press) == [undo]
    assert replay.send("+z +z") == [KeyRepeat(undo)] * 2


def test_composed_text_is_typed_on_windows_and_presses_no_key():
    # The keys that an input method takes are kept from Panda3D, which still hears their release.
    events = Replay(WINDOWS).send("-d _d -5 _5 '立 '方 '\ud83c '\udfb2 -enter _enter")
    assert events == [Typed("立"), Typed("方"), Typed("🎲")]


def test_a_mac_has_its_own_caps():
    assert Replay(MAC, w="z").reader.keyboard.cap("w") == "Z"
    commands = Command.CONFIRM, Command.RETREAT, Command.UNDO, Command.FULLSCREEN
    caps = map(Replay(MAC).keymap.keys_for, commands)
    assert list(caps) == ["Return", "Delete", "Cmd+Z", "Ctrl+Cmd+F"]


@pytest.mark.parametrize(
    ("system", "trail"), [(X11, [A, B, C, C]), (WINDOWS, [A, B, C]), (MAC, [B, C])]
)
def test_a_flick_within_one_frame_keeps_its_ends(system, trail):
    replay = Replay(system)
    replay.send(trail=[A])
    assert replay.clicks("+mouse1 -mouse1", trail) == [A, C]


def test_a_click_and_a_slow_drag_on_a_mac():
    replay = Replay(MAC)
    replay.send(trail=[B, A])
    assert replay.clicks("+mouse1 -mouse1", []) == [A, A]
    assert replay.clicks("+mouse1", [B]) == [A]
    assert replay.clicks("-mouse1", [C]) == [C]


@pytest.mark.parametrize("system", System)
def test_the_middle_button_turns_as_the_right_one_does(system):
    replay = Replay(system)
    replay.send(trail=[A])
    assert replay.send("+mouse2", [A] * (system is not MAC)) == [PointerDown(*A, True)]


@pytest.mark.parametrize("system", System)
def test_a_click_knows_whether_shift_is_held(system):
    replay = Replay(system)
    replay.send("^lshift +shift +lshift", [A])
    assert replay.send("+mouse1", [A] * (system is not MAC)) == [PointerDown(*A, shift=True)]


def test_a_trackpad_swipe_with_its_momentum_is_one_scroll():
    replay = Replay(MAC)
    swipe = ["+wheel_down -wheel_down"] * 30 + ["", "", "", "+wheel_down -wheel_down"] * 8
    frames = [*swipe, *[""] * 30, *swipe]
    events = [event for words in frames for event in replay.send(words)]
    assert [event for event in events if isinstance(event, Scroll)] == [Scroll(1)] * 2
