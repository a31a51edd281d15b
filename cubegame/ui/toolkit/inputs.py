"""Controls that hold a value: switches, choices and sliders. And a bar that only shows one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from cubegame.ui.toolkit.buttons import RADIUS
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control, Span
from cubegame.ui.toolkit.layout import Node, Widths
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import LEAST_SIZE
from cubegame.wording import number, tr

Option = TypeVar("Option")
_TRACK = 52, 28


@dataclass
class Switch(Node):
    id: str
    name: str
    on: bool
    change: Callable[[bool], object]

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(_TRACK[0], _TRACK[0])

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return _TRACK[1]

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        theme, on = canvas.theme, self.on
        track = Rect(rect.right - _TRACK[0], round(rect.centre[1] - _TRACK[1] / 2), *_TRACK)
        idle = theme.button_hover if canvas.hovered == self.id else theme.button
        canvas.surface(track, theme.accent if on else idle, 14)
        knob = Rect(track.x + (28 if on else 4), track.y + 4, 20, 20)
        canvas.box(knob, theme.on_accent if on else theme.soft_text, 10)
        toggle, value = partial(self.change, not on), tr("On") if on else tr("Off")
        control = Control(
            self.id, track, "switch", self.name, toggle, lambda by: self.change(by > 0)
        )
        canvas.register(control._replace(value=value, selected=on), 14)


@dataclass
class Choice(Node, Generic[Option]):
    """A row of options, of which one is chosen."""

    id: str
    name: str
    labels: Mapping[Option, str]
    chosen: Option
    change: Callable[[Option], object]

    def _widths(self, canvas: Canvas) -> Widths:
        needs, room = self._needs(canvas), 2 * canvas.scale.spaces["l"]
        return Widths(sum(needs) + 16 * len(needs), sum(needs) + room * len(needs))

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return canvas.scale.control

    def _needs(self, canvas: Canvas) -> list[int]:
        font = canvas.scale.font("strong")
        return [ceil(canvas.text_width(label, *font)) for label in self.labels.values()]

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        options, needs = list(self.labels), self._needs(canvas)
        canvas.surface(rect, canvas.theme.button, RADIUS)
        squeeze = min(1, (rect.width - 12 * len(needs)) / sum(needs))
        if squeeze * canvas.scale.sizes["strong"] < LEAST_SIZE:
            canvas.misfits.append(f"too small: {self.name}")
        x, spare = rect.x, (rect.width - squeeze * sum(needs)) / len(needs)
        for option, need in zip(options, needs, strict=True):
            right = x + need * squeeze + spare
            self._draw_option(
                canvas, Rect(round(x), rect.y, round(right) - round(x), rect.height), option
            )
            x = right
        index = options.index(self.chosen)

        def adjust(by: int) -> None:
            self.change(options[min(max(index + by, 0), len(options) - 1)])

        to_next = partial(self.change, options[(index + 1) % len(options)])
        control = Control(self.id, rect, "choice", self.name, to_next, adjust)
        canvas.register(control._replace(value=self.labels[self.chosen]), RADIUS)

    def _draw_option(self, canvas: Canvas, rect: Rect, option: Option) -> None:
        theme, label, id = canvas.theme, self.labels[option], f"{self.id}:{option}"
        is_chosen = option == self.chosen
        if is_chosen or canvas.hovered == id:
            canvas.box(rect.inset(3), theme.accent if is_chosen else theme.button_hover, RADIUS - 3)
        (size, weight), ink = canvas.scale.font("strong"), theme.on_accent if is_chosen else None
        canvas.text(label, rect.centre, size, ink, weight, "centre", fit=rect.width - 10)
        control = Control(id, rect, "option", label, partial(self.change, option), part_of=self.id)
        canvas.register(control._replace(selected=is_chosen))


@dataclass
class Slider(Node):
    """Picks a whole number from 0 to `most`."""

    id: str
    name: str
    value: int
    most: int
    change: Callable[[int], object]

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(100, 240)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return canvas.scale.control

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        theme, value, most = canvas.theme, self.value, self.most
        track = Rect(rect.x + 10, rect.centre[1] - 3, rect.width - 20, 6)
        filled = track.width * value / max(most, 1)
        canvas.surface(track, theme.button_hover, 3)
        if filled >= track.height:
            canvas.box(track._replace(width=round(filled)), theme.accent, 3)
        canvas.box(Rect.around((track.x + filled, rect.centre[1]), 20, 20), theme.text, 10)

        def set_to(wanted: float) -> None:
            if (new := min(max(round(wanted), 0), most)) != value:
                self.change(new)

        control = Control(
            self.id,
            rect,
            "slider",
            self.name,
            value=tr("{value} of {most}", value=number(value), most=number(most)),
            adjust=lambda by: set_to(value + by * max(1, most // 10)),
            drag=lambda x: set_to((x - track.x) / track.width * most),
            span=Span(value, most, set_to),
        )
        canvas.register(control, RADIUS)


@dataclass
class ProgressBar(Node):
    share: float  # from 0 to 1

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return 8

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.surface(rect, canvas.theme.button, rect.height / 2)
        filled = max(rect.height, round(rect.width * self.share))
        canvas.box(rect._replace(width=filled), canvas.theme.accent, rect.height / 2)
