"""How far a list has scrolled. A screen keeps one for each of its lists."""

from collections.abc import Hashable

from cubegame.ui.toolkit.shapes import Rect

BAR_WIDTH = 14


class Scroller:
    """It moves by whole rows. Drawing the list tells it what there is, and where."""

    def __init__(self) -> None:
        self.first = 0  # the first row in view
        self.rows = self.shown = self.last_first = 0
        self.rect = Rect(0, 0, 0, 0)
        self.wanted_item: int | None = None  # the next frame brings these two into view
        self.wanted_row: int | None = None
        self.row_of: dict[Hashable, int] = {}  # for each control in view
        self._grabbed: tuple[float, int, bool] | None = None  # y, first row, and if on the bar

    def show(self, item: int) -> None:
        self.wanted_item = item

    def scroll(self, rows: int) -> bool:
        """False if it can go no further that way."""
        before, self.first = self.first, min(max(self.first + rows, 0), self.last_first)
        return self.first != before

    def page(self, by: int) -> None:
        self.scroll(by * max(self.shown, 1))

    def leads_on(self, control_id: Hashable, by: int) -> bool:
        """Whether the control is in the last row in view that way, with more rows beyond."""
        rows = self.row_of.values()
        if control_id not in self.row_of:
            return False
        if by > 0:
            return self.row_of[control_id] == max(rows) and self.first < self.last_first
        return self.row_of[control_id] == min(rows) and self.first > 0

    def reveal_next(self, by: int) -> None:
        self.wanted_row = self.first + self.shown if by > 0 else self.first - 1

    def grab(self, x: float, y: float) -> None:
        self._grabbed = y, self.first, x >= self.rect.right - BAR_WIDTH

    def drag(self, y: float) -> None:
        """The rows follow the pointer, and so does the bar's thumb."""
        if self._grabbed:
            start, first, on_bar = self._grabbed
            share = (y - start) / self.rect.height
            moved = share * self.rows if on_bar else -share * self.shown
            self.scroll(first + round(moved) - self.first)
