"""Starts the built app on this computer's own screen, and keeps a picture in dist/. For CI."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_app import APP, DIST, TITLE
from PIL import ImageGrab

from cubegame.storage.reading import read_saved_game

PROGRAMS = {"linux": "cubegame", "win32": f"{TITLE}.exe", "darwin": f"Contents/MacOS/{TITLE}"}
SECONDS_TO_START = 20


def main() -> None:
    command = [str(APP / PROGRAMS[sys.platform]), "--seed", "5", "--size", "800x600"]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = os.environ | {"CUBEGAME_HOME": home}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
            try:
                _, complaint = game.communicate(timeout=SECONDS_TO_START)
            except subprocess.TimeoutExpired:
                ImageGrab.grab().save(DIST / "screenshot.png")
                # A process that has crashed lives on for as long as it shows an alert.
                is_playing = read_saved_game(Path(home))
                sys.exit(0 if is_playing else "The app began no game. See dist/screenshot.png.")
            finally:
                game.kill()
    if sys.platform == "darwin" and "could not open a window" in complaint:
        print("::warning::The app started, but this Mac gave it no OpenGL window.")
    else:
        sys.exit(f"The app ended by itself, with status {game.returncode}.\n{complaint}")


if __name__ == "__main__":
    main()
