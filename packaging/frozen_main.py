"""Where a standalone app starts: as the game, as its coach, or as a worker of a simulation."""

import io
import multiprocessing
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr
from importlib import import_module

from cubegame.coach.process import WORKER_FLAG
from cubegame.coach.worker import serve

TITLE = "Cube 2048"
IMPORT_FLAG = "--only-import"  # the modules named after it; tests/test_installed.py checks with it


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


def start() -> int:
    multiprocessing.freeze_support()  # PyInstaller's own, which also starts the helper processes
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
