"""A review's turning points: one board at a time, over the graph of the game."""

from cubegame.coach.review.summary import Review
from cubegame.coach.review.words import course_title
from cubegame.modes.mistakes import Quiz
from cubegame.ui.parts.reviewing.course_graph import CourseGraph
from cubegame.ui.parts.reviewing.quiz_screen import QuizScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import marked, number, tr

_LEGEND = 150  # the width of the words beside the graph


class ReviewScreen(QuizScreen):
    title = marked("Review")

    def __init__(self, shell: Shell, review: Review, quiz: Quiz, index: int) -> None:
        super().__init__(shell, quiz, index)
        self._review, self._graph = review, CourseGraph(review, quiz, close_up=True)

    def foot(self) -> Node:
        first, last = self._graph.start + 1, self._graph.end
        span = tr("Moves {first} to {last}", first=number(first), last=number(last))
        legend = Column(
            Text(tr("Move {number}", number=number(self.mistake.number)), "title", lines=1),
            Text(course_title(self._review), "small", "accent", lines=1),
            Text(span, "small", "soft", lines=1) if first < last else None,
            gap="none",
            width=_LEGEND,
        )
        graph = Drawing(self._draw_graph, grow=1)
        return Card(Row(legend, graph, grow=1), pad="m", height=self.shell.size[1] // 7)

    def _draw_graph(self, canvas: Canvas, rect: Rect) -> None:
        self._graph.draw(canvas, rect, canvas.theme.panel, self.choose, self.index)
