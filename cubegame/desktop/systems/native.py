"""What Panda3D leaves out of a window. Each system's module fills in what it needs to."""

import time
from collections.abc import Callable

from cubegame.desktop.placement import Area, Pixels
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink


class NativeWindow:
    """The calls that each system overrides. These defaults do nothing, and the game still plays."""

    hears_all_input = False  # so that `sleep` ends by itself, and nothing needs polling

    @staticmethod
    def monitors() -> list[Area]:
        """The monitors, the main one first. Empty if they cannot be told apart."""
        return []

    def was_uncovered(self) -> bool:
        """Whether part of the window lost its picture since the last call."""
        return False

    def sleep(self, seconds: float) -> bool:
        """Sleeps, but returns True, early, if something happens to the window."""
        time.sleep(seconds)
        return False

    def wake(self) -> None:
        """Ends `sleep` from another thread, where that would last longer than a frame."""

    def link_to_readers(self, handlers: Handlers) -> ReaderLink:
        """Loads AccessKit, and lets screen readers find the window."""
        return ReaderLink()

    def position(self) -> Pixels | None:
        """The position of the window's inside. None where Panda3D has it right."""
        return None

    @staticmethod
    def origin_for(position: Pixels) -> Pixels:
        """The origin to ask Panda3D for, so that the window gets this position."""
        return position

    def correct_position(self, position: Pixels) -> None:
        """Moves a new window's inside here, where Panda3D takes no origin that would do that."""

    def is_maximised(self) -> bool:
        return False

    def maximise(self) -> None:
        """Maximises the window, where that is a state rather than just a size."""

    def bring_to_front(self) -> None:
        """Restores the window if it is minimised, raises it and gives it the keyboard."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fills the window's monitor, or puts the window back as it was.

        Panda3D's own full screen takes the main monitor, and on a Mac blacks out all others.
        """

    def zoom(self) -> float | None:
        """The zoom of the window's monitor. None where all monitors have the same."""
        return None

    def allow_input_method(self, allowed: bool) -> None:
        """Turns the input method on or off for this window, where it would swallow game keys."""

    def num_lock_is_on(self) -> bool:
        return False

    def set_smallest_size(self, width: int, height: int) -> None:
        """Keeps the player from making the window's inside any smaller."""

    def before_forced_end(self, save: Callable[[], object]) -> None:
        """`save` is called if the system is about to end the process, as at logout."""

    def close(self) -> None:
        """Lets go of the window. Call it while that is still open, or just after."""
