"""The one list, which scrolls by wheel, drag, keys and pad."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.focus import focusable
from cubegame.ui.toolkit.layout import Node, Row, Space, Widths
from cubegame.ui.toolkit.scale import Gap
from cubegame.ui.toolkit.scroller import BAR_WIDTH, Scroller
from cubegame.ui.toolkit.shapes import Rect

Item = TypeVar("Item")


@dataclass
class ScrollList(Node, Generic[Item]):
    """As many whole rows as have room. `make` is called only for the items in view.

    It takes all spare height, or is `tallest` rows high. With `cell`, the least width of an item,
    it is a grid. The rows of a list that scrolls grow to fill it, and with `fill` those of any.
    """

    scroller: Scroller
    items: Sequence[Item]
    make: Callable[[Item], Node]
    cell: float | None = None
    gap: Gap = "s"
    fill: bool = False
    tallest: int | None = None

    def __post_init__(self) -> None:
        if self.tallest is None:
            self.grow = self.grow or 1

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(self.cell or 0, self.cell or 0)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        across, gap = self._across(width), canvas.scale.spaces[self.gap]
        count = min(self.tallest or 1, ceil(len(self.items) / across))
        heights = [self._row(n, across).height_at(canvas, width - BAR_WIDTH) for n in range(count)]
        return sum(heights) + gap * max(count - 1, 0)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        scroller, across = self.scroller, self._across(rect.width)
        scroller.rect, scroller.rows = rect, ceil(len(self.items) / across)
        beside_bar = rect._replace(width=rect.width - BAR_WIDTH)
        rows = self._rows_in_view(canvas, beside_bar, across)
        scroller.shown, scroller.row_of = len(rows), {}
        if scroller.hidden:
            self._draw_rows(canvas, beside_bar, rows)
            self._draw_bar(canvas)
        else:
            self._draw_rows(
                canvas, rect, [(row, row.height_at(canvas, rect.width)) for row, _ in rows]
            )
        canvas.scrollers.append(scroller)

    def _rows_in_view(self, canvas: Canvas, rect: Rect, across: int) -> list[tuple[Node, float]]:
        """Scrolls to the row that is wanted, and back from beyond the end."""
        scroller, last = self.scroller, self.scroller.rows - 1

        def first_to_show(row: int) -> int:
            return row + 1 - len(self._fitting(canvas, rect, across, range(row, -1, -1)))

        if scroller.wanted_item is not None:
            scroller.wanted_row, scroller.wanted_item = scroller.wanted_item // across, None
        if scroller.wanted_row is not None:
            row, scroller.wanted_row = min(scroller.wanted_row, last), None
            scroller.first = max(0, min(max(scroller.first, first_to_show(row)), row))
        rows = self._fitting(canvas, rect, across, range(scroller.first, scroller.rows))
        if scroller.first and scroller.first + len(rows) > last:
            rows = self._fitting(canvas, rect, across, range(last, -1, -1))[::-1]
            scroller.first = scroller.rows - len(rows)
        return rows

    def _across(self, width: float) -> int:
        return max(1, int((width - BAR_WIDTH) // self.cell)) if self.cell else 1

    def _row(self, number: int, across: int) -> Node:
        nodes = [self.make(item) for item in self.items[number * across : (number + 1) * across]]
        if across == 1:
            return nodes[0]
        cells = [*nodes, *(Space() for _ in range(across - len(nodes)))]
        return Row(*(_Cell(node, grow=1) for node in cells), gap=self.gap, align="stretch")

    def _fitting(
        self, canvas: Canvas, rect: Rect, across: int, numbers: Iterable[int]
    ) -> list[tuple[Node, float]]:
        """Those rows with their heights, as far as they have room, and the first in any case."""
        rows: list[tuple[Node, float]] = []
        room = rect.height + 1
        for number in numbers:
            row = self._row(number, across)
            height = row.height_at(canvas, rect.width)
            if rows and height > room:
                break
            rows.append((row, height))
            room -= height + canvas.scale.spaces[self.gap]
        return rows

    def _draw_rows(self, canvas: Canvas, rect: Rect, rows: list[tuple[Node, float]]) -> None:
        gap, y = canvas.scale.spaces[self.gap], rect.y
        spare = rect.height + gap - sum(height + gap for _, height in rows)
        if spare < -1:
            canvas.misfits.append(f"a list's row at {rect} is {-spare:.0f} too high")
        for number, (row, height) in enumerate(rows, self.scroller.first):
            height += spare / len(rows) if self.fill or self.scroller.hidden else 0
            known = len(canvas.controls)
            row.place(canvas, Rect(rect.x, y, rect.width, height))
            self.scroller.row_of |= {each.id: number for each in focusable(canvas.controls[known:])}
            y += height + gap

    def _draw_bar(self, canvas: Canvas) -> None:
        scroller, theme = self.scroller, canvas.theme
        for part, colour in (scroller.bar, theme.button_hover), (scroller.thumb, theme.soft_text):
            canvas.box(part._replace(x=part.right - 6, width=6), colour, 3)


@dataclass
class _Cell(Node):
    """Asks for no width, so that a grid's columns are equal whatever they hold."""

    content: Node

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return self.content.height_at(canvas, width)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        self.content.place(canvas, rect)
