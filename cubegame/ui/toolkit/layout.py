"""The layout tree. A screen says what it shows, and rows and columns work out where.

A tree is made anew for each frame. Widths are shared out from the top down, and heights follow
from them. A child that is None is left out, so a part can be there only sometimes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.passages import Passage, PassageKind
from cubegame.ui.toolkit.scale import Gap
from cubegame.ui.toolkit.shapes import Rect

Place = Literal["start", "centre", "end", "stretch"]
_OFFSETS = {"start": 0.0, "centre": 0.5, "end": 1.0, "stretch": 0.0}


class Widths(NamedTuple):
    least: float  # with any less, its words are made smaller or cut
    natural: float


@dataclass(eq=False)  # or any two groups of one size would be equal
class Node:
    """A part of a screen."""

    _: KW_ONLY
    grow: float = 0  # its share of the spare room along its row or column
    width: float | None = None  # these two fix its size
    height: float | None = None
    widest: float | None = None  # it stays in the middle of any more room

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def widths(self, canvas: Canvas) -> Widths:
        return Widths(self.width, self.width) if self.width is not None else self._widths(canvas)

    def height_at(self, canvas: Canvas, width: float) -> float:
        if self.height is not None:
            return self.height
        return self._height_at(canvas, min(width, self.widest or width))

    def place(self, canvas: Canvas, rect: Rect) -> None:
        """Draws it, and registers its controls and words in reading order."""
        x, y, width, height = rect
        if self.widest and width > self.widest:
            x, width = x + (width - self.widest) / 2, self.widest
        left, top = round(x), round(y)
        self._draw(canvas, Rect(left, top, round(x + width) - left, round(y + height) - top))

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(0, 0)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return 0

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        pass


@dataclass
class Space(Node):
    """Empty room, which takes what is spare unless it is given a size."""

    def __post_init__(self) -> None:
        if self.width is None and self.height is None:
            self.grow = self.grow or 1


class Drawing(Node):
    """A picture that places its own shapes: `draw(canvas, rect, *arguments)`.

    A screen reader gets `words` for it. A `still` one reads only its arguments, the theme and
    `canvas.hovered`, and is drawn again only when one of them changes.
    """

    def __init__(
        self,
        draw: Callable[..., object],
        *arguments: object,
        words: str = "",
        kind: PassageKind = "text",
        still: bool = False,
        **size: Any,
    ) -> None:
        super().__init__(**size)
        self.draw, self.arguments, self.still = draw, arguments, still
        self.words, self.kind = words, kind

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.tell(Passage(self.words, self.kind, rect))
        if self.still:
            canvas.reuse(self.draw, rect, *self.arguments)
        else:
            self.draw(canvas, rect, *self.arguments)


class Group(Node):
    """Children with room between and round them.

    `align` places them across the group, and `pack` along it where none grows. With `words`, a
    screen reader gets those in place of the texts inside.
    """

    def __init__(
        self,
        *children: Node | None,
        gap: Gap = "m",
        pad: Gap = "none",
        align: Place | None = None,
        pack: Place = "start",
        words: str | None = None,
        kind: PassageKind = "text",
        **size: Any,
    ) -> None:
        super().__init__(**size)
        self.children = [child for child in children if child is not None]
        self.gap, self.pad, self.align, self.pack = gap, pad, align, pack
        self.words, self.kind = words, kind
        self._known_widths: Widths | None = None
        self._known_heights: dict[float, float] = {}

    def _widths(self, canvas: Canvas) -> Widths:
        if self._known_widths is None:
            least, natural = self._inner_widths(canvas)
            around = 2 * canvas.scale.spaces[self.pad]
            self._known_widths = Widths(least + around, natural + around)
        return self._known_widths

    def _height_at(self, canvas: Canvas, width: float) -> float:
        if width not in self._known_heights:
            around = 2 * canvas.scale.spaces[self.pad]
            self._known_heights[width] = self._inner_height(canvas, width - around) + around
        return self._known_heights[width]

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        inner = rect.inset(canvas.scale.spaces[self.pad])
        if self.words is None:
            self._draw_children(canvas, inner)
        else:
            with canvas.read_as(Passage(self.words, self.kind, rect)):
                self._draw_children(canvas, inner)

    def _gaps(self, canvas: Canvas) -> float:
        return canvas.scale.spaces[self.gap] * max(len(self.children) - 1, 0)

    def _inner_widths(self, canvas: Canvas) -> Widths:
        each = [child.widths(canvas) for child in self.children] or [Widths(0, 0)]
        return Widths(max(least for least, _ in each), max(natural for _, natural in each))

    def _inner_height(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def _draw_children(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError


class Row(Group):
    """Children side by side. By default their middles line up."""

    def _inner_widths(self, canvas: Canvas) -> Widths:
        each, gaps = [child.widths(canvas) for child in self.children], self._gaps(canvas)
        return Widths(
            sum(one.least for one in each) + gaps, sum(one.natural for one in each) + gaps
        )

    def _inner_height(self, canvas: Canvas, width: float) -> float:
        sized = zip(self.children, self._shares(canvas, width), strict=True)
        return max((child.height_at(canvas, share) for child, share in sized), default=0)

    def _draw_children(self, canvas: Canvas, rect: Rect) -> None:
        shares, align = self._shares(canvas, rect.width), self.align or "centre"
        x = rect.x + (rect.width - sum(shares) - self._gaps(canvas)) * _OFFSETS[self.pack]
        for child, share in zip(self.children, shares, strict=True):
            height = child.height_at(canvas, share)
            if child.height is None and (align == "stretch" or not height):
                height = rect.height
            y = rect.y + (rect.height - height) * _OFFSETS[align]
            child.place(canvas, Rect(x, y, share, height))
            x += share + canvas.scale.spaces[self.gap]

    def _shares(self, canvas: Canvas, width: float) -> list[float]:
        wants = [child.widths(canvas) for child in self.children]
        room, least = width - self._gaps(canvas), sum(want.least for want in wants)
        if least <= room:
            return _shared(room, wants, [child.grow for child in self.children])
        fixed = sum(child.width or 0 for child in self.children)
        squeeze = max(room - fixed, 0) / max(least - fixed, 1)
        pairs = zip(self.children, wants, strict=True)
        return [child.width or want.least * squeeze for child, want in pairs]


class Column(Group):
    """Children one under another. By default each is as wide as the column."""

    def _inner_height(self, canvas: Canvas, width: float) -> float:
        return sum(self._heights(canvas, width)) + self._gaps(canvas)

    def _draw_children(self, canvas: Canvas, rect: Rect) -> None:
        heights, room = self._heights(canvas, rect.width), rect.height - self._gaps(canvas)
        if sum(heights) > room + 1:
            canvas.misfits.append(f"a column at {rect} is {sum(heights) - room:.0f} too high")
        else:
            wants = [Widths(height, height) for height in heights]
            heights = _shared(room, wants, [child.grow for child in self.children])
        y = rect.y + max(room - sum(heights), 0) * _OFFSETS[self.pack]
        for child, height in zip(self.children, heights, strict=True):
            width = self._width_of(canvas, child, rect.width)
            x = rect.x + (rect.width - width) * _OFFSETS[self.align or "stretch"]
            child.place(canvas, Rect(x, y, width, height))
            y += height + canvas.scale.spaces[self.gap]

    def _heights(self, canvas: Canvas, width: float) -> list[float]:
        return [
            each.height_at(canvas, self._width_of(canvas, each, width)) for each in self.children
        ]

    def _width_of(self, canvas: Canvas, child: Node, room: float) -> float:
        if child.width is None and self.align in (None, "stretch"):
            return room
        return min(child.widths(canvas).natural or room, room)


class Stack(Group):
    """Children on top of each other, each with all the room."""

    def _inner_height(self, canvas: Canvas, width: float) -> float:
        return max((child.height_at(canvas, width) for child in self.children), default=0)

    def _draw_children(self, canvas: Canvas, rect: Rect) -> None:
        for child in self.children:
            child.place(canvas, rect)


class FirstThatFits(Group):
    """The first child that has all the width and height it wants, or else the last.

    One that grows asks only for its last child's height, and chooses by the room that it gets.
    """

    def _inner_widths(self, canvas: Canvas) -> Widths:
        first, last = self.children[0], self.children[-1]
        return Widths(last.widths(canvas).least, first.widths(canvas).natural)

    def _inner_height(self, canvas: Canvas, width: float) -> float:
        asking = self.children[-1] if self.grow else self._narrow_enough(canvas, width)[0]
        return asking.height_at(canvas, width)

    def _draw_children(self, canvas: Canvas, rect: Rect) -> None:
        children = self._narrow_enough(canvas, rect.width)
        low = (each for each in children if each.height_at(canvas, rect.width) <= rect.height + 1)
        next(low, children[-1]).place(canvas, rect)

    def _narrow_enough(self, canvas: Canvas, width: float) -> list[Node]:
        *wished, last = self.children
        return [*(each for each in wished if each.widths(canvas).least <= width + 1), last]


def _shared(room: float, wants: Sequence[Widths], grows: Sequence[float]) -> list[float]:
    """Those that do not grow get their natural size if it can be spared. The rest is shared."""
    sizes = [want.least for want in wants]
    lacks = [
        0 if grow else want.natural - want.least for want, grow in zip(wants, grows, strict=True)
    ]
    granted = min(1.0, max(room - sum(sizes), 0) / (sum(lacks) or 1))
    sizes = [size + lack * granted for size, lack in zip(sizes, lacks, strict=True)]
    growing = sorted(
        (n for n, grow in enumerate(grows) if grow), key=lambda n: -sizes[n] / grows[n]
    )
    spare = room - sum(size for size, grow in zip(sizes, grows, strict=True) if not grow)
    weight = sum(grows)
    for n in growing:  # the neediest first, since one may need more than its share
        sizes[n] = max(sizes[n], spare * grows[n] / weight)
        spare, weight = spare - sizes[n], weight - grows[n]
    return sizes
