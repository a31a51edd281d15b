"""A review's front page: first a progress bar, then the verdict and the graph of the game."""

from collections.abc import Callable
from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.coach.review import words
from cubegame.coach.review.reviewing import MOST_IN_THE_WINDOW, start_review
from cubegame.coach.review.summary import Review
from cubegame.game.session import Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes import mistakes
from cubegame.ui.parts.frames.dialog import Dialog
from cubegame.ui.parts.reviewing.course_graph import PIN, CourseGraph
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import number, tr, trn

_GRAPH_HEIGHT = 130


class ReviewBox(Dialog):
    """`session` is that of a kept game, to which seeing the coach's moves may be help.

    `replays` gives buttons that play back games from the same start.
    """

    width = 720.0
    focused = "done"
    _graph: CourseGraph

    def __init__(
        self,
        shell: Shell,
        timeline: Timeline,
        goal: int | None,
        session: Session | None = None,
        replays: Callable[[], list[Button]] = list,
    ) -> None:
        super().__init__(shell)
        self._session, self._moves = session, min(timeline.state.moves, MOST_IN_THE_WINDOW)
        self._replays = replays
        self.quiz: mistakes.Quiz | None = None
        self.job = shell.watch(self, start_review(shell.host.coach, timeline, goal), self._ended)

    def _ended(self, job: Job[Review]) -> None:
        if job.succeeded and job.result.judged:
            library, today = self.shell.library, self.shell.host.today()
            self.quiz = mistakes.Quiz(library, job.result.turning_points(), today)
            mistakes.keep(library, self.quiz.mistakes, today)
            self._graph = CourseGraph(job.result, self.quiz)
            if self.quiz.mistakes:
                self.focused = "start"

    def uncovered(self) -> None:
        self.focused = "done"

    def heading(self) -> str:
        return tr("Review")

    def content(self) -> list[Node | None]:
        replays = [button.but(icon="play", quiet=True) for button in self._replays()]
        return [*self._findings(), Row(*replays, gap="s") if replays else None]

    def _findings(self) -> list[Node | None]:
        job = self.job
        if job.error or not self._moves:
            return [Text(tr(STOPPED) if job.error else tr("No moves yet."), kind="news")]
        if self.quiz:
            review, quiz = job.result, self.quiz
            return [_figures(review), self._chart(review, quiz), _habit(review), self._notes(quiz)]
        if job.succeeded and not job.result.judged:
            nothing = tr("The coach sees no way to the goal, so it has nothing to judge.")
            return [Text(nothing, kind="news")]
        progress = trn(
            "The coach has looked at {done} of {count} move.",
            "The coach has looked at {done} of {count} moves.",
            self._moves,
            done=number(round(job.progress * self._moves)),
        )
        return [Text(progress), ProgressBar(job.progress)]

    def buttons(self) -> list[Button]:
        done = Button("done", tr("Done") if self.job.done else tr("Cancel"), self.close)
        if not (self.quiz and self.quiz.mistakes):
            return [done]
        label = trn(
            "Try the turning point", "Try the {count} turning points", len(self.quiz.mistakes)
        )
        return [
            Button("start", label, partial(self._show, self.quiz, 0), primary=True, icon="play"),
            done,
        ]

    def _show(self, quiz: mistakes.Quiz, index: int) -> None:
        if self._session and self._session.help_would_end_records:
            self._session.count_coaching()
        self.shell.go.turning_point(self.job.result, quiz, index)

    def _chart(self, review: Review, quiz: mistakes.Quiz) -> Node:
        def draw(canvas: Canvas, rect: Rect) -> None:
            self._graph.draw(canvas, rect, canvas.card_colour, partial(self._show, quiz))

        top = number(max(round(review.cost), 1))
        if review.unit == "chance":
            top = tr("{percent}%", percent=100)
        first = tr("Move {number}", number=number(review.skipped + 1))
        heights = Column(
            Space(height=PIN),
            _tick(top),
            Space(),
            _tick(number(0)),
            Space(height=12),
            gap="none",
            align="end",
            words="",
        )
        moves = Row(_tick(first), Space(), _tick(number(review.total)), words="")
        plot = Column(Drawing(draw, height=_GRAPH_HEIGHT), moves, gap="xs", grow=1)
        title = Text(words.course_title(review), "label", "accent")
        return Card(title, Row(heights, plot, gap="s", align="stretch"), pad="m")

    def _notes(self, quiz: mistakes.Quiz) -> Node | None:
        notes = words.left_out_sentences(self.job.result)
        if quiz.mistakes and self._session and self._session.help_would_end_records:
            notes.append(tr("This game is still on, so trying a turning point counts as help."))
        return Text(" ".join(notes), "small", "soft", kind="news") if notes else None


def _figures(review: Review) -> Node:
    lost = Figure(tr("Moves lost"), number(round(review.cost)), grow=1)
    return Row(
        Figure(tr("Accuracy"), tr("{percent}%", percent=review.accuracy), lit=True, grow=1),
        Figure(tr("Moves"), number(review.total), grow=1),
        Figure(tr("Mistakes"), number(len(review.mistakes)), grow=1),
        lost if review.unit == "moves" else None,
    )


def _habit(review: Review) -> Node | None:
    if not review.mistakes:
        return Text(words.no_mistakes_sentence(review), kind="news")
    if habit := review.habit():
        remedy = Text(words.fault_remedy(habit[0]), tone="soft", kind="news")
        return Column(Text(words.habit_title(*habit), "strong", kind="news"), remedy, gap="xs")
    return None


def _tick(label: str) -> Node:
    return Text(label, "small", "soft", lines=1)
