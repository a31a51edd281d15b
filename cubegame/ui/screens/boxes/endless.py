"""The endless run's front page: the rating, how it came about, and the way in."""

from datetime import date

from cubegame.errors import PlainError
from cubegame.modes.endless import EndlessRun
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.panel import Figure, draw_figures
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import day_and_month, number

_MOST_POINTS = 120
_GRID = 100  # the chart's ends are multiples of this


class EndlessBox(Dialog):
    width = 620.0

    def __init__(self, shell: Shell, run: EndlessRun) -> None:
        super().__init__(shell)
        self._run, self._wanted, self._fault = run, False, ""
        run.refresh()

    def tick(self) -> None:
        try:
            if not self._fault:
                self._run.stock_up()
        except PlainError as error:
            self._wanted, self._fault = False, str(error)
            self.shell.invalidate()
        if self._wanted and self._run.current:
            self._wanted = False
            self.shell.go.endless_puzzle(self._run.current)

    def fill(self, column: Column) -> None:
        run = self._run
        column.heading("Endless puzzles")
        column.paragraph(
            "Each is made for your rating. Solve it at par to rise. "
            "A longer way earns half, and a hint or a skip earns nothing.",
            soft=True,
        )
        figures = {"Rating": run.rating, "Highest": max(run.ratings), "Puzzles": len(run.results)}
        column.y += 6
        row = [Figure(name, number(value)) for name, value in figures.items()]
        draw_figures(column.canvas, column.take(52, gap=12), row)
        column.label("Rating after each puzzle")
        self._draw_chart(column.canvas, column.take(170, gap=4))
        if self._fault:
            column.warning(self._fault)

    def buttons(self) -> list[Button]:
        label = "Making one…" if self._wanted else "Play"
        return [Button("play", label, self._play, primary=True), Button("back", "Back", self.close)]

    def _play(self) -> None:
        self._wanted, self._fault = True, ""
        self._run.refresh()
        self.tick()

    def _draw_chart(self, canvas: Canvas, area: Rect) -> None:
        theme, ratings = canvas.theme, self._run.ratings
        if len(ratings) < 2:
            canvas.box(area, theme.button, 10, stroke=1)
            canvas.text("No puzzles yet", area.centre, 16, theme.soft_text, align="centre")
            return
        plot = Rect(area.x + 48, area.y + 6, area.width - 54, area.height - 30)
        low, high = min(ratings) // _GRID * _GRID, (max(ratings) // _GRID + 1) * _GRID
        for y, value in (plot.y, high), (plot.bottom, low):
            canvas.box(Rect(plot.x, y, plot.width, 1), theme.button_hover)
            canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right")
        last = len(ratings) - 1
        points = tuple(
            (
                plot.x + plot.width * n / last,
                plot.bottom - plot.height * (ratings[n] - low) / (high - low),
            )
            for n in (*range(0, last, last // _MOST_POINTS + 1), last)
        )
        canvas.stroke(points, theme.accent_line, 2.5)
        canvas.box(Rect.around(points[-1], 10, 10), theme.accent_line, 5)
        days = sorted(date.fromisoformat(each.day) for each in self._run.results.values())
        y = plot.bottom + 14
        canvas.text(day_and_month(days[0]), (plot.x, y), 13, theme.soft_text)
        canvas.text(day_and_month(days[-1]), (plot.right, y), 13, theme.soft_text, align="right")
