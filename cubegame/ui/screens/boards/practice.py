"""Mistakes from earlier days, asked again."""

from functools import partial

from cubegame.ui.parts.reviewing.course_graph import PIN, draw_pin
from cubegame.ui.parts.reviewing.quiz_screen import QuizScreen
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import register
from cubegame.wording import marked, tr

_PITCH = PIN + 12


class PracticeScreen(QuizScreen):
    title = marked("Practice")
    foot_height = 32

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        count, (middle, y) = len(self.quiz.mistakes), rect.centre
        for index in range(count):
            pin = Rect.around((round(middle + (index - (count - 1) / 2) * _PITCH), y), PIN, PIN)
            id, chosen = f"moment{index}", index == self.index
            draw_pin(canvas, pin, index, self.quiz.found.get(index), chosen or canvas.hovered == id)
            name = tr("Mistake {number} of {count}", number=index + 1, count=count)
            control = Control(id, pin, "tab", name, partial(self.choose, index), selected=chosen)
            register(canvas, control, PIN / 2)
