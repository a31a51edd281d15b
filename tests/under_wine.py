"""Tries the Windows app's input and window under Wine, on an X server of its own.

    python -m tests.under_wine FOLDER_OF_THE_APP UCRTBASE_DLL

Wine's own ucrtbase.dll lacks functions that numpy calls. conda-forge's `ucrt` has Microsoft's.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cubegame.rules.board import CUBE
from tests.player import Player
from tests.real_game import CAMERA, saved_actions, still_picture, wait_for_first_frame
from tests.waiting import wait_until
from tests.xserver import SCREEN, Program, private_desktop


def start(desktop, app, *arguments):
    # Under Wine, Python takes pipes for its standard streams, but not files.
    piped = "bash", "-o", "pipefail", "-c", ': | wine "$@" 2>&1 | sed /^ALSA/d >&2', "-"
    game = Program(desktop, [*piped, app / "cubegame.exe", *arguments], {}, app)
    search = "xdotool", "search", "--onlyvisible", "--name", "^Cube 2048$"

    def window():
        assert game.process.poll() is None, game.errors
        return desktop.run(*search, check=False).strip()

    game.window = wait_until(window, "a window")
    game.focus()
    wait_for_first_frame(game)
    return game


def cases(desktop, game):
    """Each case is done by the time that it is yielded, with the actions that it should make."""
    game.keys("1", "shift+2", "arrow_left")
    yield "keys", ["row1-left", "row2-right", "left"]

    game.hold("shift")
    game.xdotool("windowminimize", "--sync", game.window)
    game.let_go("shift")
    game.focus()
    time.sleep(1)
    game.keys("shift+1")
    yield "the first Shift after the focus returns", ["row1-right"]

    game.keys("mute")
    yield "a media key", []

    game.keys("keypad8", "num_lock", "keypad4", "num_lock")
    yield "the keypad, with Num Lock off and on", ["up", "col1-down"]

    x, y = CAMERA.project(CUBE.centres[CUBE.face_squares["right"][7]])
    game.move((x, y))
    game.drag((x, y), (x - 120, y))
    yield "an instant drag", ["row3-left"]

    game.drag((x, y), (x - 120, y), button=2)
    yield "a drag with the middle button", ["turn-left"]

    desktop.set_layout("de")
    game.keys("alt_gr+q", "3")
    yield "AltGr+Q", ["row3-left"]


def repaints(game):
    game.move((790, 590))
    time.sleep(3)
    before = still_picture(game)
    game.xdotool("windowminimize", "--sync", game.window)
    game.focus()
    time.sleep(1)
    restored = still_picture(game) == before
    cover = subprocess.Popen(["xev", "-geometry", "1900x1100+0+0"], stdout=subprocess.DEVNULL)
    time.sleep(1)
    cover.terminate()
    time.sleep(1)
    return restored and still_picture(game) == before


def fills_the_screen_and_returns(game):
    place = game.geometry()
    game.keys("f11")
    time.sleep(2)
    filled = game.geometry()
    game.keys("f11")
    time.sleep(2)
    seen = filled, game.geometry()
    return seen == ((0, 0, *SCREEN), place) or seen


def opens_a_typed_path(game, home):
    (home / "typed.toml").write_text("seed = 6")
    rehearsal = Player(home.with_name("rehearsal"), size=(800, 600), seed=5)
    rehearsal.press("escape")
    button = rehearsal.control("open").rect.centre
    rehearsal.quit()
    game.desktop.set_layout("us")
    game.keys("escape")
    game.click(button)
    time.sleep(1)
    game.keys(*"typed.toml", "enter")
    time.sleep(2)
    game.keys("enter", "2")  # the first chooses Play
    time.sleep(2)
    return saved_actions(home) == ["row2-left"] or saved_actions(home)


def main(built, ucrtbase):
    outcomes = {}
    with private_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        app, home = Path(folder, "app"), Path(os.environ["CUBEGAME_HOME"])
        shutil.copytree(built, app)
        shutil.copy(ucrtbase, app)
        overrides = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe="
        os.environ.update(WINEPREFIX=f"{folder}/wine", WINEDEBUG="-all", WINEDLLOVERRIDES=overrides)
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], capture_output=True, check=True)
            game = start(desktop, app, "--seed", 5, "--size", "800x600")
            seen = 0
            for name, wanted in cases(desktop, game):
                time.sleep(2)
                made = saved_actions(home)[seen:]
                outcomes[name], seen = made == wanted or made, seen + len(made)
            game.keys("h", "h", "enter")
            outcomes["a hint"] = bool(wait_until(lambda: len(saved_actions(home)) > seen))
            game.keys("escape")
            outcomes["repainting"] = repaints(game)
            place = game.geometry()
            outcomes["a quiet exit"] = (game.close(), game.errors) == (0, "") or game.errors
            game = start(desktop, app, "--size", "800x600")
            outcomes["reopening in place"] = game.geometry() == place or game.geometry()
            outcomes["full screen"] = fills_the_screen_and_returns(game)
            outcomes["typing"] = opens_a_typed_path(game, home)
            game.close()
        finally:
            subprocess.run(["wineserver", "--kill"])  # that of this prefix alone
            for name, outcome in outcomes.items():
                print(f"{name}: {'ok' if outcome is True else f'FAILED {outcome}'}")
    return not all(outcome is True for outcome in outcomes.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
