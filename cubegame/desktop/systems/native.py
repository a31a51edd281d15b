"""What Panda3D leaves out of a window. Each system's module fills in what it needs to."""

import time
from collections.abc import Callable

from cubegame.desktop.placement import Area, Pixels


class NativeWindow:
    """As it stands, this does without: the game still plays."""

    hears_all_input = False  # so that `sleep` ends by itself, and nothing needs polling

    @staticmethod
    def monitors() -> list[Area]:
        """The main one first. Empty if they cannot be told apart."""
        return []

    def was_uncovered(self) -> bool:
        """Whether part of the window lost its picture since the last call."""
        return False

    def sleep(self, seconds: float) -> bool:
        """Returns True, early, if something happens to the window."""
        time.sleep(seconds)
        return False

    def position(self) -> Pixels | None:
        """Of the window's inside. None where Panda3D has it right."""
        return None

    @staticmethod
    def origin_for(position: Pixels) -> Pixels:
        """What to ask Panda3D for."""
        return position

    def is_maximised(self) -> bool:
        return False

    def maximise(self) -> None:
        """Where that is a state of the window, rather than just a size."""

    def num_lock_is_on(self) -> bool:
        return False

    def set_smallest_size(self, width: int, height: int) -> None:
        """Where the system would otherwise allow less."""

    def before_forced_end(self, save: Callable[[], object]) -> None:
        """`save` is called if the system is about to end the process, as at logout."""

    def close(self) -> None:
        """Call while the window is still open, or just after."""
