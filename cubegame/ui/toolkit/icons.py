"""The game's icons: lines on a grid of 20 by 20, with y pointing down."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Literal

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Node, Widths
from cubegame.ui.toolkit.shapes import Colour, Point, Rect
from cubegame.ui.toolkit.texts import Tone, ink_of

IconName = Literal[
    "back", "calendar", "check", "close", "copy", "down", "edit", "flag", "hint", "home", "learn",
    "left", "open", "pause", "play", "plus", "progress", "quit", "redo", "restart", "review",
    "right", "save", "settings", "share", "skip", "trash", "undo",
]  # fmt: skip

ICON_SIZE = 20
Line = tuple[Point, ...]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Line:
    """Clockwise from the right, in degrees."""
    angles = (radians(start + (end - start) * step / 16) for step in range(17))
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def _line(*numbers: float) -> Line:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _frame(left: float, top: float, right: float, bottom: float) -> Line:
    return _line(left, top, right, top, right, bottom, left, bottom, left, top)


def _mirrored(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(tuple((ICON_SIZE - x, y) for x, y in line) for line in lines)


_UNDO = _line(7, 3, 3, 7, 7, 11), ((3, 7), *_arc(12, 12, 5, -90, 90), (7, 17))
_LEFT = (_line(12.5, 4, 6.5, 10, 12.5, 16),)
_TRAY = _line(3, 12, 3, 17, 17, 17, 17, 12)
_LINES: dict[IconName, tuple[Line, ...]] = {
    "back": (_line(9, 4, 3, 10, 9, 16), _line(3, 10, 17, 10)),
    "calendar": (
        _frame(3, 4, 17, 17),
        _line(3, 8.5, 17, 8.5),
        _line(7, 2, 7, 5),
        _line(13, 2, 13, 5),
    ),
    "check": (_line(3, 10.5, 8, 15.5, 17, 5),),
    "close": (_line(5, 5, 15, 15), _line(15, 5, 5, 15)),
    "copy": (_frame(7, 7, 17, 17), _line(3, 13, 3, 3, 13, 3)),
    "down": (_line(4, 7.5, 10, 13.5, 16, 7.5),),
    "edit": (_line(3, 17, 4, 12.5, 13.5, 3, 17, 6.5, 7.5, 16, 3, 17),),
    "flag": (_line(4, 18, 4, 3, 16, 3, 13, 7, 16, 11, 4, 11),),
    "hint": (
        ((7.5, 14), *_arc(10, 7.5, 5.5, 125, 415), (12.5, 14), (7.5, 14)),
        _line(8, 18, 12, 18),
    ),
    "home": (
        _line(3, 9, 10, 2.5, 17, 9, 17, 17, 12.5, 17, 12.5, 11.5, 7.5, 11.5, 7.5, 17, 3, 17, 3, 9),
    ),
    "learn": (_line(10, 6, 2, 3.5, 2, 14.5, 10, 17, 18, 14.5, 18, 3.5, 10, 6, 10, 17),),
    "left": _LEFT,
    "open": (_line(2, 4, 8, 4, 10, 7, 18, 7, 18, 16, 2, 16, 2, 4),),
    "pause": (_line(7, 4, 7, 16), _line(13, 4, 13, 16)),
    "play": (_line(6, 3.5, 16.5, 10, 6, 16.5, 6, 3.5),),
    "plus": (_line(10, 3, 10, 17), _line(3, 10, 17, 10)),
    "progress": (_line(4, 17, 4, 12), _line(10, 17, 10, 8), _line(16, 17, 16, 3)),
    "quit": (_arc(10, 10.5, 7, -50, 230), _line(10, 2, 10, 10)),
    "redo": _mirrored(_UNDO),
    "restart": (_arc(10, 10, 7, 20, 320), _line(16.5, 2, 16.5, 6.5, 12, 6.5)),
    "review": (_arc(8.5, 8.5, 5.5), _line(12.7, 12.7, 17.5, 17.5)),
    "right": _mirrored(_LEFT),
    "save": (_TRAY, _line(10, 3, 10, 13), _line(6, 9, 10, 13, 14, 9)),
    "settings": (
        _line(2, 6, 10, 6),
        _arc(13, 6, 2.6),
        _line(16, 6, 18, 6),
        _line(2, 14, 4, 14),
        _arc(7, 14, 2.6),
        _line(10, 14, 18, 14),
    ),
    "share": (_TRAY, _line(10, 13, 10, 3), _line(6, 7, 10, 3, 14, 7)),
    "skip": (_line(4, 4, 12, 10, 4, 16, 4, 4), _line(16, 4, 16, 16)),
    "trash": (
        _line(3, 5.5, 17, 5.5),
        _line(8, 2.5, 12, 2.5),
        _line(5, 5.5, 6, 17, 14, 17, 15, 5.5),
    ),
    "undo": _UNDO,
}


@dataclass
class Icon(Node):
    """A picture beside words that say the same, so a screen reader passes it over."""

    name: IconName
    tone: Tone = "soft"

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(ICON_SIZE, ICON_SIZE)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return ICON_SIZE

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.reuse(draw_icon, rect.centre, self.name, ink_of(self.tone, canvas.theme))


def draw_icon(canvas: Canvas, centre: Point, name: IconName, ink: Colour) -> None:
    left, top = (round(part - ICON_SIZE / 2) for part in centre)
    for line in _LINES[name]:
        canvas.stroke(tuple((left + x, top + y) for x, y in line), ink, 2)
