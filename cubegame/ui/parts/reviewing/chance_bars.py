"""A panel that compares the chance which each of a few moves leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Rect
from cubegame.wording import tr

_PADDING, _HEAD, _ROW, _BAR = 14, 38, 42, 8


class ChanceBar(NamedTuple):
    name: str
    chance: float
    colour: Colour


def draw_chance_bars(canvas: Canvas, room: Rect, goal: int, bars: Sequence[ChanceBar]) -> None:
    """At the top of the room, if it fits there."""
    theme, rect = canvas.theme, room._replace(height=_HEAD + _ROW * len(bars) + 4)
    if rect.height > room.height:
        return
    canvas.surface(rect, theme.panel, 14)
    x, width = rect.x + _PADDING, rect.width - 2 * _PADDING
    title = tr("Chance of {goal}", goal=goal).upper()
    canvas.text(title, (x, rect.y + 20), 12, theme.soft_text, "semibold", fit=width)
    for row, (name, chance, colour) in enumerate(bars):
        y = rect.y + _HEAD + _ROW * row + 7
        canvas.text(name, (x, y), 15, fit=width - 50)
        percent = tr("{percent}%", percent=round(100 * chance))
        canvas.text(percent, (x + width, y), 15, colour, "bold", "right")
        track = Rect(x, y + 14, width, _BAR)
        canvas.surface(track, theme.button, _BAR / 2)
        if (filled := round(width * chance)) >= 1:
            canvas.box(track._replace(width=max(filled, _BAR)), colour, _BAR / 2)
