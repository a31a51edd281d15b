"""A review's front page: first a progress bar, then the verdict and the costliest moments."""

from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.coach.review import CostlyMove, Review, start_review
from cubegame.coach.words import fault_remedy, fault_title
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import Policy, Session
from cubegame.jobs import Job
from cubegame.storage.library import GameUnavailable
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.panel import Figure, draw_figures
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import number, tr, trn

_MOST_BARS = 140


class ReviewBox(Dialog):
    width = 620.0

    def __init__(self, shell: Shell, game: KeptGame, goal: int | None) -> None:
        super().__init__(shell)
        self._session = Session(game, Policy(goal), shell.library.save_aside)
        self._refusal = ""  # why no moment can be shown
        self._moves = game.state.moves
        self.job = shell.watch(
            self, start_review(shell.host.coach, game.timeline, goal), self._ended
        )

    def _ended(self, job: Job[Review]) -> None:
        self.focused = None  # so that it goes to the first moment

    def fill(self, column: Column) -> None:
        job = self.job
        column.heading(tr("Review"))
        if self._refusal:
            column.paragraph(self._refusal)
        elif job.error or not self._moves:
            column.paragraph(tr(STOPPED) if job.error else tr("No moves yet."))
        elif job.succeeded:
            self._draw_verdict(column, job.result)
        else:
            progress = trn(
                "The coach has looked at {done} of {count} move.",
                "The coach has looked at {done} of {count} moves.",
                self._moves,
                done=number(round(job.progress * self._moves)),
            )
            column.paragraph(progress)
            widgets.progress_bar(column.canvas, column.take(10, gap=6), job.progress)

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done") if self.job.done else tr("Cancel"), self.close)]

    def _show(self, index: int) -> None:
        """Opens a moment. That shows the coach's move, so in a game still in play it is help."""
        try:
            if self._session.help_would_end_records:
                self._session.count_coaching()
        except GameUnavailable as refusal:  # another window plays it, so the help cannot be noted
            self._refusal = str(refusal)
        else:
            self.shell.go.moment(self.job.result, index)

    def _draw_verdict(self, column: Column, review: Review) -> None:
        canvas, moments = column.canvas, review.costliest()
        figures = [
            Figure(tr("Accuracy"), tr("{percent}%", percent=review.accuracy), lit=True),
            Figure(tr("Moves"), number(review.total)),
            Figure(tr("Mistakes"), number(review.mistakes)),
        ]
        draw_figures(canvas, column.take(52, gap=10), figures)
        if not moments:
            column.paragraph(tr("The coach would have changed nothing."))
            return
        if habit := review.habit():
            fault, times = habit
            title = trn(
                "{mistake}, {count} time",
                "{mistake}, {count} times",
                times,
                mistake=fault_title(fault),
            )
            at = (column.x, column.take(26).centre[1])
            canvas.text(title, at, 18, weight="bold", fit=column.width)
            column.paragraph(fault_remedy(fault), soft=True)
        else:
            column.paragraph(tr("No kind of mistake came twice."), soft=True)
        column.label(tr("What each move cost"))
        self._draw_chart(canvas, column.take(50, gap=10), review.costs, moments)
        if self._session.help_would_end_records:
            column.label(tr("The costliest moments (opening one counts as help)"))
        else:
            column.label(tr("The costliest moments"))
        for index, moment in enumerate(moments):
            self._draw_moment(canvas, column.take(40, gap=6), index, moment)

    def _draw_chart(
        self, canvas: Canvas, plot: Rect, costs: list[float], moments: list[CostlyMove]
    ) -> None:
        theme = canvas.theme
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
        move = tr("Move {number}", number=number(moment.played.before.moves + 1))
        title = fault_title(moment.fault)
        canvas.text(move, (rect.x + 14, y), 17, theme.accent_line, "bold", fit=100)
        canvas.text(title, (rect.x + 124, y), 17)
        widgets.chevron(canvas, (rect.right - 20, y), "right", 5, theme.soft_text)
        show = partial(self._show, index)
        widgets.register(canvas, Control(id, rect, "item", move, show, value=title))
