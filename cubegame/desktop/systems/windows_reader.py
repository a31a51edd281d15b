"""Screen readers on Windows, through UI Automation."""

from typing import Any

import accesskit

from cubegame.desktop.systems.reader_link import Handlers, ReaderLink, raise_all


class AutomationLink(ReaderLink):
    """Make it outside the window's procedure: UI Automation must not start inside WM_GETOBJECT."""

    def __init__(self, handle: int, focused: bool, handlers: Handlers) -> None:
        self._adapter = accesskit.windows.Adapter(handle, focused, handlers.asked)
        self._started = handlers.started
        self._answering = False

    def answer(self, first: int, second: int) -> int | None:
        """The result of a WM_GETOBJECT, or None if Windows is to give its own."""
        if self._answering:  # it can come again inside itself, when the adapter is in use
            return None
        self._answering = True
        try:
            result: int | None = self._adapter.handle_wm_getobject(first, second, self._started)
        finally:
            self._answering = False
        return result

    def update(self, tree_update: Any) -> None:
        raise_all(self._adapter.update_if_active(lambda: tree_update))

    def set_focused(self, focused: bool) -> None:
        raise_all(self._adapter.update_window_focus_state(focused))
