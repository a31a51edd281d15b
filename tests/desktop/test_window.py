import io
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cubegame.desktop.display import USES_X11
from cubegame.desktop.icon import draw_icon, ico_file
from cubegame.desktop.window import scale_for
from cubegame.render.painter import is_software
from cubegame.ui.toolkit import events
from cubegame.ui.toolkit.events import (
    FocusLost,
    KeyPress,
    KeyRepeat,
    PointerDown,
    PointerLeft,
    PointerMove,
    PointerUp,
    Scroll,
    Typed,
)
from tests.waiting import wait_until
from tests.xserver import ROOT, SCREEN

PROBE = Path(__file__).with_name("window_probe.py")
BLUE, WHITE = (0, 0, 255), (255, 255, 255)


class Probe:
    def __init__(self, desktop, *arguments):
        self.program = desktop.launch(PROBE, *arguments)
        self._taken = 0
        wait_until(lambda: self.notes("painted"), "the first frame")

    def __getattr__(self, name):
        return getattr(self.program, name)

    def lines(self):
        return [eval(line, dict(vars(events))) for line in self.output.split("\n")[:-1]]

    def notes(self, word):
        return [line[1:] for line in self.lines() if line[:1] == (word,)]

    def take(self, *kinds):
        """The events of these kinds since the last call. A last key shows that all have come."""
        self.keys("end")

        def ends():
            assert not self.errors
            lines = enumerate(self.lines())
            return [at for at, line in lines if at >= self._taken and line[:1] == ("end",)]

        start, self._taken = self._taken, wait_until(ends, "the last key")[0] + 1
        return [line for line in self.lines()[start : self._taken - 1] if type(line) in kinds]

    def take_clicks(self):
        # With their kinds, since named tuples compare as plain ones.
        kinds = PointerDown, PointerUp, FocusLost
        return [(type(event), *event[:3]) for event in self.take(*kinds)]


@pytest.fixture
def probe(desktop):
    return Probe(desktop)


def drag_events(start, end, right_button=False):
    return [(PointerDown, *start, right_button), (PointerUp, *end)]


def test_keys_go_by_position_on_every_layout_and_with_caps_lock(probe):
    for layout, w, z, cap in ("us", "w", "z", "W"), ("fr", "z", "w", "Z"), ("ru", "w", "z", "Ц"):
        probe.desktop.set_layout(layout)
        chords = "w", "2", "shift+2", "rshift+arrow_left", "control+z", "alt+w", "keypad4", "f1"
        probe.keys(*chords, "caps_lock", *chords, "caps_lock", gap_ms=4)
        assert probe.take(KeyPress) == 2 * [
            KeyPress("w", w),
            KeyPress("2", "2"),
            KeyPress("2", "2", shift=True),
            KeyPress("arrow_left", "arrow_left", shift=True),
            KeyPress("z", z, control=True),
            KeyPress("w", w, alt=True),
            KeyPress("arrow_left", "arrow_left"),
            KeyPress("f1", "f1"),
        ]
        assert probe.notes("caps")[-1] == (cap, "2")


def test_the_keypad_remapped_keys_alt_gr_and_text(probe):
    probe.desktop.set_layout("de", "caps:swapescape")
    probe.keys("keypad8", "keypad5", "mute", "caps_lock", "num_lock", "keypad4", "keypad5")
    assert [press.key for press in probe.take(KeyPress)] == ["arrow_up", "escape", "4", "5"]
    probe.keys("alt_gr+q")
    assert probe.take(KeyPress, Typed) == [KeyPress("q", "q", alt=True), Typed("@")]
    probe.keys("y", "shift+;", "control+v", "alt+w", "space", "enter", "backspace", "=", "e")
    assert "".join(typed.text for typed in probe.take(Typed)) == "zÖ é"


@pytest.mark.parametrize("layout", ["us", "ru"])
def test_a_held_chord_repeats(desktop_with_quick_repeat, layout):
    probe = Probe(desktop_with_quick_repeat)
    probe.desktop.set_layout(layout)
    probe.hold("control+z")
    wait_until(lambda: probe.output.count("KeyRepeat") > 2, "repeats")
    probe.let_go("z+control")
    undo = KeyPress("z", "z", control=True)
    first, *rest = probe.take(KeyPress, KeyRepeat, Typed)[:4]
    assert (first, rest) == (undo, [KeyRepeat(undo)] * 3)


def test_a_held_key_is_one_press_and_a_burst_keeps_each_keys_own_shift(probe):
    probe.hold("d")
    time.sleep(0.9)  # the X server repeats a key from 0.66 s
    probe.let_go("d")
    assert probe.take(KeyPress) == [KeyPress("d", "d")]

    with probe.frozen():
        probe.keys(*["1", "shift+2", "a", "a"] * 25, gap_ms=6)
    burst = [(press.key, press.shift) for press in probe.take(KeyPress)]
    assert burst == [("1", False), ("2", True), ("a", False), ("a", False)] * 25


