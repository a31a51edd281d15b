"""What a frame tells a screen reader beside its controls."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.shapes import Rect

# A figure is also spoken as its screen opens. News is spoken then too, and whenever it changes.
PassageKind = Literal["text", "figure", "news", "heading", "disabled", "table"]
_STOPS = ".!?:…。！？"  # noqa: RUF001


class Cell(NamedTuple):
    name: str
    place: str  # its row and column, in words
    rect: Rect
    choose: Callable[[], object]  # the reader has moved its focus here


class Passage(NamedTuple):
    """Words, and where on screen they belong."""

    text: str
    kind: PassageKind = "text"
    rect: Rect = Rect(0, 0, 0, 0)
    note: str = ""  # read after the text
    rows: tuple[tuple[Cell, ...], ...] = ()  # of a table


def spoken(parts: Iterable[str]) -> str:
    """Labels and sentences, one after another. A voice needs a stop to pause after a label."""
    *earlier, last = [part for part in parts if part.strip()] or [""]
    return " ".join([*(part if part[-1] in _STOPS else f"{part}." for part in earlier), last])
