"""The settings, their defaults, and what each may be set to."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cubegame.files.values import as_name, as_number, as_switch
from cubegame.languages import AUTO, LANGUAGES
from cubegame.settings.keys import DEFAULT_KEYS
from cubegame.wording import marked

THEME_NAMES = ("dark", "light", "high-contrast")
ANIMATION_SPEEDS = ("relaxed", "normal", "fast", "instant")
GRAPHICS = ("auto", "full", "light")
CLICK_ARROWS = ("near", "always", "never")
SMALLEST_WINDOW = (800, 600)
LONGEST_SIDE = 16384
_FARTHEST = 2**16


@dataclass(frozen=True)
class Settings:
    """A new field also needs a line in READERS and in settings.example.toml."""

    edge_merges: bool = True
    language: str = AUTO
    theme: str = "dark"
    graphics: str = "auto"
    show_map: bool = True
    click_arrows: str = "near"
    show_clock: bool = False
    animation: str = "normal"
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[int, int] | None = None  # pixels; None suits the screen
    window_position: tuple[int, int] | None = None  # None is the middle of the main monitor
    window_maximised: bool = False
    keys: Mapping[str, str] = field(default_factory=lambda: DEFAULT_KEYS)


class ValueReader(NamedTuple):
    """How one setting's value is read from the file."""

    read: Callable[[object], Any]  # gives None for a wrong value
    complaint: str  # about a wrong value, with the placeholders key, value and choices
    choices: tuple[str, ...] = ()


def as_window_size(value: object) -> tuple[int, int] | None:
    """From [1280, 720] or "1280x720"."""
    sides = re.split("[xX×,]", value) if isinstance(value, str) else value
    if not isinstance(sides, list) or len(sides) != 2:
        return None
    width = as_number(sides[0], SMALLEST_WINDOW[0], LONGEST_SIDE)
    height = as_number(sides[1], SMALLEST_WINDOW[1], LONGEST_SIDE)
    return (width, height) if width and height else None


def _as_position(value: object) -> tuple[int, int] | None:
    if not isinstance(value, list) or len(value) != 2:
        return None
    left, top = (as_number(each, -_FARTHEST, _FARTHEST) for each in value)
    return None if left is None or top is None else (left, top)


def _choice(names: tuple[str, ...]) -> ValueReader:
    return ValueReader(
        lambda value: as_name(value, names), marked("{key} must be {choices}, not {value}."), names
    )


_SWITCH = ValueReader(as_switch, marked("{key} must be true or false, not {value}."))
READERS = {
    "edge_merges": _SWITCH,
    "language": _choice((AUTO, *LANGUAGES)),
    "theme": _choice(THEME_NAMES),
    "graphics": _choice(GRAPHICS),
    "show_map": _SWITCH,
    "click_arrows": _choice(CLICK_ARROWS),
    "show_clock": _SWITCH,
    "animation": _choice(ANIMATION_SPEEDS),
    "reduced_motion": _SWITCH,
    "volume": ValueReader(
        lambda value: as_number(value, 0, 100),
        marked("{key} must be a whole number from 0 to 100, not {value}."),
    ),
    "muted": _SWITCH,
    "fullscreen": _SWITCH,
    "window_size": ValueReader(
        as_window_size,
        marked("{key} must be [width, height], from [800, 600] to 16384, not {value}."),
    ),
    "window_position": ValueReader(
        _as_position, marked("{key} must be [left, top], in pixels, not {value}.")
    ),
    "window_maximised": _SWITCH,
}
