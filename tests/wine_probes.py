"""Imported inside the Windows app by tests/under_wine.py. $PROBE names the function to run."""

import ctypes
import os
import time

WM_GETOBJECT, OBJID_CLIENT, UIA_ROOT = 0x3D, -4, -25
WM_DEVICECHANGE, DBT_DEVNODES_CHANGED, HWND_MESSAGE = 0x219, 7, -3


def ask_as_a_reader():
    """Sends the running game what a screen reader sends first."""
    user = ctypes.WinDLL("user32")
    window = user.FindWindowW(None, "Cube 2048")
    assert window
    for wanted in OBJID_CLIENT, UIA_ROOT:
        print(user.SendMessageW(window, WM_GETOBJECT, 0, ctypes.c_ssize_t(wanted)))
        time.sleep(3)  # for the game's tree: Wine 8 faults on the placeholder that comes before it


def press_a_virtual_pad():
    from cubegame.desktop.gamepad.sdl import Pads
    from tests.virtual_pad import VirtualPad

    pads = Pads()
    pad = VirtualPad()
    pads.read(0)
    pad.set("left", True)
    print(*pads.read(0))
    pads.close()


def tell_sdl_of_a_new_device():
    """Sends SDL's hidden window the kind of message that Windows does, and waits for its answer."""
    from cubegame.desktop.gamepad.listener import PadListener
    from tests.waiting import wait_until

    listener, user = PadListener(print), ctypes.WinDLL("user32")
    search = ctypes.c_ssize_t(HWND_MESSAGE), None, "SDL_HIDAPI_DEVICE_DETECTION", None
    window = wait_until(lambda: user.FindWindowExW(*search), "SDL's window")
    time.sleep(3)  # SDL may answer while it is starting
    heard = user.SendMessageTimeoutW(
        window, WM_DEVICECHANGE, DBT_DEVNODES_CHANGED, 0, 0, 5000, None
    )
    print("heard" if heard else "unheard")
    listener.close()


def write_a_date_in_every_language():
    from datetime import date

    from cubegame.languages import LANGUAGES, language_named
    from cubegame.wording import DateForm

    print(ascii([language_named(code).date(date(2026, 3, 14), DateForm.DAY) for code in LANGUAGES]))


def write_a_time():
    from datetime import time

    from cubegame.languages import language_named

    print(language_named("de").time(time(15, 9)))


globals()[os.environ["PROBE"]]()
