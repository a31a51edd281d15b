"""Where a standalone app starts: as the game, as its coach, or as a worker of a simulation."""

import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import redirect_stderr
from importlib import import_module
from multiprocessing.spawn import freeze_support  # before 3.14, the usual one is for Windows only
from pathlib import Path
from types import ModuleType

from cubegame.coach.process import WORKER_FLAG
from cubegame.coach.worker import serve
from cubegame.shipped import shipped_folder

TITLE = "Cube 2048"
IMPORT_FLAG = "--only-import"  # the modules named after it; tests/test_installed.py checks with it
# Outside Windows, multiprocessing starts this helper as if the app were Python itself.
TRACKER = re.compile(r"from multiprocessing\.resource_tracker import main;main\((\d+)\)")


def alert(words: str) -> None:
    """A box of the system's own, since the game's window is gone or never opened."""
    if sys.platform == "win32":
        import ctypes

        warning_icon = 0x30
        ctypes.windll.user32.MessageBoxW(None, words, TITLE, warning_icon)
        return
    script = f'on run argv\ndisplay alert "{TITLE}" message (item 1 of argv)\nend run'
    commands = [["osascript", "-e", script]] if sys.platform == "darwin" else []
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        commands += [
            ["zenity", "--warning", "--no-markup", "--title", TITLE, "--text"],
            ["kdialog", "--title", TITLE, "--sorry"],
            ["xmessage", "-center", "-title", TITLE],
        ]
    if command := next((each for each in commands if shutil.which(each[0])), None):
        subprocess.run([*command, words], check=False)


def find_libraries() -> None:
    """The app may have been built with Debian's Python, which lacks what two of them import."""
    sys.path.append(str(shipped_folder("libraries", Path(sys.prefix, "libraries"))))
    # Babel imports zoneinfo, which would ask sysconfig. The game's dates have no time zone.
    os.environ["PYTHONTZPATH"] = ""
    # On a Mac, PySDL2 also looks for the system's SDL through this. The app has its own.
    dyld = sys.modules["ctypes.macholib.dyld"] = ModuleType("dyld")
    vars(dyld)["dyld_find"] = lambda name: None


def start() -> int:
    find_libraries()
    freeze_support()
    if tracker := TRACKER.fullmatch(sys.argv[-1]):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(tracker[1]))
        return 0
    if sys.argv[1:] == [WORKER_FLAG]:
        serve()
        return 0
    if sys.argv[1:2] == [IMPORT_FLAG]:
        for name in sys.argv[2:]:
            import_module(name)
        return 0

    from cubegame.cli import main
    from cubegame.cli.console import complain

    # A Windows program without a console has no standard error at all.
    if sys.stderr and (sys.argv[1:] or sys.stderr.isatty()):
        return main()
    with redirect_stderr(io.StringIO()) as complaints:
        status = main()
    if status and (words := complaints.getvalue().rpartition("cubegame: ")[2].strip()):
        complain(words)
        alert(words)
    return status


if __name__ == "__main__":
    sys.exit(start())
