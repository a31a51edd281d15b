"""Buttons, switches and the like. Each call draws the widget and registers its control."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeVar

from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control, Span
from cubegame.ui.toolkit.pad import PadCap
from cubegame.ui.toolkit.pad_caps import draw_pad_cap
from cubegame.ui.toolkit.shapes import HEADINGS, Colour, Point, Rect, faded, mixed, rgb
from cubegame.wording import number, tr

RADIUS = 10
Option = TypeVar("Option")


Button._replace = Button.but  # OLD


def register(canvas: Canvas, control: Control, radius: float = RADIUS) -> None:
    canvas.register(control, radius)


def _as_label(canvas: Canvas, spec: Button) -> AbstractContextManager[None]:
    """A button that cannot be pressed is no control, but a screen reader still finds it."""
    return canvas.read_as("" if spec.enabled else spec.name or spec.label, "disabled")


def button(canvas: Canvas, rect: Rect, spec: Button, size: float = 17) -> None:
    theme, hovered = canvas.theme, canvas.hovered == spec.id
    if not spec.enabled:
        ink = theme.disabled_text
        canvas.box(rect, faded(theme.button, 0.45), RADIUS)
    elif spec.primary:
        ink = theme.on_accent
        canvas.surface(
            rect, mixed(theme.accent, rgb("FFFFFF"), 0.4) if hovered else theme.accent, RADIUS
        )
    else:
        ink = theme.text
        canvas.surface(rect, theme.button_hover if hovered else theme.button, RADIUS)
    with _as_label(canvas, spec):
        canvas.text(spec.label, rect.centre, size, ink, "semibold", "centre", fit=rect.width - 12)
    if spec.mark:
        dot = Rect.around((rect.right - 4, rect.y + 4), 12, 12)
        canvas.box(dot.inset(-2), theme.background, 8)
        canvas.box(dot, theme.accent_line, 6)
    if spec.enabled:
        value = spec.label if spec.name else spec.mark
        register(
            canvas,
            Control(spec.id, rect, "button", spec.name or spec.label, spec.press, value=value),
        )


def link(canvas: Canvas, rect: Rect, spec: Button, size: float = 16) -> None:
    """A lesser button, which is only its label until the pointer is on it."""
    theme = canvas.theme
    if spec.enabled and canvas.hovered == spec.id:
        canvas.surface(rect, theme.button, RADIUS)
    ink = theme.accent_line if spec.enabled else theme.disabled_text
    with _as_label(canvas, spec):
        canvas.text(spec.label, rect.centre, size, ink, "semibold", "centre", fit=rect.width - 8)
    if spec.enabled:
        register(canvas, Control(spec.id, rect, "button", spec.label, spec.press))


def button_row(canvas: Canvas, row: Rect, specs: Sequence[Button], size: float = 17) -> None:
    """Each gets room for its label, and an equal share of the rest."""
    needs = [canvas.text_width(spec.label, size, "semibold") for spec in specs]
    room = row.width - 8 * (len(specs) - 1)
    equal = room / len(specs) >= max(needs) + 16
    x = row.x
    for spec, need in zip(specs, needs, strict=True):
        width = room / len(specs) if equal else need + (room - sum(needs)) / len(specs)
        button(canvas, Rect(round(x), row.y, round(width), row.height), spec, size)
        x += width + 8


def chevron(canvas: Canvas, centre: Point, direction: str, size: float, colour: Colour) -> None:
    dx, dy = (size * part for part in HEADINGS[direction])
    x, y = centre[0] - dx / 2, centre[1] - dy / 2
    canvas.stroke(((x - dy, y - dx), (x + dx, y + dy), (x + dy, y + dx)), colour, 2)


def caps_width(canvas: Canvas, caps: Sequence[str]) -> float:
    return key_caps(canvas.scratch(), caps, 0, 0) - 4 if caps else 0


def key_caps(canvas: Canvas, caps: Sequence[str], left: float, middle: float) -> float:
    """Draws keys of the keyboard, or buttons of a pad. Returns where they end."""
    for cap in caps:
        if isinstance(cap, PadCap):
            with canvas.read_as(cap):
                left = draw_pad_cap(canvas, cap, left, middle, 26) + 4
            continue
        rect = Rect(left, middle - 13, max(26, round(canvas.text_width(cap, 15, "bold")) + 14), 26)
        canvas.box(rect, canvas.theme.button, 6)
        canvas.box(rect, canvas.theme.disabled_text, 6, stroke=1)
        canvas.text(cap, rect.centre, 15, weight="bold", align="centre")
        left = rect.right + 4
    return left


def switch(
    canvas: Canvas, rect: Rect, id: str, name: str, on: bool, change: Callable[[bool], None]
) -> None:
    theme = canvas.theme
    track = Rect(rect.right - 52, rect.centre[1] - 14, 52, 28)
    idle = theme.button_hover if canvas.hovered == id else theme.button
    canvas.surface(track, theme.accent if on else idle, 14)
    knob = Rect(track.x + (28 if on else 4), track.y + 4, 20, 20)
    canvas.box(knob, theme.on_accent if on else theme.soft_text, 10)
    word = tr("On") if on else tr("Off")
    with canvas.unread():
        canvas.text(word, (track.x - 12, rect.centre[1]), 15, theme.soft_text, "semibold", "right")
    control = Control(id, track, "switch", name, lambda: change(not on), lambda by: change(by > 0))
    register(canvas, control._replace(value=word, selected=on), 14)


def choice(
    canvas: Canvas,
    rect: Rect,
    id: str,
    name: str,
    labels: Mapping[Option, str],
    chosen: Option,
    change: Callable[[Option], None],
) -> None:
    """A row of options, of which one is chosen."""
    theme, options = canvas.theme, list(labels)
    index, width = options.index(chosen), rect.width / len(options)
    canvas.surface(rect, theme.button, RADIUS)
    for place, (option, label) in enumerate(labels.items()):
        part, part_id = Rect(rect.x + place * width, rect.y, width, rect.height), f"{id}:{option}"
        if option == chosen or canvas.hovered == part_id:
            fill = theme.accent if option == chosen else theme.button_hover
            canvas.box(part.inset(3), fill, RADIUS - 3)
        ink = theme.on_accent if option == chosen else theme.text
        canvas.text(label, part.centre, 15, ink, "semibold", "centre", fit=width - 12)
        control = Control(part_id, part, "option", label, partial(change, option), part_of=id)
        canvas.controls.append(control._replace(selected=option == chosen))

    def adjust(by: int) -> None:
        change(options[min(max(index + by, 0), len(options) - 1)])

    to_next = partial(change, options[(index + 1) % len(options)])
    register(canvas, Control(id, rect, "choice", name, to_next, adjust, value=labels[chosen]))


def progress_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.surface(rect, canvas.theme.button, rect.height / 2)
    filled = max(rect.height, round(rect.width * share))
    canvas.box(rect._replace(width=filled), canvas.theme.accent, rect.height / 2)


def slider(
    canvas: Canvas,
    rect: Rect,
    id: str,
    name: str,
    value: int,
    most: int,
    change: Callable[[int], None],
) -> None:
    """Picks a whole number from 0 to `most`."""
    theme = canvas.theme
    track = Rect(rect.x + 10, rect.centre[1] - 3, rect.width - 20, 6)
    filled = track.width * value / max(most, 1)
    canvas.surface(track, theme.button_hover, 3)
    if filled >= track.height:
        canvas.box(track._replace(width=round(filled)), theme.accent, 3)
    canvas.box(Rect.around((track.x + filled, rect.centre[1]), 20, 20), theme.text, 10)

    def set_to(wanted: float) -> None:
        if (new := min(max(round(wanted), 0), most)) != value:
            change(new)

    control = Control(
        id,
        rect,
        "slider",
        name,
        value=tr("{value} of {most}", value=number(value), most=number(most)),
        adjust=lambda by: set_to(value + by * max(1, most // 10)),
        drag=lambda x: set_to((x - track.x) / track.width * most),
        span=Span(value, most, set_to),
    )
    register(canvas, control)
