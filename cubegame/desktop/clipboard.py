"""The system's clipboard, which Panda3D does not reach.

The libraries are seldom needed, so they are kept out of the launch.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from cubegame.desktop.buttons import THIS_SYSTEM, System
from cubegame.jobs import Job, finished, in_thread
from cubegame.ui.toolkit.events import Copied

LONGEST = 4 * 2**20  # characters; a longer text belongs in a file
PATIENCE = 1.0  # seconds
Reply = TypeVar("Reply")

_last_call: Job[Any] = finished(None)


def copy_text(text: str) -> Job[Copied]:
    """Copies the text, unless it is too long or the clipboard cannot be reached."""
    if len(text) > LONGEST:
        return finished(Copied.NO)
    return _in_turn(partial(_copy, text), Copied.NO)


def paste_text() -> Job[str | None]:
    """The clipboard's text, or "" if it has none. None if that is too long or comes too late."""
    return _in_turn(_paste, None)


def _copy(text: str, seconds: float) -> Copied:
    if THIS_SYSTEM is System.X11:
        from cubegame.desktop.systems import x11_clipboard

        return x11_clipboard.copy(text, seconds / 2)
    _pyperclip().copy(text)
    return Copied.YES


def _paste(seconds: float) -> str | None:
    if THIS_SYSTEM is System.X11:
        from cubegame.desktop.systems import x11_clipboard

        text = x11_clipboard.paste(4 * LONGEST, seconds)
    else:
        text = _pyperclip().paste()
    return text if len(text) <= LONGEST else None


def _pyperclip() -> ModuleType:
    import pyperclip

    if THIS_SYSTEM is System.MAC:  # an app has no locale, and pbcopy would then assume Mac Roman
        os.environ.setdefault("LC_CTYPE", "UTF-8")
    library: ModuleType = pyperclip
    return library


def _in_turn(ask: Callable[[float], Reply], otherwise: Reply) -> Job[Reply]:
    """A job that asks after all earlier calls, and succeeds within PATIENCE from now.

    `ask` is given the seconds that are left.
    """
    global _last_call
    earlier, deadline = _last_call, time.monotonic() + PATIENCE

    def answer() -> Reply:
        earlier.wait()
        if (seconds := deadline - time.monotonic()) > 0:
            with suppress(Exception):  # the other program may be hung, or send nonsense
                return in_thread(ask, seconds).wait(seconds)
        return otherwise

    _last_call = call = in_thread(answer)
    return in_thread(call.wait)  # cancelling this neither drops a copy nor upsets the order
