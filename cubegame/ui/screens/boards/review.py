"""A review's turning points: one board at a time, over the graph of the game."""

from cubegame.coach.review.summary import Review
from cubegame.coach.review.words import course_title
from cubegame.modes.mistakes import Quiz
from cubegame.ui.parts.reviewing.course_graph import CourseGraph
from cubegame.ui.parts.reviewing.quiz_screen import QuizScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, number, tr

_LEGEND = 170  # the width of the words beside the graph


class ReviewScreen(QuizScreen):
    title = marked("Review")

    def __init__(self, shell: Shell, review: Review, quiz: Quiz, index: int) -> None:
        super().__init__(shell, quiz, index)
        self._review, self._graph = review, CourseGraph(review, quiz, close_up=True)

    def draw(self, canvas: Canvas) -> None:
        self.foot_height = round(min(max(canvas.height * 0.15, 88), 140))
        super().draw(canvas)

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        theme, review = canvas.theme, self._review
        canvas.surface(rect, theme.panel, 14)
        x, y, room = rect.x + 16, rect.centre[1], _LEGEND - 28
        move = tr("Move {number}", number=number(self.mistake.number))
        canvas.text(move, (x, y - 20), 22, weight="bold", fit=room)
        title = course_title(review)
        canvas.text(title, (x, y + 4), 14, theme.accent_line, "semibold", fit=room)
        first, last = self._graph.start + 1, self._graph.end
        if first < last:
            span = tr("Moves {first} to {last}", first=number(first), last=number(last))
            canvas.text(span, (x, y + 23), 14, theme.soft_text, fit=room)
        plot = Rect(rect.x + _LEGEND, rect.y + 8, rect.width - _LEGEND - 18, rect.height - 18)
        self._graph.draw(canvas, plot, theme.panel, self.choose, self.index)
