"""A review's front page: first a progress bar, then the verdict and the graph of the game."""

from collections.abc import Callable
from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.coach.review import words
from cubegame.coach.review.long_game import MilestoneMade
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
_MOST_MILESTONES = 4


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
            self.quiz = mistakes.Quiz(library, job.result.worst(), today)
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
            verdict = " ".join(words.verdict_sentences(review))
            return [
                _figures(review),
                self._chart(review, quiz),
                Text(verdict, kind="news") if verdict else None,
                self._takeaway(review),
                self._notes(quiz),
            ]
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
        elif review.long_game:
            top = number(review.long_game.room[0])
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
        title = Text(words.course_title(review), "label", "accent", lines=1)
        coachs = Text(f"— {tr('Coach')}", "label", "soft", lines=1) if review.long_game else None
        return Card(Row(title, coachs), Row(heights, plot, gap="s", align="stretch"), pad="m")

    def _takeaway(self, review: Review) -> Node | None:
        if not (takeaway := words.takeaway(review)):
            return None
        title = Text(takeaway.title, "strong", kind="news")
        said = Column(title, Text(takeaway.remedy, tone="soft", kind="news"), gap="xs", grow=1)
        if not (missed := review.costliest_technique()):
            return said
        teach = partial(self.shell.go.lesson, missed[0])
        return Row(said, Button("lesson", tr("Take the lesson"), teach, icon="learn"))

    def _notes(self, quiz: mistakes.Quiz) -> Node | None:
        review = self.job.result
        notes = words.left_out_sentences(review)
        if not review.long_game:
            notes += words.moves_lost_note(review)
        if quiz.mistakes and self._session and self._session.help_would_end_records:
            notes.append(tr("This game is still on, so trying a turning point counts as help."))
        return Text(" ".join(notes), "small", "soft", kind="news") if notes else None


def _figures(review: Review) -> Node:
    figures = [
        Figure(tr("Accuracy"), tr("{percent}%", percent=review.accuracy), lit=True),
        Figure(tr("Moves"), number(review.total)),
    ]
    if review.long_game:
        figures += map(_milestone, review.long_game.milestones[-_MOST_MILESTONES:])
    else:
        figures.append(Figure(tr("Mistakes"), number(len(review.mistakes))))
        if review.unit == "moves":
            figures.append(Figure(tr("Moves lost"), number(round(review.cost))))
    return Row(*(figure.but(grow=1) for figure in figures))


def _milestone(milestone: MilestoneMade) -> Figure:
    """The move that made it, lit if that was within par."""
    tile, moves, par = milestone
    name = f"{tile} · {tr('Par {par}', par=number(par))}"
    return Figure(name, number(moves) if moves else "–", lit=bool(moves and moves <= par))


def _tick(label: str) -> Node:
    return Text(label, "small", "soft", lines=1)
