"""How far a list has scrolled. A screen keeps one for each of its lists."""

from collections.abc import Hashable

from cubegame.ui.toolkit.shapes import Rect

BAR_WIDTH = 16
_SHORTEST_THUMB = 28


class Scroller:
    """It moves by whole rows. Drawing the list tells it what there is, and where."""

    def __init__(self) -> None:
        self.first = 0  # the first row in view
        self.rows = self.shown = 0
        self.rect = Rect(0, 0, 0, 0)
        self.wanted_item: int | None = None  # the next frame brings these two into view
        self.wanted_row: int | None = None
        self.row_of: dict[Hashable, int] = {}  # for each control in view that takes the focus
        self._grabbed = 0.0, 0, 0.0  # the pointer's y, the first row, and the rows for each pixel

    @property
    def hidden(self) -> int:
        """How many rows are out of view."""
        return self.rows - self.shown

    @property
    def bar(self) -> Rect:
        return self.rect._replace(x=self.rect.right - BAR_WIDTH, width=BAR_WIDTH)

    @property
    def thumb(self) -> Rect:
        bar = self.bar
        length = max(_SHORTEST_THUMB, round(bar.height * self.shown / self.rows))
        top = bar.y + round((bar.height - length) * self.first / self.hidden)
        return bar._replace(y=top, height=length)

    def show(self, item: int) -> None:
        self.wanted_item = item

    def has_more(self, by: int) -> bool:
        return self.first < self.hidden if by > 0 else self.first > 0

    def scroll(self, rows: int) -> bool:
        """False if it can go no further that way. Drawing takes back what goes past the end."""
        if not self.has_more(rows):
            return False
        self.first = min(max(self.first + rows, 0), self.rows - 1)
        return True

    def page(self, by: int) -> None:
        self.scroll(by * self.shown)

    def outermost(self, by: int) -> Hashable:
        """The last control in view, or with -1 the first."""
        return next(reversed(self.row_of) if by > 0 else iter(self.row_of), None)

    def leads_on(self, control_id: Hashable, by: int) -> bool:
        """Whether the control is in the last row in view that way, with more rows beyond."""
        if control_id not in self.row_of:
            return False
        return self.row_of[control_id] == self.row_of[self.outermost(by)] and self.has_more(by)

    def reveal_next(self, by: int) -> None:
        self.wanted_row = self.first + self.shown if by > 0 else self.first - 1

    def grab(self, x: float, y: float) -> bool:
        """True on the bar, where a press beside the thumb brings that under the pointer."""
        if not (self.hidden and self.bar.contains(x, y)):
            self._grabbed = y, self.first, -self.shown / self.rect.height
            return False
        thumb = self.thumb
        start = y if thumb.contains(x, y) else thumb.centre[1]
        self._grabbed = start, self.first, self.hidden / max(self.rect.height - thumb.height, 1)
        self.drag(y)
        return True

    def drag(self, y: float) -> None:
        start, first, rows_per_pixel = self._grabbed
        self.scroll(first + round((y - start) * rows_per_pixel) - self.first)
