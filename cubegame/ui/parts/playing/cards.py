"""Cards beside the board: a hint, a lesson, a notice, a result. None blocks play."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cubegame.modes.daily.medals import Medal
from cubegame.ui.parts.awards import INK, METALS, Award, WonMedal, draw_award, medal_name
from cubegame.ui.parts.playing.panel import Figure, draw_figures, figure_in_words
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import LINE_HEIGHT, Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Colour, Rect, faded, mixed
from cubegame.wording import number, tr

AWARD_SIZE = 52
_BUTTON, _FIGURES, _NEW_BEST = 38, 56, 46
_BESIDE_AWARD = AWARD_SIZE + 12


class NewBest(NamedTuple):
    """A record that has just fallen, against the old figure."""

    new: int
    old: int
    name: str = ""  # of the record, where "New best" would not say which


class Card(NamedTuple):
    title: str
    text: str = ""
    tone: Literal["plain", "accent", "warning"] = "plain"
    caps: tuple[str, ...] = ()  # keys, beside the title
    award: Award | None = None  # before the title
    figures: tuple[Figure, ...] = ()
    buttons: tuple[Button, ...] = ()
    new_best: NewBest | None = None
    close: Callable[[], object] | None = None  # a click anywhere on it, or Esc
    fleeting: bool = False  # it changes faster than a screen reader could speak it
    gives_way: bool = False  # where not all cards have room, even to those after it


class _Measures(NamedTuple):
    padding: int
    title_size: int
    title_lines: list[str]
    text_size: int
    lines: list[str]
    heading: int
    height: int


def _measure(canvas: Canvas, card: Card, width: float) -> _Measures:
    padding, text_size = (20, 17) if width >= 400 else (13, 15)
    title_size = text_size + (7 if card.figures else 5 if card.award else 3)
    room = width - 2 * padding
    beside = widgets.caps_width(canvas, card.caps) + 8 + 20 * bool(card.close)
    beside += _BESIDE_AWARD * bool(card.award)
    title_lines = canvas.lines(card.title, title_size, room - beside, "bold", most=2)
    lines = canvas.lines(card.text, text_size, room - 20 * (not card.title), most=9)
    heading = len(title_lines) * (title_size + 4) + 8 * bool(card.title)
    heading = max(heading, (AWARD_SIZE + 12) * bool(card.award))
    body = len(lines) * text_size * LINE_HEIGHT + _FIGURES * bool(card.figures)
    body += _NEW_BEST * bool(card.new_best)
    height = heading + body + 2 * (padding - 4)
    if card.buttons:
        height += _BUTTON + 10 * bool(heading + body)
    return _Measures(padding, title_size, title_lines, text_size, lines, heading, round(height))


def card_height(canvas: Canvas, card: Card, width: float) -> int:
    return _measure(canvas, card, width).height


def draw_card(
    canvas: Canvas, card: Card, left: float, top: float, width: float, with_award: bool = True
) -> Rect:
    """Returns the place of its award, which can be left empty."""
    with canvas.read_as(
        card_in_words(card) if canvas.listening else "", "line" if card.fleeting else "news"
    ):
        return _draw_card(canvas, card, left, top, width, with_award)


def card_in_words(card: Card) -> str:
    """All that it shows but its buttons, however much of that has room."""
    medal = medal_name(card.award.medal) if isinstance(card.award, WonMedal) else ""
    parts = [card.title, "+".join(card.caps), medal]
    if best := card.new_best:
        record = Figure(best.name or tr("New best"), number(best.new))
        parts += [figure_in_words(record), tr("was {old}", old=number(best.old))]
    return spoken([*parts, *map(figure_in_words, card.figures), card.text])


def _draw_card(
    canvas: Canvas, card: Card, left: float, top: float, width: float, with_award: bool
) -> Rect:
    theme, measures = canvas.theme, _measure(canvas, card, width)
    rect = Rect(left, top, width, measures.height)
    colour = {"plain": theme.text, "accent": theme.accent_line, "warning": theme.warning}[card.tone]
    if card.tone == "plain":
        canvas.surface(rect, theme.panel, 14)
    else:
        canvas.box(rect, mixed(theme.panel, colour, 0.05), 14)
        canvas.box(rect, faded(colour, 0.6), 14, stroke=1)
    x, y = left + measures.padding, top + measures.padding - 4
    right = rect.right - measures.padding
    award = Rect(x, y + (measures.heading - 4 - AWARD_SIZE) / 2, AWARD_SIZE, AWARD_SIZE)
    if card.award and with_award:
        draw_award(canvas, award, card.award)
    _draw_heading(canvas, card, measures, Rect(x, y, right - x, measures.heading), colour)
    y += measures.heading
    if card.new_best:
        draw_new_best(canvas, Rect(x, y, right - x, _NEW_BEST - 10), card.new_best)
        y += _NEW_BEST
    if card.figures:
        draw_figures(canvas, Rect(x, y + 2, right - x, _FIGURES - 8), card.figures)
        y += _FIGURES
    step = measures.text_size * LINE_HEIGHT
    for line in measures.lines:
        canvas.text(line, (x, y + step / 2), measures.text_size)
        y += step
    if card.buttons:
        row = Rect(x, round(y) + 8 * (y > top + measures.padding), right - x, _BUTTON)
        widgets.button_row(canvas, row, card.buttons, measures.text_size - 1)
    if card.close:
        cross = Rect(rect.right - 34, top + 6, 28, 28)
        canvas.text("×", cross.centre, 22, theme.soft_text, align="centre")
        place = cross if card.buttons else rect
        control = Control(("close", top), place, "button", tr("Close"), card.close)
        canvas.controls.append(control._replace(shortcut=(Command.BACK,)))
    return award


def draw_new_best(canvas: Canvas, band: Rect, best: NewBest) -> None:
    """A gold band with the record's name, the new figure and the old one."""
    canvas.box(band, METALS[Medal.GOLD], 10)
    y, share = band.centre[1], (band.width - 40) / 3
    new, old = number(best.new), tr("was {old}", old=number(best.old))
    old_width = min(canvas.text_width(old, 15, "regular"), share)
    new_width = min(canvas.text_width(new, 22, "bold"), share)
    room = band.width - 42 - old_width - new_width
    canvas.text(best.name or tr("New best"), (band.x + 12, y), 16, INK, "bold", fit=room)
    canvas.text(new, (band.right - 20 - old_width, y), 22, INK, "bold", "right", share)
    canvas.text(old, (band.right - 12, y), 15, INK, "regular", "right", share)


def _draw_heading(
    canvas: Canvas, card: Card, measures: _Measures, rect: Rect, colour: Colour
) -> None:
    step = measures.title_size + 4
    middle = rect.y + (rect.height - 4) / 2
    x = rect.x + _BESIDE_AWARD * bool(card.award)
    for place, line in enumerate(measures.title_lines):
        y = middle + (place - (len(measures.title_lines) - 1) / 2) * step
        canvas.text(line, (x, y), measures.title_size, colour, "bold")
    left = rect.right - widgets.caps_width(canvas, card.caps) - 20 * bool(card.close)
    widgets.key_caps(canvas, card.caps, left, round(middle))
