"""The system's clipboard, which Panda3D does not reach.

The libraries are seldom needed, so they are kept out of the launch.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from cubegame.desktop.buttons import THIS_SYSTEM, System

LONGEST = 4 * 2**20  # characters; a longer text belongs in a file
PATIENCE = 1.0  # seconds
Answer = TypeVar("Answer")


def copy_text(text: str) -> bool:
    """False if the text is too long or the clipboard cannot be reached."""
    if len(text) > LONGEST:
        return False
    copy, _ = _clipboard()
    return bool(_in_time(lambda: copy(text) is None))


def paste_text() -> str | None:
    """Empty if the clipboard holds no text. None if that is too long or cannot be had in time."""
    _, paste = _clipboard()
    text = _in_time(paste)
    return None if text is None or len(text) > LONGEST else text


def _clipboard() -> tuple[Callable[[str], object], Callable[[], str]]:
    if THIS_SYSTEM is System.X11:
        from cubegame.desktop.systems import x11_clipboard

        return x11_clipboard.copy, lambda: x11_clipboard.paste(4 * LONGEST, PATIENCE)
    import pyperclip

    if THIS_SYSTEM is System.MAC:  # an app has no locale, and pbcopy would then assume Mac Roman
        os.environ.setdefault("LC_CTYPE", "UTF-8")
    return pyperclip.copy, pyperclip.paste


def _in_time(ask: Callable[[], Answer]) -> Answer | None:
    """Another program does the answering, and it may be hung or answer nonsense."""
    answers: SimpleQueue[Answer | None] = SimpleQueue()

    def wait() -> None:
        with suppress(Exception):
            answers.put(ask())
        answers.put(None)

    Thread(target=wait, name="clipboard", daemon=True).start()
    try:
        return answers.get(timeout=PATIENCE)
    except Empty:
        return None
