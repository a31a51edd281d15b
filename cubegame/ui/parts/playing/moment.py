"""An ending's moment: its award arrives large over the board, then flies to its place on the card.

It is only a picture. The card and its buttons are there from the start.
"""

from math import cos, pi, sin, tau
from typing import NamedTuple

from cubegame.ui.board.animation.celebrations import draw_confetti, eased
from cubegame.ui.parts.awards import Star, award_colour, draw_award
from cubegame.ui.parts.playing.cards import AWARD_SIZE, NEW_BEST_HEIGHT, SideCard, draw_new_best
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, faded

# Seconds from the moment's beginning.
_GROWN, _STAMPED, _LEAVES, LANDS, _ENDS = 0.4, 0.5, 1.7, 2.1, 2.6
# Each size that is drawn takes room in the atlas, so the award grows by these steps.
_SIZES = (32, AWARD_SIZE, 72, 92, 112, 132, 148, 160, 172)
_FULL = 160
_RAYS = 14


class Moment(NamedTuple):
    begins: float
    staged: bool = True  # False if the award only lands, as the board has shown it already

    def cut_short(self, now: float) -> "Moment":
        """The award goes straight to its card."""
        return self._replace(begins=min(self.begins, now - LANDS))

    def holds_award(self, now: float) -> bool:
        """Whether the card's own place for the award is still empty."""
        return self.staged and now < self.begins + LANDS


def is_triumph(card: SideCard) -> bool:
    """False for an award that only consoles, which comes without fireworks."""
    return bool(card.new_best) or (card.tone == "accent" and card.award != Star(earned=False))


def sound_of(card: SideCard) -> str:
    return "record" if card.new_best else "award" if is_triumph(card) else "keepsake"


def draw_stage(canvas: Canvas, moment: Moment, card: SideCard, board: Rect) -> None:
    """What lies under the card: the dimmed window, the fireworks and the words."""
    age, theme = canvas.now - moment.begins, canvas.theme
    if not (card.award and moment.staged and 0 <= age < LANDS):
        return
    (x, y), colour = _centre(board), award_colour(card.award, theme)
    light = eased(age / 0.2) * eased((LANDS - age) / (LANDS - _LEAVES))
    canvas.box(Rect(0, 0, canvas.width, canvas.height), faded(theme.background, 0.9 * light))
    light *= eased((_LEAVES + 0.12 - age) / 0.2)
    if is_triumph(card):
        for side in (196, 236):
            canvas.box(Rect.around((x, y), side, side), faded(colour, 0.1 * light), side / 2)
        _draw_rays(canvas, (x, y), faded(colour, light), age)
        draw_confetti(canvas, board, 0.05 + age / LANDS)
    ink, room = faded(theme.text, light * eased((age - 0.15) / 0.25)), board.width - 24
    canvas.text(card.title, (x, y + 176), 30, ink, "bold", "centre", room)
    if card.new_best and _STAMPED <= age < _LEAVES:
        drop = round(18 * (1 - eased((age - _STAMPED) / 0.15)))
        band = Rect.around((x, y + 228 + drop), 240, NEW_BEST_HEIGHT)
        draw_new_best(canvas, band, card.new_best)


def draw_flight(canvas: Canvas, moment: Moment, card: SideCard, board: Rect, place: Rect) -> None:
    """What lies over the card: the award on its way to `place`, and the sparks as it lands."""
    age = canvas.now - moment.begins
    if not card.award or age >= _ENDS:
        return
    canvas.redraw_at(max(moment.begins, canvas.now))
    if age >= LANDS:
        if is_triumph(card):
            colour = award_colour(card.award, canvas.theme)
            _draw_sparks(canvas, place.centre, colour, (age - LANDS) / (_ENDS - LANDS))
    elif moment.staged and age >= 0:
        flown = eased((age - _LEAVES) / (LANDS - _LEAVES))
        wanted = _FULL * _overshooting(age / _GROWN) * (1 - flown) + AWARD_SIZE * flown
        size = min(_SIZES, key=lambda each: abs(each - wanted))
        x, y = (a + (b - a) * flown for a, b in zip(_centre(board), place.centre, strict=True))
        at = _on_grid((x, y - 40 * sin(pi * flown)))
        draw_award(canvas, Rect.around(at, size, size), card.award)


def _centre(board: Rect) -> Point:
    return _on_grid((board.centre[0], board.centre[1] - 44))


def _on_grid(point: Point) -> Point:
    """On whole pixels at the usual scales, since a star is a new sprite at each fraction."""
    return 4 * round(point[0] / 4), 4 * round(point[1] / 4)


def _overshooting(time: float) -> float:
    """From 0 to a little over 1, and back to 1."""
    rest = 1 - min(time, 1)
    return 1 - 2.7 * rest**3 + 1.7 * rest**2


def _draw_rays(canvas: Canvas, centre: Point, colour: Colour, age: float) -> None:
    """Rows of dots that burst outwards, and then wheel and twinkle."""
    burst = 1 - (1 - min(age / 0.6, 1)) ** 3
    for ray in range(2 * _RAYS):
        angle = pi * ray / _RAYS + 0.3 * age
        for reach, side in ((132, 4),) if ray % 2 else ((106, 10), (126, 8), (144, 6)):
            twinkle = 0.7 + 0.3 * sin(9 * age - reach / 14)
            _draw_dot(canvas, centre, angle, reach * burst, side, faded(colour, twinkle))


def _draw_sparks(canvas: Canvas, centre: Point, colour: Colour, time: float) -> None:
    for spark in range(_RAYS):
        reach = AWARD_SIZE / 2 + (1 - (1 - time) ** 3) * (12, 20)[spark % 2]
        _draw_dot(canvas, centre, tau * spark / _RAYS, reach, 4, faded(colour, 1 - time**2))


def _draw_dot(
    canvas: Canvas, centre: Point, angle: float, reach: float, side: int, colour: Colour
) -> None:
    at = centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)
    canvas.box(Rect.around(at, side, side), colour, side / 2)
