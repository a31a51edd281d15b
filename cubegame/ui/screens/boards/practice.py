"""Mistakes from earlier days, asked again."""

from functools import partial

from cubegame.ui.parts.reviewing.course_graph import PIN, draw_pin
from cubegame.ui.parts.reviewing.quiz_screen import QuizScreen
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.layout import Drawing, Node, Row
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, tr


class PracticeScreen(QuizScreen):
    title = marked("Practice")

    def foot(self) -> Node:
        places = range(len(self.quiz.mistakes))
        pins = (Drawing(self._draw_pin, index, width=PIN, height=PIN) for index in places)
        return Row(*pins, pack="centre")

    def _draw_pin(self, canvas: Canvas, pin: Rect, index: int) -> None:
        id, chosen = f"moment{index}", index == self.index
        draw_pin(canvas, pin, index, self.quiz.found.get(index), chosen or canvas.hovered == id)
        name = tr("Mistake {number} of {count}", number=index + 1, count=len(self.quiz.mistakes))
        control = Control(id, pin, "tab", name, partial(self.choose, index), selected=chosen)
        canvas.register(control, PIN / 2)
