"""A private X server and window manager, for tests that send real keys and drags.

Ask for the `desktop` fixture, `launch` a Python program on it, and drive the `Program`:

    game = desktop.launch("-m", "cubegame", "--seed", "7")
    game.keys("arrow_left", "shift+1")
    game.drag((300, 400), (500, 400))
    wait_until(lambda: game.screenshot().getpixel((5, 5)) == BACKGROUND)
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from tests.waiting import PATIENCE, wait_until

ROOT = Path(__file__).resolve().parent.parent
TOOLS = (
    "Xvfb",
    "openbox",
    "xdotool",
    "wmctrl",
    "setxkbmap",
    "xprop",
    "xwininfo",
    "xrandr",
    "xclip",
)
SCREEN = 1920, 1200

# X key codes name physical keys, whatever the layout.
KEY_CODES = {
    **{key: 10 + index for index, key in enumerate("1234567890-=")},
    **{key: 24 + index for index, key in enumerate("qwertyuiop[]")},
    **{key: 38 + index for index, key in enumerate("asdfghjkl;'")},
    **{key: 52 + index for index, key in enumerate("zxcvbnm,./")},
    **{"arrow_up": 111, "arrow_left": 113, "arrow_right": 114, "arrow_down": 116},
    **{"shift": 50, "rshift": 62, "control": 37, "alt": 64, "caps_lock": 66, "alt_gr": 108},
    **{"num_lock": 77, "keypad4": 83, "keypad5": 84, "keypad8": 80, "mute": 121},
    **{"backspace": 22, "tab": 23, "enter": 36, "space": 65, "f1": 67, "f11": 95},
    **{"home": 110, "page_up": 112, "end": 115, "page_down": 117, "delete": 119},
    "escape": "Escape",  # xdotool would read its code, 9, as the digit
}


def key_codes(chord):
    return "+".join(str(KEY_CODES[key]) for key in chord.split("+"))


class Desktop:
    def __init__(self):
        self._processes = []
        self._programs = []
        self.display = self.server = None

    def start(self, *server_options):
        screen = "{}x{}x24".format(*SCREEN)
        options = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        server = self._spawn(["Xvfb", *options, *server_options], stdout=subprocess.PIPE)
        self.server = server
        with server.stdout:
            number = server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"
        # Openbox runs the start-up command once it is ready to manage windows.
        options = ["--config-file", ROOT / "tests/openbox.xml", "--startup", "echo ready"]
        manager = self._spawn(["openbox", "--sm-disable", *options], stdout=subprocess.PIPE)
        with manager.stdout:
            assert b"ready\n" in iter(manager.stdout.readline, b""), "openbox did not start"
        self.run("xdotool", "mousemove", 0, 0)

    def stop(self):
        for program in self._programs:
            program.discard()
        for process in reversed(self._processes):
            process.terminate()
            process.wait(PATIENCE)

    def run(self, *command, check=True):
        """Runs an X tool to its end and returns what it printed."""
        words = [str(word) for word in command]
        options = {"capture_output": True, "text": True, "timeout": PATIENCE, "check": check}
        return subprocess.run(words, env=self.environment(), **options).stdout

    def launch(self, *python_arguments, **variables):
        """Starts Python with these arguments, and waits for its window to have the keyboard."""
        return self.launch_command([sys.executable, *python_arguments], variables)

    def launch_command(self, command, variables, folder=None):
        program = self.begin(command, variables, folder)
        program.find_window()
        return program

    def begin(self, command, variables, folder=None):
        """Starts a program that may never open a window."""
        self._programs.append(Program(self, command, variables, folder))
        return self._programs[-1]

    def set_layout(self, layout, option=""):
        self.run("xdotool", "key", key_codes("shift"))  # the first key resets the layout
        self.run("setxkbmap", layout, "-option", "", "-option", option)

    def environment(self, **variables):
        display = {"DISPLAY": self.display} if self.display else {}
        return {**os.environ, "PYTHONPATH": str(ROOT), **display, **variables}

    def _spawn(self, command, **options):
        # Openbox gets no settings of the user's, and leaves no log in their folders.
        home = os.environ["CUBEGAME_HOME"] + "-desktop"
        environment = self.environment(HOME=home, XDG_CONFIG_HOME=home, XDG_CACHE_HOME=home)
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, **options)
        self._processes.append(process)
        return process


class Program:
    """A process and its window. Positions are pixels from the window's top left corner."""

    def __init__(self, desktop, command, variables, folder):
        self.desktop = desktop
        self._logs = tempfile.TemporaryDirectory()
        self._output, self._errors = Path(self._logs.name, "out"), Path(self._logs.name, "err")
        with self._output.open("w") as output, self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [str(word) for word in command],
                cwd=folder,
                env=desktop.environment(**variables),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
            )
        self.window = None

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8")

    def find_window(self):
        def active_window():
            assert self.process.poll() is None, f"the program ended:\n{self.errors}"
            found = self.desktop.run("xdotool", "getactivewindow", check=False).strip()
            owner = found and self.desktop.run("xdotool", "getwindowpid", found, check=False)
            return owner.strip() == str(self.process.pid) and found

        self.window = wait_until(active_window, "a window")

    def xdotool(self, *words):
        return self.desktop.run("xdotool", *words)

    def keys(self, *chords, gap_ms=20):
        """Presses physical keys, named as in KEY_CODES: "w", "shift+arrow_left"."""
        self.xdotool("key", "--delay", gap_ms, *map(key_codes, chords))

    def hold(self, key):
        self.xdotool("keydown", key_codes(key))

    def let_go(self, key):
        self.xdotool("keyup", key_codes(key))

    def move(self, point):
        self.xdotool(*self._to(point))

    def click(self, point, button=1):
        self.xdotool(*self._to(point), "click", "--delay", 0, button)

    def drag(self, start, *path, button=1, release=True):
        """Presses, moves through the path and releases, all with no pause."""
        moves = [word for point in path for word in self._to(point)]
        ending = ["mouseup", button] if release else []
        self.xdotool(*self._to(start), "mousedown", button, *moves, *ending)

    def release(self, button=1):
        self.xdotool("mouseup", button)

    def focus(self):
        self.xdotool("windowactivate", "--sync", self.window)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)

    def geometry(self):
        """Left, top, width and height on the screen, without the frame."""
        lines = self.desktop.run("xwininfo", "-id", self.window).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(facts[name]) for name in names)

    def screenshot(self):
        left, top, width, height = self.geometry()
        box = left, top, left + width, top + height
        return ImageGrab.grab(box, xdisplay=self.desktop.display).convert("RGB")

    @contextmanager
    def frozen(self):
        """All the input sent meanwhile arrives in a single frame."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def close(self):
        """Closes the window as its close button would, and returns the exit status."""
        self.desktop.run("wmctrl", "-i", "-c", self.window)
        return self.process.wait(PATIENCE)

    def discard(self):
        self.process.kill()
        self.process.wait()
        self._logs.cleanup()

    def _to(self, point):
        left, top, _, _ = self.geometry()
        return ["mousemove", left + round(point[0]), top + round(point[1])]


@contextmanager
def private_desktop():
    """For scripts that run the game in their own process: a display and a folder of their own.

    Import the game inside the block. Panda3D reads the environment as it loads, and would
    otherwise open its window on the real display.
    """
    assert "panda3d" not in sys.modules
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CUBEGAME_HOME=f"{folder}/home", ALSOFT_DRIVERS="null")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"
        desktop = Desktop()
        try:
            desktop.start()
            os.environ["DISPLAY"] = desktop.display
            yield desktop
        finally:
            desktop.stop()


def _running_desktop(*server_options):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        pytest.skip(f"real-window tests need {', '.join(missing)}")
    desktop = Desktop()
    try:
        desktop.start(*server_options)
        yield desktop
    finally:
        desktop.stop()


@pytest.fixture
def desktop(home):
    yield from _running_desktop()


@pytest.fixture
def desktop_with_quick_repeat(home):
    yield from _running_desktop("-ardelay", "50", "-arinterval", "10")


@pytest.fixture
def desktop_without_opengl(home):
    yield from _running_desktop("-extension", "GLX")
