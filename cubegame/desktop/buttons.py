"""Input as Panda3D reports it, before it is made the same on every system."""

import sys
from enum import Enum, IntEnum
from typing import NamedTuple

from cubegame.ui.toolkit.shapes import Point


class System(Enum):
    """A window system. tests/desktop/test_systems.py shows how each reports input."""

    X11 = "X11"
    WINDOWS = "Windows"
    MAC = "macOS"


THIS_SYSTEM = {"win32": System.WINDOWS, "darwin": System.MAC}.get(sys.platform, System.X11)


class ButtonChange(IntEnum):
    """The values of Panda3D's ButtonEvent.type."""

    DOWN = 0  # goes by what the layout calls the key, and repeats while it is held
    UP = 2
    TEXT = 4
    RAW_DOWN = 7  # goes by the key's position, and never repeats
    RAW_UP = 8


class ButtonReport(NamedTuple):
    """Something that happened to a key or a mouse button."""

    name: str  # for TEXT, the character, or half of a UTF-16 pair
    change: int

    @property
    def of_mouse(self) -> bool:
        return self.name.startswith(("mouse", "wheel"))


class TrailEntry(NamedTuple):
    position: Point  # pixels
    in_window: bool
