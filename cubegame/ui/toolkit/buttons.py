"""What can be pressed: buttons, and cards."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import ceil
from typing import Any

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control, Role
from cubegame.ui.toolkit.icons import ICON_SIZE, IconName, draw_icon
from cubegame.ui.toolkit.layout import Column, Node, Row, Widths
from cubegame.ui.toolkit.passages import Passage, spoken
from cubegame.ui.toolkit.scale import Gap
from cubegame.ui.toolkit.shapes import Colour, Rect, faded, mixed, rgb
from cubegame.ui.toolkit.texts import LEAST_SIZE, Tone, ink_of
from cubegame.ui.toolkit.theme import Accent, accented

RADIUS, CARD_RADIUS = 10, 14
_ICON_GAP = 7


@dataclass
class Button(Node):
    """`bare` shows only the icon, and the label as a tooltip. `quiet` has no surface at rest."""

    id: Hashable
    label: str
    press: Callable[[], object]
    primary: bool = False
    enabled: bool = True
    name: str = ""  # in words, where the label is a sign or a value
    mark: str = ""  # what a dot on its corner says, in words
    icon: IconName | None = None
    bare: bool = False
    quiet: bool = False
    shortcut: tuple[Hashable, ...] = ()  # see `Control`

    def _widths(self, canvas: Canvas) -> Widths:
        if self.bare:
            return Widths(canvas.scale.control, canvas.scale.control)
        label = ceil(canvas.text_width(self.label, *canvas.scale.font("strong")))
        icon = ICON_SIZE + _ICON_GAP if self.icon else 0
        return Widths(label + icon + 16, label + icon + 2 * canvas.scale.spaces["m"] + 4)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return canvas.scale.control

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        self._draw_label(canvas, rect, self._draw_surface(canvas, rect))
        if self.mark:
            dot = Rect.around((rect.right - 4, rect.y + 4), 12, 12)
            canvas.box(dot.inset(-2), canvas.theme.background, 8)
            canvas.box(dot, canvas.theme.accent_line, 6)
        name = self.name or self.label
        if self.enabled:
            value, tip = self.label if self.name else self.mark, name if self.bare else ""
            control = Control(self.id, rect, "button", name, self.press, value=value, tip=tip)
            canvas.register(control._replace(shortcut=self.shortcut), RADIUS)
        else:  # it is no control, but a screen reader still finds it
            canvas.tell(Passage(name, "disabled", rect))

    def _draw_surface(self, canvas: Canvas, rect: Rect) -> Colour:
        """Returns the colour for what is written on it."""
        theme, hovered = canvas.theme, canvas.hovered == self.id
        if not self.enabled:
            if not self.quiet:
                canvas.box(rect, faded(theme.button, 0.45), RADIUS)
            return theme.disabled_text
        if self.primary:
            fill = mixed(theme.accent, rgb("FFFFFF"), 0.4) if hovered else theme.accent
            canvas.surface(rect, fill, RADIUS)
            return theme.on_accent
        if hovered or not self.quiet:
            canvas.surface(rect, theme.button_hover if hovered else theme.button, RADIUS)
        return theme.accent_line if self.quiet and not self.bare else theme.text

    def _draw_label(self, canvas: Canvas, rect: Rect, ink: Colour) -> None:
        """In too little room the icon goes first, and then the label shrinks."""
        if self.icon and self.bare:
            canvas.reuse(draw_icon, rect.centre, self.icon, ink)
            return
        (size, weight), (x, y), room = canvas.scale.font("strong"), rect.centre, rect.width - 12
        width = canvas.text_width(self.label, size, weight)
        if self.icon and width + ICON_SIZE + _ICON_GAP <= room:
            canvas.reuse(draw_icon, (x - (width + _ICON_GAP) / 2, y), self.icon, ink)
            x += (ICON_SIZE + _ICON_GAP) / 2
        elif size * room < LEAST_SIZE * width:
            canvas.misfits.append(f"too small: {self.label}")
        canvas.text(self.label, (round(x), round(y)), size, ink, weight, "centre", fit=room)


def button_row(*buttons: Button | None) -> Row:
    """Buttons that share a row's whole width."""
    return Row(*(button.but(grow=1) for button in buttons if button), gap="s")


class Card(Column):
    """A column on a surface. All inside it has its `accent`. That or a `tone` gives it a rim.

    With `press` it is one large control, which a screen reader calls `name`. The texts inside it
    are then that control's value.
    """

    def __init__(
        self,
        *children: Node | None,
        id: Hashable = None,
        name: str = "",
        press: Callable[[], object] | None = None,
        role: Role = "button",
        selected: bool | None = None,
        adjust: Callable[[int], object] | None = None,
        part_of: Hashable = None,
        accent: Accent | None = None,
        tone: Tone = "plain",
        pad: Gap = "l",
        gap: Gap = "s",
        **options: Any,
    ) -> None:
        super().__init__(*children, pad=pad, gap=gap, **options)
        self.id, self.name, self.press, self.role = id, name, press, role
        self.part_of = part_of  # see `Control`
        self.selected, self.adjust, self.accent, self.tone = selected, adjust, accent, tone

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        outer = canvas.theme
        if self.accent:
            canvas.theme = accented(outer, self.accent)
        self._draw_surface(canvas, rect)
        if self.press is None:
            super()._draw(canvas, rect)
        else:
            with canvas.read_as(Passage("")) as inside:
                super()._draw(canvas, rect)
            value = spoken(each.text for each in inside if each.text != self.name)
            control = Control(self.id, rect, self.role, self.name, self.press, self.adjust)
            canvas.register(
                control._replace(value=value, selected=self.selected, part_of=self.part_of),
                CARD_RADIUS,
            )
        canvas.theme = outer

    def _draw_surface(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        fill = theme.button if self.press and canvas.hovered == self.id else canvas.card_colour
        if self.selected:
            canvas.box(rect, mixed(fill, theme.accent, 0.08), CARD_RADIUS)
            canvas.box(rect, theme.accent_line, CARD_RADIUS, stroke=2)
        elif self.accent or self.tone != "plain":
            rim = theme.accent_line if self.tone == "plain" else ink_of(self.tone, theme)
            canvas.box(rect, fill, CARD_RADIUS)
            canvas.box(rect, faded(rim, 0.55), CARD_RADIUS, stroke=1)
        else:
            canvas.surface(rect, fill, CARD_RADIUS)
