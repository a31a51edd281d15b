"""What each system's link to screen readers has in common."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cubegame.desktop.placement import Pixels


class Handlers(NamedTuple):
    """What AccessKit calls, on any thread."""

    started: Callable[[], None]  # a reader has asked for the window's contents
    asked: Callable[[Any], None]  # with an ActionRequest
    stopped: Callable[[], None]


class ReaderLink:
    """AccessKit's adapter for one window. These defaults reach no reader.

    Call nothing here before `Handlers.started`.
    """

    def update(self, tree_update: Any) -> None:
        """Gives the reader the changed nodes."""

    def set_focused(self, focused: bool) -> None:
        """Whether the window has the keyboard."""

    def measure(self, size: Pixels) -> None:
        """Tells the reader where the window is, on a system that does not do so itself."""

    def pixel_ratio(self) -> float:
        """The screen's own pixels to one of Panda3D's."""
        return 1.0


def raise_all(queued_events: Any) -> None:
    """On Windows and a Mac, the events of a change wait until the adapter is free again."""
    if queued_events:
        queued_events.raise_events()
