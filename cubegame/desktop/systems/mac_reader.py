"""VoiceOver, through NSAccessibility. AccessKit gives the window's view the methods for it."""

from collections.abc import Callable
from typing import Any

import accesskit

from cubegame.desktop.systems.reader_link import Handlers, ReaderLink, raise_all


class VoiceOverLink(ReaderLink):
    def __init__(self, view: int, backing_scale: Callable[[], float], handlers: Handlers) -> None:
        self._adapter = accesskit.macos.SubclassingAdapter(view, handlers.started, handlers.asked)
        self._backing_scale = backing_scale

    def update(self, tree_update: Any) -> None:
        raise_all(self._adapter.update_if_active(lambda: tree_update))

    def set_focused(self, focused: bool) -> None:
        raise_all(self._adapter.update_view_focus_state(focused))

    def pixel_ratio(self) -> float:
        """Panda3D counts in points."""
        return self._backing_scale()
