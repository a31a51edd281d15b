"""Words in the layout tree: texts, headings, figures and key caps."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Node, Widths
from cubegame.ui.toolkit.pad import PadCap
from cubegame.ui.toolkit.pad_caps import draw_pad_cap, pad_cap_width
from cubegame.ui.toolkit.passages import Passage, PassageKind
from cubegame.ui.toolkit.scale import Style
from cubegame.ui.toolkit.shapes import Align, Colour, Rect
from cubegame.ui.toolkit.theme import Theme
from cubegame.wording import shortened, tr

Tone = Literal["plain", "soft", "faint", "accent", "warning"]

LEAST_SIZE = 11  # a single line shrinks to this before it is cut
_NARROWEST = 72  # a wrapping text asks for no less
_LONGEST = 400  # characters that are measured as one line
_CAP_HEIGHT, _CAP_GAP = 26, 4
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


def ink_of(tone: Tone, theme: Theme) -> Colour:
    inks = {
        "plain": theme.text,
        "soft": theme.soft_text,
        "faint": theme.disabled_text,
        "accent": theme.accent_line,
        "warning": theme.warning,
    }
    return inks[tone]


def line_height(size: float) -> int:
    return round(size * 1.34) if size < 20 else round(size * 1.2)


@dataclass
class Text(Node):
    """Words that wrap. With `lines=1` they shrink to fit instead.

    `may_be_cut` is for a player's own text or a path, whose end may give way to "…". A screen
    reader speaks a text of the `kind` "news" unasked.
    """

    text: str
    style: Style = "body"
    tone: Tone = "plain"
    align: Align = "left"
    lines: int = 99
    kind: PassageKind = "text"
    may_be_cut: bool = False

    @property
    def _shown(self) -> str:
        return self.text.upper() if self.style == "label" else self.text

    def _widths(self, canvas: Canvas) -> Widths:
        size, weight = canvas.scale.font(self.style)
        natural = ceil(canvas.text_width(self._shown[:_LONGEST], size, weight)) + 1
        is_rigid = self.lines == 1 and not self.may_be_cut
        return Widths(natural if is_rigid else min(natural, _NARROWEST), natural)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        size, weight = canvas.scale.font(self.style)
        if self.lines == 1:
            return line_height(size)
        count = len(canvas.lines(self._shown, size, int(width) + 1, weight, self.lines))
        return count * line_height(size)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        (full_size, weight), text = canvas.scale.font(self.style), self._shown
        size: float = full_size
        if self.lines == 1 and not self.may_be_cut:
            needed = canvas.text_width(text[:_LONGEST], size, weight)
            size = max(LEAST_SIZE, min(size, 2 * size * rect.width // max(needed, 1) / 2))
        lines = canvas.lines(text, size, rect.width + 1, weight, self.lines)
        if lines and lines[-1].endswith("…") and not (self.may_be_cut or text.endswith("…")):
            canvas.misfits.append(f"cut: {shortened(text)}")
        step, ink = line_height(full_size), ink_of(self.tone, canvas.theme)
        x, y = rect.x + rect.width * _ANCHORS[self.align], rect.centre[1] - step * len(lines) / 2
        for number, line in enumerate(lines):
            canvas.text(line, (x, round(y + (number + 0.5) * step)), size, ink, weight, self.align)
        canvas.tell(Passage(self.text, "news" if self.tone == "warning" else self.kind, rect))


@dataclass
class Heading(Text):
    style: Style = "title"
    kind: PassageKind = "heading"


@dataclass
class Figure(Node):
    """A large number under its name."""

    name: str
    value: str
    note: str = ""  # beside the name, such as the points just made
    lit: bool = False
    style: Style = "display"

    @property
    def in_words(self) -> str:
        if self.note:
            return tr("{name}: {value} ({note})", name=self.name, value=self.value, note=self.note)
        return tr("{name}: {value}", name=self.name, value=self.value)

    def _parts(self) -> tuple[Text, Text]:
        name = Text(self.name, "label", "soft", lines=1)
        return name, Text(self.value, self.style, "accent" if self.lit else "plain", lines=1)

    def _widths(self, canvas: Canvas) -> Widths:
        return max(part.widths(canvas) for part in self._parts())

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return sum(part.height_at(canvas, width) for part in self._parts())

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        name, value = self._parts()
        top = rect._replace(height=name.height_at(canvas, rect.width))
        below = Rect(rect.x, top.bottom, rect.width, value.height_at(canvas, rect.width))
        with canvas.read_as(Passage(self.in_words if canvas.listening else "", "figure", rect)):
            name.place(canvas, top)
            value.place(canvas, below)
        if self.note:  # it takes no room, so that the figures stand still as it comes and goes
            at = rect.x + name.widths(canvas).natural + 6, round(top.centre[1])
            canvas.text(
                self.note, at, canvas.scale.sizes["label"], canvas.theme.accent_line, "bold"
            )


@dataclass
class KeyCaps(Node):
    """Keys of the keyboard, or buttons of a pad."""

    caps: Sequence[str]

    def _widths(self, canvas: Canvas) -> Widths:
        width = sum(_cap_width(canvas, cap) + _CAP_GAP for cap in self.caps)
        return Widths(width, width)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return _CAP_HEIGHT

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.tell(Passage(" ".join(self.caps), "text", rect))
        left, middle = rect.x, round(rect.centre[1])
        for cap in self.caps:
            place = Rect(left, middle - _CAP_HEIGHT / 2, _cap_width(canvas, cap), _CAP_HEIGHT)
            if isinstance(cap, PadCap):
                draw_pad_cap(canvas, cap, left, middle, _CAP_HEIGHT)
            else:
                canvas.box(place, canvas.theme.button, 6)
                canvas.box(place, canvas.theme.disabled_text, 6, stroke=1)
                canvas.text(cap, place.centre, 15, weight="bold", align="centre")
            left = place.right + _CAP_GAP


def _cap_width(canvas: Canvas, cap: str) -> float:
    if isinstance(cap, PadCap):
        return pad_cap_width(canvas, cap, _CAP_HEIGHT)
    return max(_CAP_HEIGHT, round(canvas.text_width(cap, 15, "bold")) + 14)
