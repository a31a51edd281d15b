"""A review's front page: first a progress bar, then the verdict and the costliest moments."""

from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.coach.review import CostlyMove, Review
from cubegame.game.kept_game import KeptGame
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.panel import Figure, draw_figures
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number

_MOST_BARS = 140


class ReviewBox(Dialog):
    width = 620.0

    def __init__(self, shell: Shell, game: KeptGame, goal: int | None) -> None:
        super().__init__(shell)
        self.review = Review(shell.host.coach, game.timeline, goal)

    def tick(self) -> None:
        if not self.review.finished:
            self.review.poll()
            if self.review.finished:
                self.focused = None  # so that it goes to the first moment
                self.shell.invalidate()

    def closed(self) -> None:
        self.review.cancel()

    def fill(self, column: Column) -> None:
        review, done = self.review, len(self.review.costs)
        column.heading("Review")
        if review.failed or not review.total:
            column.paragraph(STOPPED if review.failed else "No moves yet.")
        elif review.finished:
            self._draw_verdict(column)
        else:
            total = count(review.total, "move")
            column.paragraph(f"The coach has looked at {number(done)} of {total}.")
            widgets.progress_bar(column.canvas, column.take(10, gap=6), done / review.total)
            column.canvas.redraw_at(column.canvas.now + 2 * POLL_SECONDS)

    def buttons(self) -> list[Button]:
        ended = self.review.failed or self.review.finished
        return [Button("done", "Done" if ended else "Cancel", self.close)]

    def _draw_verdict(self, column: Column) -> None:
        canvas, review, moments = column.canvas, self.review, self.review.moments()
        figures = [
            Figure("Accuracy", f"{review.accuracy}%", lit=True),
            Figure("Moves", number(review.total)),
            Figure("Mistakes", number(review.mistakes)),
        ]
        draw_figures(canvas, column.take(52, gap=10), figures)
        if not moments:
            column.paragraph("The coach would have changed nothing.")
            return
        if habit := review.habit():
            fault, times = habit
            at = (column.x, column.take(26).centre[1])
            canvas.text(f"{fault.title}, {times} times", at, 18, weight="bold", fit=column.width)
            column.paragraph(fault.remedy, soft=True)
        else:
            column.paragraph("No kind of mistake came twice.", soft=True)
        column.label("What each move cost")
        self._draw_chart(canvas, column.take(50, gap=10), moments)
        column.label("The costliest moments")
        for index, moment in enumerate(moments):
            self._draw_moment(canvas, column.take(40, gap=6), index, moment)

    def _draw_chart(self, canvas: Canvas, plot: Rect, moments: list[CostlyMove]) -> None:
        theme, costs = canvas.theme, self.review.costs
        bars = min(_MOST_BARS, len(costs))
        pitch = plot.width / bars
        width = min(max(1, round(pitch) - 1), 16)
        for index in range(bars):
            moves = range(len(costs) * index // bars, len(costs) * (index + 1) // bars)
            listed = any(moment.played.before.moves in moves for moment in moments)
            if height := round(max(costs[n] for n in moves) / moments[0].cost * plot.height):
                left = round(plot.x + (index + 0.5) * pitch - width / 2)
                colour = theme.accent_line if listed else theme.disabled_text
                canvas.box(Rect(left, plot.bottom - height, width, height), colour)
        canvas.box(Rect(plot.x, plot.bottom, plot.width, 1), theme.soft_text)

    def _draw_moment(self, canvas: Canvas, rect: Rect, index: int, moment: CostlyMove) -> None:
        theme, id, y = canvas.theme, f"moment{index}", rect.centre[1]
        canvas.surface(rect, theme.button_hover if canvas.hovered == id else theme.button, 10)
        move = f"Move {number(moment.played.before.moves + 1)}"
        canvas.text(move, (rect.x + 14, y), 17, theme.accent_line, "bold", fit=100)
        canvas.text(moment.title, (rect.x + 124, y), 17)
        widgets.chevron(canvas, (rect.right - 20, y), "right", 5, theme.soft_text)
        show = partial(self.shell.go.moment, self.review, index)
        widgets.register(canvas, Control(id, rect, "item", move, show, value=moment.title))
