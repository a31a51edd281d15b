"""Tries the Windows app's input, window and libraries under Wine, on an X server of its own.

    python -m tests.under_wine FOLDER_OF_THE_APP UCRTBASE_DLL

Wine's own ucrtbase.dll lacks functions that numpy calls. conda-forge's `ucrt` has Microsoft's.
It needs `pip install lief` too.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import date
from pathlib import Path
from unittest.mock import patch

import lief

from cubegame import Game, suggest
from cubegame.languages import LANGUAGES, language_named
from cubegame.rules.board import CUBE
from cubegame.ui.toolkit.pad import PadDown, Push
from cubegame.wording import DateForm
from tests.player import Player
from tests.real_game import (
    CAMERA,
    saved_actions,
    still_picture,
    wait_for_actions,
    wait_for_first_frame,
)
from tests.test_installed import modules_for
from tests.waiting import wait_until
from tests.xserver import ROOT, SCREEN, Program, private_desktop

ACCESSKIT = "_internal/accesskit/accesskit.pyd"
# Wine's own copies of the C++ runtime are turned off, as a new Windows has none.
OVERRIDES = (
    "ucrtbase=n,b;msvcp140,vcruntime140,vcruntime140_1=n;mscoree,mshtml,winemenubuilder.exe="
)


def start(desktop, program, *arguments):
    # Under Wine, Python takes pipes for its standard streams, but not files.
    piped = "bash", "-o", "pipefail", "-c", ': | wine "$@" 2>&1 | sed /^ALSA/d >&2', "-"
    game = Program(desktop, [*piped, program, *arguments], {}, program.parent)
    search = "xdotool", "search", "--onlyvisible", "--name", "^Cube 2048$"

    def window():
        assert game.process.poll() is None, game.errors
        return desktop.run(*search, check=False).strip()

    game.window = wait_until(window, "a window")
    game.focus()
    wait_for_first_frame(game)
    return game


def let_accesskit_load(app):
    """Wine 8 lacks the DLL of Windows that AccessKit takes random bytes from. This uses another."""
    path = str(app / ACCESSKIT)
    module = lief.PE.parse(path)
    missing = module.get_import("bcryptprimitives.dll")
    missing.name = "advapi32.dll"
    missing.get_entry("ProcessPrng").name = "SystemFunction036"
    config = lief.PE.Builder.config_t()
    config.imports = True
    module.write(path, config)


def output_of(app, *arguments, **variables):
    """What the app printed, or else why it failed."""
    command, environment = ["wine", app / "cubegame.exe", *arguments], os.environ | variables
    ended = subprocess.run(command, env=environment, input="", capture_output=True, text=True)
    return (
        f"status {ended.returncode}: {ended.stderr}" if ended.returncode else ended.stdout.strip()
    )


def probe(app, name):
    return output_of(app, "--only-import", "tests.wine_probes", PROBE=name)


def libraries(app):
    """Each check's name, what it got, and what it should have."""
    yield "every module", output_of(app, "--only-import", *modules_for("win32")), ""
    with patch.dict(os.environ, LC_ALL="en_US.UTF-8"):
        dates = [language_named(code).date(date(2026, 3, 14), DateForm.DAY) for code in LANGUAGES]
        written = probe(app, "write_a_date_in_every_language")
    yield "dates", written, ascii(dates)
    yield "a time, with no time zones to hand", probe(app, "write_a_time"), "15:09"
    yield "SDL", probe(app, "press_a_virtual_pad"), repr(PadDown(Push("left"), "xbox"))
    yield "news of a device", probe(app, "tell_sdl_of_a_new_device"), "heard"
    games = output_of(app, "simulate", "--games", "2", "--goal", "16")
    yield "a simulation's workers", "Reached 16 in 2 of 2 games" in games or games, True
    (app / "pocket.toml").write_text('board = "cube2"\nseed = 3\nedge_merges = false')
    hint = json.loads(output_of(app, "hint", "--json", app / "pocket.toml"))
    yield "weights", hint["actions"], suggest(Game(3, board="cube2").tiles, False, board="cube2")


def cases(desktop, game, app):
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

    game.keys("keypad8", "num_lock", "keypad4", "num_lock", gap_ms=1000)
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

    print("WM_GETOBJECT answered", probe(app, "ask_as_a_reader").split())
    game.keys("2")
    yield "a key after a screen reader has asked", ["row2-left"]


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
        let_accesskit_load(app)
        (app / "_internal/tests").mkdir()
        for name in "wine_probes", "virtual_pad", "waiting", "__init__":
            shutil.copy(ROOT / f"tests/{name}.py", app / "_internal/tests")
        os.environ.update(WINEPREFIX=f"{folder}/wine", WINEDEBUG="-all", WINEDLLOVERRIDES=OVERRIDES)
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], capture_output=True, check=True)
            for name, got, wanted in libraries(app):
                outcomes[name] = got == wanted or got
            game = start(desktop, app / "Cube 2048.exe", "--seed", 5, "--size", "800x600")
            seen = 0
            for name, wanted in cases(desktop, game, app):
                with suppress(AssertionError):
                    wait_for_actions(home, seen + len(wanted))
                time.sleep(2)  # for any action too many
                made = saved_actions(home)[seen:]
                outcomes[name], seen = made == wanted or made, seen + len(made)
            game.keys("h", "h", "enter")
            outcomes["a hint"] = bool(wait_until(lambda: len(saved_actions(home)) > seen))
            game.keys("escape")
            outcomes["repainting"] = repaints(game)
            place = game.geometry()
            outcomes["a quiet exit"] = (game.close(), game.errors) == (0, "") or game.errors
            shutil.copy(Path(built, ACCESSKIT), app / ACCESSKIT)  # as a player has it
            game = start(desktop, app / "cubegame.exe", "--size", "800x600")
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
