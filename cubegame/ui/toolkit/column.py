"""Laying content out from the top down."""

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Align, Rect


class Column:
    def __init__(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        self.canvas, self.x, self.y, self.width = canvas, x, y, width

    def take(self, height: float, gap: float = 0) -> Rect:
        rect = Rect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def heading(self, text: str) -> None:
        rect = self.take(34, gap=10)
        with self.canvas.read_as(text, "heading"):
            self.canvas.text(text, (rect.x, rect.centre[1]), 28, weight="bold", fit=self.width)

    def paragraph(self, text: str, soft: bool = False, align: Align = "left") -> None:
        size, colour = (16, self.canvas.theme.soft_text) if soft else (18, None)
        with self.canvas.read_as(text, "news"):
            height = self.canvas.paragraph(text, (self.x, self.y), self.width, size, colour, align)
        self.take(round(height), gap=8)

    def warning(self, text: str) -> None:
        ink = self.canvas.theme.warning
        height = self.canvas.paragraph(text, (self.x, self.y), self.width, 16, ink)
        self.take(round(height), gap=8)

    def label(self, text: str) -> None:
        """A small heading."""
        rect, ink = self.take(26), self.canvas.theme.soft_text
        with self.canvas.read_as(text, "heading"):
            self.canvas.text(text.upper(), (rect.x, rect.y + 11), 12, ink, "semibold")

    def beside_heading(self, text: str) -> None:
        """At the right of the heading that comes next."""
        at = (self.x + self.width, self.y + 17)
        self.canvas.text(text, at, 16, self.canvas.theme.soft_text, align="right")

    def split(self, parts: int, height: float, gap: float = 0) -> list[Rect]:
        """One row of equal cells."""
        row = self.take(height, gap)
        width = (row.width - 10 * (parts - 1)) / parts
        return [Rect(row.x + n * (width + 10), row.y, width, height) for n in range(parts)]
