"""The thread that listens to pads, alone and in the real window."""

import signal
import time
from contextlib import closing
from threading import Semaphore

from cubegame.desktop.gamepad.listener import PadListener
from cubegame.ui.toolkit.pad import PadButton, PadDown
from tests.real_game import wait_for_actions, wait_for_first_frame
from tests.virtual_pad import VirtualPad, sdl2, wait_for_sdl
from tests.waiting import wait_until

OPENING = "--size", "800x600", "--seed", 5
WITHOUT_SDL = "import sys; sys.modules['sdl2'] = None; from cubegame.cli import main; exit(main())"


def test_presses_wait_in_order_for_a_frame_that_is_late():
    heard = Semaphore(0)
    with closing(PadListener(heard.release)) as listener:
        wait_for_sdl()
        pad = VirtualPad()
        wait_until(lambda: sdl2.SDL_GameControllerFromPlayerIndex(0), "the pad to be opened")
        for name in "aabxa":
            for down in True, False:
                pad.set(name, down)
                assert heard.acquire(timeout=10)
        presses = [each.what for each in listener.events(True) if isinstance(each, PadDown)]
        assert presses == [PadButton[name] for name in "AABXA"]
        assert not sdl2.SDL_WasInit(sdl2.SDL_INIT_VIDEO | sdl2.SDL_INIT_AUDIO)


def test_a_pad_plays_only_while_the_window_has_the_focus(desktop, home, tmp_path):
    orders = tmp_path / "orders"
    orders.touch()
    game = desktop.launch("-m", "tests.desktop.pad_probe", *OPENING, PAD_ORDERS=str(orders))

    def order(words):
        with orders.open("a") as file:
            file.write(f"{words}\n")
        wait_until(lambda: len(game.output.split()) == len(orders.read_text().split()), words)

    order("xbox +lb left -lb rs-up")
    assert wait_for_actions(home, 2) == ["row1-left", "turn-up"]
    desktop.launch("-m", "tests.desktop.window_probe")  # which takes the focus
    time.sleep(0.3)
    order("rs-left rs-left unplug switch")
    game.focus()
    time.sleep(0.3)
    order("+rt ls-down -rt")
    assert wait_for_actions(home, 3) == ["row1-left", "turn-up", "col2-down"]
    game.process.send_signal(signal.SIGTERM)
    assert (game.process.wait(10), game.errors) == (0, "")


def test_without_sdl_the_keyboard_still_plays(desktop, home):
    game = desktop.launch("-c", WITHOUT_SDL, *OPENING)
    wait_for_first_frame(game)
    game.keys("1", "control+q")
    assert (game.process.wait(10), game.errors) == (0, "")
    assert wait_for_actions(home, 1) == ["row1-left"]
