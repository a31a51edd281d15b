"""A part of a screen that is made and laid out again only when it changes."""

from collections.abc import Callable
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.layout import Node, Widths
from cubegame.ui.toolkit.shapes import Rect, Shape
from cubegame.wording import language


class _Drawn(NamedTuple):
    given: tuple[object, ...]
    shapes: list[Shape]
    controls: list[Control]


_LAST: dict[Callable[..., Node], _Drawn] = {}


class Kept(Node):
    """The node `make(*arguments)`, which must depend on nothing else.

    `make` is a plain function or a class. Two of these are equal if they would make the same.
    """

    def __init__(self, make: Callable[..., Node], *arguments: object, **size: Any) -> None:
        super().__init__(**size)
        self.make, self.arguments = make, arguments

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kept) and (self.make, self.arguments) == (
            other.make,
            other.arguments,
        )

    @cached_property
    def _node(self) -> Node:
        return self.make(*self.arguments)

    def _widths(self, canvas: Canvas) -> Widths:
        return self._node.widths(canvas)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return self._node.height_at(canvas, width)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        looks = canvas.theme, canvas.scale, canvas.in_dialog, canvas.hovered, canvas.focused
        given = self.arguments, rect, looks, language()
        last = _LAST.get(self.make)
        if last and not canvas.listening and last.given == given:
            canvas.shapes += last.shapes
            canvas.controls += last.controls
            return
        shapes, controls, stale_at = len(canvas.shapes), len(canvas.controls), canvas.stale_at
        canvas.stale_at, lists = inf, len(canvas.scrollers)
        self._node.place(canvas, rect)
        is_still = canvas.stale_at == inf and len(canvas.scrollers) == lists
        if is_still and not canvas.misfits:
            _LAST[self.make] = _Drawn(given, canvas.shapes[shapes:], canvas.controls[controls:])
        canvas.redraw_at(stale_at)
