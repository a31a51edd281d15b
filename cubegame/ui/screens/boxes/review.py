"""A review's front page: first a progress bar, then the verdict and the graph of the game."""

from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.coach.review import words
from cubegame.coach.review.reviewing import MOST_IN_THE_WINDOW, start_review
from cubegame.coach.review.summary import Review
from cubegame.game.session import Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes import mistakes
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.playing.panel import Figure, draw_figures
from cubegame.ui.parts.reviewing.course_graph import CourseGraph
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import number, tr, trn

_SCALE = 44  # the width of the figures beside the graph


class ReviewBox(Dialog):
    """`session` is that of a kept game, to which seeing the coach's moves may be help."""

    width = 680.0
    _graph: CourseGraph

    def __init__(
        self, shell: Shell, timeline: Timeline, goal: int | None, session: Session | None = None
    ) -> None:
        super().__init__(shell)
        self._session, self._moves = session, min(timeline.state.moves, MOST_IN_THE_WINDOW)
        self.quiz: mistakes.Quiz | None = None
        self.job = shell.watch(self, start_review(shell.host.coach, timeline, goal), self._ended)

    def _ended(self, job: Job[Review]) -> None:
        if job.succeeded and job.result.judged:
            library, today = self.shell.library, self.shell.host.today()
            self.quiz = mistakes.Quiz(library, job.result.worst(), today)
            mistakes.keep(library, self.quiz.mistakes, today)
            self._graph, self.focused = CourseGraph(job.result, self.quiz), "start"

    def uncovered(self) -> None:
        self.focused = "done"

    def fill(self, column: Column) -> None:
        job = self.job
        column.heading(tr("Review"))
        if job.error or not self._moves:
            column.paragraph(tr(STOPPED) if job.error else tr("No moves yet."))
        elif self.quiz:
            self._draw_verdict(column, job.result, self.quiz)
        elif job.succeeded and not job.result.judged:
            column.paragraph(tr("The coach sees no way to the goal, so it has nothing to judge."))
        else:
            progress = trn(
                "The coach has looked at {done} of {count} move.",
                "The coach has looked at {done} of {count} moves.",
                self._moves,
                done=number(round(job.progress * self._moves)),
            )
            with column.canvas.read_as(progress):  # or each step of it would be spoken
                column.paragraph(progress)
            widgets.progress_bar(column.canvas, column.take(10, gap=6), job.progress)

    def buttons(self) -> list[Button]:
        done = Button("done", tr("Done") if self.job.done else tr("Cancel"), self.close)
        if not (self.quiz and self.quiz.mistakes):
            return [done]
        label = trn(
            "Try the turning point", "Try the {count} turning points", len(self.quiz.mistakes)
        )
        return [Button("start", label, partial(self._show, self.quiz, 0), primary=True), done]

    def _show(self, quiz: mistakes.Quiz, index: int) -> None:
        if self._session and self._session.help_would_end_records:
            self._session.count_coaching()
        self.shell.go.turning_point(self.job.result, quiz, index)

    def _draw_verdict(self, column: Column, review: Review, quiz: mistakes.Quiz) -> None:
        figures = [
            Figure(tr("Accuracy"), tr("{percent}%", percent=review.accuracy), lit=True),
            Figure(tr("Moves"), number(review.total)),
            Figure(tr("Mistakes"), number(len(review.mistakes))),
        ]
        if review.unit == "moves":
            figures.append(Figure(tr("Moves lost"), number(round(review.cost))))
        draw_figures(column.canvas, column.take(56, gap=14), figures, lead=1.2)
        self._draw_graph(column, review, quiz)
        for text in (*words.verdict_sentences(review), *(words.takeaway(review) or ())):
            column.paragraph(text)
        notes = words.left_out_sentences(review)
        if quiz.mistakes and self._session and self._session.help_would_end_records:
            notes.append(tr("This game is still on, so trying a turning point counts as help."))
        if notes:
            column.paragraph(" ".join(notes), soft=True)

    def _draw_graph(self, column: Column, review: Review, quiz: mistakes.Quiz) -> None:
        canvas, theme = column.canvas, column.canvas.theme
        well = column.take(196, gap=12)
        canvas.surface(well, theme.well, 12)
        title = words.course_title(review)
        canvas.text(title, (well.x + 14, well.y + 18), 14, theme.accent_line, "semibold")
        rect = Rect(well.x + _SCALE + 10, well.y + 34, well.width - _SCALE - 28, well.height - 62)
        self._graph.draw(canvas, rect, theme.well, partial(self._show, quiz))
        top = number(max(round(review.cost), 1))
        if review.unit == "chance":
            top = tr("{percent}%", percent=100)
        first = tr("Move {number}", number=number(review.skipped + 1))
        with canvas.unread():
            canvas.text(
                top, (rect.x - 8, rect.y + 32), 13, theme.soft_text, align="right", fit=_SCALE
            )
            canvas.text(number(0), (rect.x - 8, rect.bottom), 13, theme.soft_text, align="right")
            canvas.text(first, (rect.x, rect.bottom + 14), 13, theme.soft_text)
            at = (rect.right, rect.bottom + 14)
            canvas.text(number(review.total), at, 13, theme.soft_text, align="right")