def test_a_held_key_is_one_press_when_the_window_wakes_ahead_of_the_server(
    desktop_with_quick_repeat,
):
    probe = Probe(desktop_with_quick_repeat)
    # On one core, with the server at the back of the queue, the window runs in mid-repeat.
    server, core = probe.desktop.server.pid, {min(os.sched_getaffinity(0))}
    for process in (server, probe.process.pid):
        os.sched_setaffinity(process, core)
    os.sched_setscheduler(server, os.SCHED_IDLE, os.sched_param(0))
    probe.hold("d")
    time.sleep(0.5)
    probe.let_go("d")
    assert probe.take(KeyPress) == [KeyPress("d", "d")]


def test_losing_focus_releases_shift_and_abandons_a_drag(desktop):
    other, probe = Probe(desktop), Probe(desktop)
    probe.drag((100, 100), (300, 100), release=False)
    probe.hold("shift")
    assert probe.take_clicks() == [(PointerDown, 100, 100, False)]
    other.focus()
    wait_until(lambda: "FocusLost" in probe.output)
    probe.let_go("shift")
    probe.release()
    probe.focus()
    probe.keys("w")
    assert probe.take(KeyPress, PointerUp) == [KeyPress("w", "w")]


def test_instant_drags_keep_their_ends(probe):
    drags = [((100 + 30 * n, 50 + 40 * n), (700 - 20 * n, 60 + 40 * n)) for n in range(8)]
    expected = [event for drag in drags for event in drag_events(*drag)]
    for start, end in drags:
        probe.drag(start, end)
    assert probe.take_clicks() == expected

    probe.move((-50, -50))
    with probe.frozen():
        for start, end in drags:
            probe.drag(start, end)
            probe.keys("shift+w")
    assert probe.take_clicks() == expected


def test_release_outside_right_button_wheel_and_leaving(probe):
    with probe.frozen():
        probe.drag((400, 300), (900, 300))
        probe.drag((200, 200), (200, -40), button=3)
        probe.drag((300, 200), (300, 240), button=2)
        probe.click((50, 60))
    assert probe.take_clicks() == [
        *drag_events((400, 300), (900, 300)),
        *drag_events((200, 200), (200, -40), right_button=True),
        *drag_events((300, 200), (300, 240), right_button=True),
        *drag_events((50, 60), (50, 60)),
    ]
    probe.click((70, 80), button=5)
    probe.click((70, 80), button=4)
    assert probe.take(PointerMove, Scroll, PointerDown)[-3:] == [(70, 80), (1,), (-1,)]
    probe.move((-30, 80))
    wait_until(lambda: isinstance(probe.lines()[-1], PointerLeft), "the pointer to leave")


def test_a_press_and_a_drag_wake_the_window_without_polling(desktop):
    probe = Probe(desktop, "no-polling")
    probe.move((100, 100))
    wait_until(lambda: probe.lines()[-1] == PointerMove(100, 100), "the pointer to arrive")
    time.sleep(0.1)  # long enough to fall asleep
    probe.xdotool("mousedown", 1)
    wait_until(lambda: "PointerDown" in probe.output, "the press")
    time.sleep(0.1)
    probe.move((200, 100))
    wait_until(lambda: probe.lines()[-1] == PointerMove(200, 100), "the drag")
    probe.release()


def test_title_icon_smallest_size_full_screen_and_a_quiet_exit(probe):
    facts = probe.desktop.run("xprop", "-id", probe.window, "-len", 64, "-f", "_NET_WM_ICON", "32c")
    assert '"Cube 2048"' in facts
    assert "_NET_WM_ICON(CARDINAL) = 64, 64" in facts

    def settles_at(size):
        wait_until(lambda: probe.geometry()[2:] == size, f"a window of {size}")
        wait_until(lambda: probe.notes("painted")[-1][0] == size, f"a frame of {size}")
        time.sleep(0.7)  # until its place is noted

    probe.resize(1000, 700)
    settles_at((1000, 700))
    probe.keys("f11")
    settles_at(SCREEN)
    probe.click((300, 150))
    assert probe.take_clicks() == drag_events((200, 100), (200, 100))  # at a scale of 1.5
    probe.keys("f11")
    settles_at((1000, 700))
    probe.resize(300, 200)
    settles_at((800, 600))
    assert (probe.close(), probe.errors) == (0, "")


