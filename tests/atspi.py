"""A session bus of the tests' own, and a reader on it that sees the game only over AT-SPI."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from tests.waiting import PATIENCE, wait_until
from tests.xserver import ROOT

SYSTEM_PYTHON = "/usr/bin/python3"
NEEDS = "dbus, at-spi2-core and python3-pyatspi"


def is_installed():
    if not (shutil.which("dbus-run-session") and shutil.which(SYSTEM_PYTHON)):
        return False
    look = "import importlib.util as u; exit(not u.find_spec('pyatspi'))"
    return subprocess.run([SYSTEM_PYTHON, "-c", look]).returncode == 0


def walk(node):
    yield node
    for child in node["children"]:
        yield from walk(child)


class Reader:
    def __init__(self, process, answers):
        self._process, self._answers = process, answers
        self.address = self.ask("address")

    def ask(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return json.loads(self._answers.readline())

    def nodes(self):
        return [node for window in self.ask("windows") or [] for node in walk(window)]

    def find(self, role, name=None, state=None):
        """Waits for the first such node."""

        def fits(node):
            named = name in (None, node["name"])
            return node["role"] == role and named and state in (None, *node["states"])

        return wait_until(lambda: next(filter(fits, self.nodes()), None), f"{role} {name} {state}")

    def press(self, name, on=None):
        """Waits for something with that name, which may be a pattern, and activates it.

        It is first looked for `on` the screen that was last read, which saves reading it again.
        """

        def fits(node):
            return node["can_press"] and re.fullmatch(name, node["name"])

        def look():
            return next(filter(fits, self.nodes()), None)

        found = next(filter(fits, walk(on) if on else ()), None) or wait_until(look, name)
        assert self.ask("press", found["number"])

    def screen_after(self, last):
        """Waits for the screen that takes its place."""

        def other():
            return next((node for node in self.nodes()[1:2] if node["path"] != last["path"]), None)

        return wait_until(other, f"the screen after {last['name']}")

    def hear(self, act):
        """What is announced first after `act()`."""
        before = len(self.ask("heard"))
        act()
        return wait_until(lambda: self.ask("heard")[before:], "an announcement")[0]

    def end(self):
        """Ends the reader, and with it both buses."""
        self._process.stdin.close()
        self._process.wait(PATIENCE)


@contextmanager
def private_reader(desktop):
    """Start the game with its `address` as DBUS_SESSION_BUS_ADDRESS, and `ask("switch", True)`."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), folder),
            "PATH": os.environ["PATH"],
            "DISPLAY": desktop.display,
            "GSETTINGS_BACKEND": "memory",
        }
        ours, theirs = os.pipe()
        client = SYSTEM_PYTHON, "-I", ROOT / "tests/atspi_client.py", str(theirs)
        options = {"env": environment, "stdin": subprocess.PIPE, "pass_fds": [theirs], "text": True}
        options["stdout"] = subprocess.DEVNULL
        with (
            os.fdopen(ours) as answers,
            subprocess.Popen(["dbus-run-session", "--", *client], **options) as process,
        ):
            os.close(theirs)
            yield Reader(process, answers)
