"""The system's clipboard, which Panda3D does not reach.

The libraries are seldom needed, so they are kept out of the launch.
"""

import os
from collections.abc import Callable
from types import ModuleType
from typing import TypeVar

from cubegame.desktop.buttons import THIS_SYSTEM, System
from cubegame.jobs import in_thread
from cubegame.ui.toolkit.events import Copied

LONGEST = 4 * 2**20  # characters; a longer text belongs in a file
PATIENCE = 1.0  # seconds
Answer = TypeVar("Answer")


def copy_text(text: str) -> Copied:
    """Copies the text, unless it is too long or the clipboard cannot be reached."""
    if len(text) > LONGEST:
        return Copied.NO
    if THIS_SYSTEM is System.X11:
        from cubegame.desktop.systems import x11_clipboard

        return _in_time(lambda: x11_clipboard.copy(text, PATIENCE / 2)) or Copied.NO
    copy = _pyperclip().copy
    return Copied.YES if _in_time(lambda: copy(text) is None) else Copied.NO


def paste_text() -> str | None:
    """The clipboard's text, or "" if it has none. None if that is too long or comes too late."""
    if THIS_SYSTEM is System.X11:
        from cubegame.desktop.systems import x11_clipboard

        text = _in_time(lambda: x11_clipboard.paste(4 * LONGEST, PATIENCE))
    else:
        text = _in_time(_pyperclip().paste)
    return None if text is None or len(text) > LONGEST else text


def _pyperclip() -> ModuleType:
    import pyperclip

    if THIS_SYSTEM is System.MAC:  # an app has no locale, and pbcopy would then assume Mac Roman
        os.environ.setdefault("LC_CTYPE", "UTF-8")
    library: ModuleType = pyperclip
    return library


def _in_time(ask: Callable[[], Answer]) -> Answer | None:
    """The answer, or None: it comes from another program, which may be hung or send nonsense."""
    try:
        return in_thread(ask).wait(PATIENCE)
    except Exception:
        return None