def test_full_screen_fills_the_monitor_that_the_window_is_on(desktop):
    desktop.run("xrandr", "--setmonitor", "*main", "1000/300x768/200+920+0", "screen")
    desktop.run("xrandr", "--setmonitor", "other", "920/300x1200/200+0+0", "none")
    desktop.run("openbox", "--restart")  # it reads the monitors as it starts
    probe = Probe(desktop)
    for left, monitor in (40, (0, 0, 920, 1200)), (1000, (920, 0, 1000, 768)):
        probe.xdotool("windowmove", probe.window, left, 60)
        wait_until(lambda left=left: abs(probe.geometry()[0] - left) < 9, "the window to move")
        place = probe.geometry()
        for wanted in monitor, place:
            probe.keys("f11")
            wait_until(lambda wanted=wanted: probe.geometry() == wanted, f"a window at {wanted}")
            wait_until(lambda wanted=wanted: probe.notes("painted")[-1][0] == wanted[2:])


WITH_A_ZOOM_OF_ITS_OWN = """
from cubegame.desktop.placement import WindowPlace
from cubegame.desktop.window import Window
window = Window(WindowPlace((1200, 900)))
window._native.allow_input_method = print
for typing in (False, True, True, False):
    window.set_typing(typing)
for zoom in (1.25, 1.5):
    window.present()
    window._native.zoom = lambda: zoom
    window.events()
    print(window.scale, window.needs_repaint)
window.close()
"""


def test_the_scale_follows_the_monitors_zoom_and_the_input_method_follows_typing(desktop):
    said = desktop.run(sys.executable, "-c", WITH_A_ZOOM_OF_ITS_OWN).splitlines()
    assert said == ["True", "False", "1.25 True", "1.5 True"]


def test_starting_in_full_screen_remembers_the_window(desktop):
    probe = Probe(desktop, "fullscreen")
    wait_until(lambda: probe.notes("painted")[-1] == (SCREEN, (800, 600)))
    probe.keys("f11")
    wait_until(lambda: probe.geometry()[2:] == (800, 600))


def test_repaints_when_uncovered_or_restored_and_not_otherwise(desktop):
    probe, cover = Probe(desktop), Probe(desktop)
    frames = len(probe.notes("painted"))
    cover.close()
    wait_until(lambda: len(probe.notes("painted")) > frames, "a repaint")
    wait_until(lambda: probe.screenshot().getpixel((400, 300)) == BLUE)

    probe.xdotool("windowminimize", "--sync", probe.window)
    probe.focus()
    wait_until(lambda: probe.screenshot().getpixel((70, 70)) == WHITE)

    probe.take()
    frames = len(probe.notes("painted"))
    probe.move((10, 10))
    probe.take()
    assert len(probe.notes("painted")) == frames


def test_works_without_opengl(desktop_without_opengl):
    probe = Probe(desktop_without_opengl)
    wait_until(lambda: probe.screenshot().getpixel((400, 300)) == BLUE)
    assert min(probe.screenshot().getpixel((70, 70))) > 250
    probe.keys("w")
    assert probe.take(KeyPress) == [KeyPress("w", "w")]
    assert (probe.close(), probe.errors) == (0, "")


@pytest.mark.skipif(not USES_X11, reason="only X11 names its displays")
@pytest.mark.parametrize(
    ("display", "words"), [("", "DISPLAY is not set"), ("nonsense", "on display nonsense")]
)
def test_no_display_is_a_plain_error(display, words):
    script = """
from cubegame.errors import PlainError
from cubegame.desktop.window import Window
try:
    Window()
except PlainError as error:
    print(error)
"""
    options = {"env": {**os.environ, "DISPLAY": display}, "cwd": ROOT, "text": True}
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, **options)
    assert words in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("size", "zoom", "scale"),
    [
        ((800, 600), 1, 1),
        ((1280, 800), 1, 1),
        ((3840, 2160), 1, 2.7),
        ((900, 2000), 1, 1),
        ((1600, 1200), 2, 2),
        ((1200, 1200), 2, 1.5),
        ((400, 600), 1, 0.5),
    ],
)
def test_scale(size, zoom, scale):
    assert scale_for(size, zoom) == scale


def test_software_renderers_are_told_from_gpus():
    assert is_software("llvmpipe (LLVM 15.0.6, 256 bits)")
    assert is_software("GDI Generic")
    assert not is_software("AMD Radeon RX 6600 (navi23, LLVM 15.0.6)")


def test_the_icon_file_holds_the_icon():
    icon = draw_icon()
    assert np.array_equal(Image.open(io.BytesIO(ico_file(icon))).convert("RGBA"), icon)
    assert (icon[0, 0, 3], icon[32, 32, 3]) == (0, 255)
