"""What a screen draws on. Screens redraw from their state each frame, so nothing goes stale."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeVarTuple

from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import Kind, Passage
from cubegame.ui.toolkit.shapes import (
    Align,
    Box,
    Colour,
    Point,
    Polygon,
    Rect,
    Shape,
    Stroke,
    Text,
    Weight,
)
from cubegame.ui.toolkit.theme import THEMES, Theme
from cubegame.ui.toolkit.wrapping import TextWidth, most_characters, wrapped
from cubegame.wording import Language, language, shortened

Args = TypeVarTuple("Args")
LINE_HEIGHT = 1.38
_SMALLEST = 8  # the size below which text cannot be read
_UNHEARD = nullcontext()


@dataclass
class Canvas:
    theme: Theme
    width: float
    height: float
    now: float
    text_width: TextWidth
    hovered: Hashable = None
    focused: Hashable = None
    shapes: list[Shape] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    stale_at: float = math.inf  # when the picture will change without any input
    listening: bool = False  # a screen reader is running, so passages are kept
    passages: list[Passage] = field(default_factory=list)

    def scratch(self) -> "Canvas":
        """A canvas to measure on, whose drawing is thrown away."""
        return replace(self, shapes=[], controls=[], passages=[])

    def reuse(self, draw: Callable[["Canvas", *Args], object], *arguments: *Args) -> None:
        """As `draw(self, *arguments)`, if that reads only them, `theme` and `hovered`."""
        drawn = _drawn(draw, arguments, self.theme.name, self.hovered, self.text_width, language())
        if self.listening:
            self.passages += [passage.moved(len(self.shapes)) for passage in drawn.passages]
        self.shapes += drawn.shapes
        self.controls += drawn.controls

    def read_as(self, text: str, kind: Kind = "text") -> AbstractContextManager[None]:
        """A screen reader gets this text in place of all that is drawn inside the block."""
        return self._passage(text, kind) if self.listening else _UNHEARD

    def unread(self) -> AbstractContextManager[None]:
        """What is drawn inside the block is only a picture, whatever numbers it shows."""
        return self.read_as("")

    def kind_in(self, colour: Colour | None) -> Kind:
        """What catches the eye by the colour of warnings is spoken unasked."""
        return "news" if colour == self.theme.warning else "text"

    def tell(self, passage: Passage) -> None:
        """Adds what only a screen reader gets, at this point of the frame."""
        if self.listening:
            self.passages.append(passage.moved(len(self.shapes)))

    def cover(self) -> None:
        """A box is about to open over all that is drawn, which then cannot be used or read."""
        self.controls.clear()
        self.passages = [Passage("", shapes=range(len(self.shapes)))]

    @contextmanager
    def _passage(self, text: str, kind: Kind) -> Iterator[None]:
        first_shape, first_inside = len(self.shapes), len(self.passages)
        yield
        kept = [inside for inside in self.passages[first_inside:] if inside.kind == "disabled"]
        whole = Passage(text, kind, range(first_shape, len(self.shapes)))
        self.passages[first_inside:] = [whole, *kept]

    def redraw_at(self, time: float) -> None:
        self.stale_at = min(self.stale_at, time)

    def keep_animating(self) -> None:
        self.redraw_at(self.now)

    def box(self, rect: Rect, colour: Colour, radius: float = 0, stroke: float = 0) -> None:
        self.shapes.append(Box(rect, colour, radius, stroke))

    def surface(self, rect: Rect, colour: Colour, radius: float) -> None:
        """A box with the theme's border, if it has one."""
        self.box(rect, colour, radius)
        if self.theme.border[3]:
            self.box(rect, self.theme.border, radius, stroke=1)

    def stroke(self, points: tuple[Point, ...], colour: Colour, width: float) -> None:
        self.shapes.append(Stroke(points, colour, width))

    def polygon(self, points: tuple[Point, ...], colour: Colour, rounding: float = 0) -> None:
        self.shapes.append(Polygon(points, colour, rounding))

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour | None = None,
        weight: Weight = "regular",
        align: Align = "left",
        fit: float | None = None,
    ) -> None:
        """One line, made smaller if it would be wider than `fit`."""
        if fit is not None:
            text = shortened(text, most_characters(_SMALLEST, fit))
        if fit is not None and (width := self.text_width(text, size, weight)) > fit:
            size = math.floor(2 * size * fit / width) / 2
        self.shapes.append(Text(text, *at, size, colour or self.theme.text, weight, align))

    def lines(
        self, text: str, size: float, width: float, weight: Weight = "regular", most: int = 99
    ) -> list[str]:
        """The text broken into lines. Past `most` of them, the rest is cut off."""
        return list(wrapped(self.text_width, text, size, width, weight, most))

    def clipped(self, text: str, size: float, width: float, weight: Weight = "regular") -> str:
        return "".join(self.lines(text, size, width, weight, most=1))

    def paragraph(
        self,
        text: str,
        top_left: Point,
        width: float,
        size: float,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> float:
        """Draws wrapped text and returns its height."""
        x = top_left[0] + {"left": 0, "centre": width / 2, "right": width}[align]
        lines = self.lines(text, size, width)
        with self.read_as(text, self.kind_in(colour)):
            for number, line in enumerate(lines):
                y = top_left[1] + (number + 0.5) * size * LINE_HEIGHT
                self.text(line, (x, y), size, colour, align=align)
        return len(lines) * size * LINE_HEIGHT


@lru_cache(maxsize=512)
def _drawn(
    draw: Callable[..., object],
    arguments: tuple[object, ...],
    theme: str,
    hovered: Hashable,
    text_width: TextWidth,
    _: Language,
) -> Canvas:
    canvas = Canvas(THEMES[theme], 0, 0, 0, text_width, hovered, listening=True)
    draw(canvas, *arguments)
    return canvas
