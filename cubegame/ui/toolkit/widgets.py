"""Buttons, switches and the like. Each call draws the widget and registers its control."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.shapes import HEADINGS, Colour, Point, Rect, faded, mixed, rgb

RADIUS = 10


class Button(NamedTuple):
    id: Hashable
    label: str
    press: Callable[[], object]
    primary: bool = False
    enabled: bool = True


def register(canvas: Canvas, control: Control, radius: float = RADIUS) -> None:
    canvas.controls.append(control)
    if canvas.focused == control.id:
        canvas.box(control.rect.inset(-4), canvas.theme.text, radius + 4, stroke=2)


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
    canvas.text(spec.label, rect.centre, size, ink, "semibold", "centre", fit=rect.width - 12)
    if spec.enabled:
        register(canvas, Control(spec.id, rect, spec.press))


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
    """Draws keys of the keyboard, with "or" and "then" as plain words. Returns where they end."""
    for cap in caps:
        if cap in ("or", "then"):
            canvas.text(cap, (left + 3, middle), 15, canvas.theme.soft_text)
            left += round(canvas.text_width(cap, 15, "regular")) + 10
            continue
        rect = Rect(left, middle - 13, max(26, round(canvas.text_width(cap, 15, "bold")) + 14), 26)
        canvas.box(rect, canvas.theme.button, 6)
        canvas.box(rect, canvas.theme.disabled_text, 6, stroke=1)
        canvas.text(cap, rect.centre, 15, weight="bold", align="centre")
        left = rect.right + 4
    return left


def switch(canvas: Canvas, rect: Rect, id: str, on: bool, change: Callable[[bool], None]) -> None:
    theme = canvas.theme
    track = Rect(rect.right - 52, rect.centre[1] - 14, 52, 28)
    idle = theme.button_hover if canvas.hovered == id else theme.button
    canvas.surface(track, theme.accent if on else idle, 14)
    knob = Rect(track.x + (28 if on else 4), track.y + 4, 20, 20)
    canvas.box(knob, theme.on_accent if on else theme.soft_text, 10)
    word = "On" if on else "Off"
    canvas.text(word, (track.x - 12, rect.centre[1]), 15, theme.soft_text, "semibold", "right")
    register(canvas, Control(id, track, lambda: change(not on), lambda by: change(by > 0)), 14)


def choice(
    canvas: Canvas,
    rect: Rect,
    id: str,
    options: Sequence[str],
    chosen: str,
    change: Callable[[str], None],
    label: Callable[[str], str] = lambda option: option.replace("-", " ").capitalize(),
) -> None:
    """A row of options, of which one is chosen."""
    theme, index = canvas.theme, options.index(chosen)
    canvas.surface(rect, theme.button, RADIUS)
    width = rect.width / len(options)
    for number, option in enumerate(options):
        part, part_id = (
            Rect(rect.x + number * width, rect.y, width, rect.height),
            f"{id}:{option}",
        )
        if option == chosen or canvas.hovered == part_id:
            fill = theme.accent if option == chosen else theme.button_hover
            canvas.box(part.inset(3), fill, RADIUS - 3)
        ink = theme.on_accent if option == chosen else theme.text
        canvas.text(label(option), part.centre, 15, ink, "semibold", "centre", fit=width - 12)
        canvas.controls.append(Control(part_id, part, partial(change, option), focusable=False))

    def adjust(by: int) -> None:
        change(options[min(max(index + by, 0), len(options) - 1)])

    following = options[(index + 1) % len(options)]
    register(canvas, Control(id, rect, partial(change, following), adjust))


def progress_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.surface(rect, canvas.theme.button, rect.height / 2)
    filled = max(rect.height, round(rect.width * share))
    canvas.box(rect._replace(width=filled), canvas.theme.accent, rect.height / 2)


def slider(
    canvas: Canvas, rect: Rect, id: str, value: int, most: int, change: Callable[[int], None]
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
        adjust=lambda by: set_to(value + by * max(1, most // 10)),
        drag=lambda x: set_to((x - track.x) / track.width * most),
    )
    register(canvas, control)
