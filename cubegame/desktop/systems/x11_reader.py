"""Screen readers on Linux, through AT-SPI. AccessKit's own thread waits for one on the bus."""

from collections.abc import Callable
from typing import Any

import accesskit

from cubegame.desktop.placement import Pixels
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink


class AtSpiLink(ReaderLink):
    def __init__(self, corner: Callable[[], Pixels], handlers: Handlers) -> None:
        self._corner = corner
        self._adapter = accesskit.unix.Adapter(*handlers)

    def update(self, tree_update: Any) -> None:
        self._adapter.update_if_active(lambda: tree_update)

    def set_focused(self, focused: bool) -> None:
        self._adapter.update_window_focus_state(focused)

    def measure(self, size: Pixels) -> None:
        (left, top), (width, height) = self._corner(), size
        bounds = accesskit.Rect(left, top, left + width, top + height)
        self._adapter.set_root_window_bounds(bounds, bounds)
