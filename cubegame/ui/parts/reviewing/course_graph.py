"""The graph of a reviewed game, with a numbered pin at each turning point."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from cubegame.coach.review.summary import Review
from cubegame.modes.mistakes import Quiz
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, mixed
from cubegame.wording import number, tr

PIN = 24  # a pin's diameter
_PIN_PITCH = PIN + 10
_LEAST_MARGIN = 30  # moves on either side of a close-up's turning points
_MOST_POINTS = 150  # of the line
_STRIP = 2  # the width of the upright strips that shade the area under it


class CourseGraph:
    """It runs from after move `start` to move `end`; `close_up` keeps to the turning points."""

    def __init__(self, review: Review, quiz: Quiz, close_up: bool = False) -> None:
        self.start, self.end, self._quiz = review.skipped, review.total, quiz
        if close_up:
            first, final = quiz.mistakes[0].number, quiz.mistakes[-1].number
            margin = max((final - first) // 2, _LEAST_MARGIN)
            self.start, self.end = max(self.start, first - margin), min(self.end, final + margin)
        course = review.course()[self.start - review.skipped : self.end - review.skipped + 1]
        low, span = course[0], max(course[-1] - course[0], 1.0)
        self._heights = course if review.unit == "chance" else [(y - low) / span for y in course]
        # The line passes through each turning point, however many moves it leaves out.
        last, points = len(course) - 1, [each.number - self.start for each in quiz.mistakes]
        even = {round(last * n / _MOST_POINTS) for n in range(_MOST_POINTS + 1)}
        moves = sorted({*even, *points, *(point - 1 for point in points)})
        # Joints show on a level stretch, so only its ends are kept.
        levels = (
            list(run) for _, run in groupby(moves, lambda move: round(self._heights[move], 3))
        )
        ends = sorted({move for run in levels for move in (run[0], run[-1])})
        self._line = tuple((move / last, self._heights[move]) for move in ends)

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        ground: Colour,
        choose: Callable[[int], object],
        chosen: int | None = None,
    ) -> None:
        """Draws the pins in a row along the top, and the line under them."""
        plot = Rect(rect.x, rect.y + PIN + 8, rect.width, rect.height - PIN - 8)
        canvas.reuse(_draw_line, plot, self._line, ground)
        drops = [self._drop(plot, each.number - self.start) for each in self._quiz.mistakes]
        places = _spread([drop[1][0] for drop in drops], rect.x + PIN / 2, rect.right - PIN / 2)
        for index, (x, drop) in enumerate(zip(places, drops, strict=True)):
            pin = Rect.around((round(x), rect.y + PIN / 2), PIN, PIN)
            _draw_leader(canvas, pin, drop, index == chosen)
            self._draw_pin(canvas, pin, index, partial(choose, index), chosen)

    def _drop(self, plot: Rect, move: int) -> tuple[Point, Point]:
        last = len(self._heights) - 1
        before, after = (_at(plot, (n / last, self._heights[n])) for n in (move - 1, move))
        return before, after

    def _draw_pin(
        self, canvas: Canvas, pin: Rect, index: int, press: Callable[[], object], chosen: int | None
    ) -> None:
        id, found = f"moment{index}", self._quiz.found.get(index)
        draw_pin(canvas, pin, index, found, index == chosen or canvas.hovered == id)
        name = tr("Move {number}", number=number(self._quiz.mistakes[index].number))
        control = Control(id, pin, "tab", name, press, value=tr("Found") if found else "")
        canvas.register(control._replace(selected=index == chosen), PIN / 2)


def draw_pin(canvas: Canvas, pin: Rect, index: int, found: bool | None, lit: bool) -> None:
    """A question's number, or a tick once the player has found its answer."""
    theme, (x, y) = canvas.theme, pin.centre
    canvas.surface(pin, theme.accent if lit else theme.button_hover, PIN / 2)
    if found:
        tick = ((x - 5, y), (x - 1.5, y + 4), (x + 5, y - 4))
        canvas.stroke(tick, theme.on_accent if lit else theme.accent_line, 2.5)
    else:
        ink = theme.on_accent if lit else theme.text
        canvas.text(number(index + 1), (x, y), 14, ink, "bold", "centre")


def _spread(wanted: list[float], low: float, high: float) -> list[float]:
    """Places for the pins, in order and as near to those wanted as they can be without touching."""
    places: list[float] = []
    for x in wanted:
        places.append(max(x, places[-1] + _PIN_PITCH if places else low))
    for index in reversed(range(len(places))):
        places[index] = min(places[index], high)
        high = places[index] - _PIN_PITCH
    return places


def _at(plot: Rect, shares: Point) -> Point:
    return plot.x + plot.width * shares[0], plot.bottom - plot.height * shares[1]


def _draw_line(canvas: Canvas, plot: Rect, line: tuple[Point, ...], ground: Colour) -> None:
    theme, points = canvas.theme, tuple(_at(plot, each) for each in line)
    shade, leg = mixed(ground, theme.accent_line, 0.16), 0
    canvas.box(Rect(plot.x, plot.y, plot.width, 1), mixed(ground, theme.soft_text, 0.15))
    for left in range(round(plot.x), round(plot.right), _STRIP):
        x = min(left + _STRIP / 2, plot.right)
        while leg < len(points) - 2 and points[leg + 1][0] < x:
            leg += 1
        (x0, y0), (x1, y1) = points[leg : leg + 2]
        y = round(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
        if y < plot.bottom:
            canvas.box(Rect(left, y, _STRIP, plot.bottom - y), shade)
    canvas.box(Rect(plot.x, plot.bottom, plot.width, 1), mixed(ground, theme.soft_text, 0.5))
    canvas.stroke(points, theme.accent_line, 2)


def _draw_leader(canvas: Canvas, pin: Rect, drop: tuple[Point, Point], lit: bool) -> None:
    """Marks the move on the line, and joins it to its pin."""
    theme, (x, y) = canvas.theme, drop[1]
    path = ((pin.centre[0], pin.bottom - 1), (x, y))
    canvas.stroke(path, theme.text if lit else theme.disabled_text, 1)
    canvas.stroke(drop, theme.warning, 3)
    side = 10 if lit else 7
    canvas.box(Rect.around((x, y), side, side), theme.warning, side / 2)
