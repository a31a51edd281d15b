"""What a frame tells a screen reader, where its lines of text as drawn would not do."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.shapes import Rect

# Texts side by side are read as one, and a line never is. A figure is a line that is also spoken as
# its screen opens. News is spoken then too, and whenever it changes.
Kind = Literal["text", "line", "figure", "news", "heading", "disabled", "table"]
_STOPS = ".!?:…。！？"  # noqa: RUF001


class Cell(NamedTuple):
    name: str
    place: str  # its row and column, in words
    rect: Rect
    choose: Callable[[], object]  # the reader has moved its focus here


class Passage(NamedTuple):
    """Words that stand for a run of the frame's shapes. With no words, those are passed over."""

    text: str
    kind: Kind = "text"
    shapes: range = range(0)
    rect: Rect | None = None  # its place, if it has no shapes
    note: str = ""  # read after the text
    rows: tuple[tuple[Cell, ...], ...] = ()  # of a table

    def moved(self, by: int) -> "Passage":
        return self._replace(shapes=range(self.shapes.start + by, self.shapes.stop + by))


def spoken(parts: Iterable[str]) -> str:
    """Labels and sentences, one after another. A voice needs a stop to pause after a label."""
    *earlier, last = [part for part in parts if part.strip()] or [""]
    return " ".join([*(part + "." * (part[-1] not in _STOPS) for part in earlier), last])
