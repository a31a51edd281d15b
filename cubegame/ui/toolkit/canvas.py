"""What a screen draws on. Screens redraw from their state each frame, so nothing goes stale."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVarTuple

from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.scale import Scale, scale_for
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.shapes import (
    Align,
    Box,
    Colour,
    Point,
    Polygon,
    Rect,
    Shape,
    Stroke,
    TextLine,
    Weight,
    mixed,
)
from cubegame.ui.toolkit.theme import Theme
from cubegame.ui.toolkit.wrapping import TextWidth, most_characters, wrapped
from cubegame.wording import Language, language, shortened

Args = TypeVarTuple("Args")
_SMALLEST = 8  # the size below which text cannot be read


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
    reading: list[Passage | Control] = field(default_factory=list)  # in the tree's order
    scrollers: list[Scroller] = field(default_factory=list)
    misfits: list[str] = field(default_factory=list)  # what had too little room
    in_dialog: bool = False

    @cached_property
    def scale(self) -> Scale:
        return scale_for(self.width, self.height)

    @property
    def card_colour(self) -> Colour:
        theme = self.theme
        return mixed(theme.dialog, theme.well, 0.55) if self.in_dialog else theme.panel

    def reuse(self, draw: Callable[["Canvas", *Args], object], *arguments: *Args) -> None:
        """As `draw(self, *arguments)`, if that reads only them, `theme` and `hovered`."""
        drawn = _drawn(draw, arguments, self.theme, self.hovered, self.text_width, language())
        self.shapes += drawn.shapes
        for control in drawn.controls:
            self.register(control)

    def register(self, control: Control, radius: float | None = None) -> None:
        """Adds a control. Given the radius of its corners, it shows the focus by a ring."""
        self.controls.append(control)
        if self.listening:
            self.reading.append(control)
        if radius is not None and self.focused == control.id:
            self.box(control.rect.inset(-4), self.theme.text, radius + 4, stroke=2)

    def tell(self, passage: Passage) -> None:
        """Adds words for a screen reader, at this point of the frame."""
        if self.listening and passage.text:
            self.reading.append(passage)

    @contextmanager
    def read_as(self, passage: Passage) -> Iterator[list[Passage]]:
        """A screen reader gets this in place of the words inside the block, which it yields."""
        first, replaced = len(self.reading), list[Passage]()
        yield replaced
        inside, self.reading[first:] = self.reading[first:], []
        self.tell(passage)
        for part in inside:
            if isinstance(part, Passage) and part.kind != "disabled":
                replaced.append(part)
            else:
                self.reading.append(part)

    def cover(self) -> None:
        """A box is about to open over all that is drawn, which then cannot be used or read."""
        self.controls, self.reading, self.scrollers = [], [], []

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
        self.shapes.append(TextLine(text, *at, size, colour or self.theme.text, weight, align))

    def lines(
        self, text: str, size: float, width: float, weight: Weight = "regular", most: int = 99
    ) -> list[str]:
        """The text broken into lines. Past `most` of them, the rest is cut off."""
        return list(wrapped(self.text_width, text, size, width, weight, most))


@lru_cache(maxsize=512)
def _drawn(
    draw: Callable[..., object],
    arguments: tuple[object, ...],
    theme: Theme,
    hovered: Hashable,
    text_width: TextWidth,
    _: Language,
) -> Canvas:
    canvas = Canvas(theme, 0, 0, 0, text_width, hovered)
    draw(canvas, *arguments)
    return canvas
