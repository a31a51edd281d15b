"""Where the window opens: where it was, but always wholly on one monitor."""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.settings.values import SMALLEST_WINDOW

Pixels = tuple[int, int]

USUAL = 1280, 800
TITLE_BAR = 20  # the least that any system puts above a window


class Area(NamedTuple):
    """A rectangle, in pixels of the whole desktop."""

    left: int
    top: int
    width: int
    height: int

    def overlap(self, other: "Area") -> int:
        across = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)


class WindowPlace(NamedTuple):
    """Where a window's inside is when neither maximised nor in full screen. None if not known."""

    size: Pixels | None = None
    position: Pixels | None = None
    maximised: bool = False


def fitted(wanted: WindowPlace, monitors: Sequence[Area], zoom: float) -> Area:
    """The area nearest to the wanted place that lies on one monitor.

    The main monitor comes first. On one below 800×600, the top left corner is in view.
    """
    width, height = wanted.size or (round(USUAL[0] * zoom), round(USUAL[1] * zoom))
    was = wanted.position and Area(*wanted.position, width, height)
    monitor = max(monitors, key=lambda each: each.overlap(was) if was else 0)
    title_bar = round(TITLE_BAR * zoom)
    # A size that has to be chosen leaves room for the system's panels.
    if not wanted.size or width > monitor.width:
        width = min(width, monitor.width * 19 // 20)
    if not wanted.size or height > monitor.height - title_bar:
        height = min(height, monitor.height * 7 // 8)
    width, height = max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])

    spare_across, spare_down = monitor.width - width, monitor.height - height
    left, top = spare_across // 2, spare_down // 2
    if was and monitor.overlap(was) and (width, height) == (was.width, was.height):
        left, top = (
            min(was.left - monitor.left, spare_across),
            min(was.top - monitor.top, spare_down),
        )
    return Area(monitor.left + max(left, 0), monitor.top + max(top, title_bar), width, height)
