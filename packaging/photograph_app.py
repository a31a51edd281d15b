"""Starts the built app on this computer's own screen, and keeps a picture in dist/. For CI."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from build_app import APP, DIST, TITLE
from PIL import ImageGrab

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
                return
            finally:
                game.kill()
    if sys.platform == "darwin" and "could not open a window" in complaint:
        print("::warning::The app started, but this Mac gave it no OpenGL window.")
    else:
        sys.exit(f"The app ended by itself, with status {game.returncode}.\n{complaint}")


if __name__ == "__main__":
    main()
