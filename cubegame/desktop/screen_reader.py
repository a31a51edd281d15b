"""Joins the game to a screen reader for as long as one is running. With none, it only waits."""

import math
from collections import deque
from functools import partial
from typing import Any

from cubegame.desktop.reader_tree import ReaderTree
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink
from cubegame.desktop.window import TITLE, Window
from cubegame.ui.narrator import Narrator
from cubegame.ui.shell import Shell


class ScreenReader:
    """Each pass of the frame loop calls `listen` before it draws, and `tell` after."""

    def __init__(self, window: Window, shell: Shell) -> None:
        self._window, self._shell = window, shell
        self._narrator: Narrator | None = None
        self._tree = ReaderTree(TITLE)
        self._told: object = None
        self._running: deque[bool] = deque(maxlen=1)
        self._requests: deque[Any] = deque()
        # AccessKit's thread holds the adapter's lock while it tells of a start. That handler must
        # run no Python and wake nobody: this thread would take the interpreter from it, wait for
        # the lock, and both would hang.
        started, stopped = (partial(self._running.append, each) for each in (True, False))
        self._link = window.link_to_readers(Handlers(started, self._asked, stopped))

    @property
    def wake_at(self) -> float:
        return self._narrator.due_at if self._narrator else math.inf

    def listen(self) -> None:
        """Notices that a reader has come or gone, and does what it has asked for."""
        if self._running:
            self._stop()
            if self._running.pop():
                self._narrator = Narrator(self._shell)
        while self._requests:
            request = self._tree.request(self._requests.popleft())
            if request and self._narrator:
                self._narrator.obey(request)

    def tell(self) -> None:
        window, link = self._window, self._link
        if not self._narrator or self._running or window.closed:
            return
        scene, scale = self._narrator.scene(), window.scale * link.pixel_ratio()
        if (now := (scene, scale, window.focused, window.place)) != self._told:
            self._told = now
            link.measure(window.pixel_size)
            link.update(self._tree.update(scene, scale))
            link.set_focused(window.focused)

    def close(self) -> None:
        """Call it before the window closes. The adapter lets go of that as it is dropped."""
        self._stop()
        self._link = ReaderLink()

    def _stop(self) -> None:
        if self._narrator:
            self._narrator.close()
        self._narrator, self._tree, self._told = None, ReaderTree(TITLE), None

    def _asked(self, request: Any) -> None:
        self._requests.append(request)
        self._window.wake()
