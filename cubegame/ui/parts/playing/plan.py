"""Stepping through a hint's plan on the board, without playing it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from cubegame.rules.state import State
from cubegame.rules.words import stage_label, stages
from cubegame.ui.board.layout import FOOTER, margin
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand, Keymap
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import button, register
from cubegame.wording import tr

if TYPE_CHECKING:
    from cubegame.coach.hint import Hint

_SIZE, _HEIGHT, _GAP = 15, 28, 5


def draw_offers(canvas: Canvas, offers: Sequence[Button]) -> None:
    """Small buttons in the middle of the bottom line."""
    widths = [_width(canvas, offer.label) for offer in offers]
    x = round((canvas.width - sum(widths) - 2 * _GAP * (len(offers) - 1)) / 2)
    for offer, width in zip(offers, widths, strict=True):
        button(canvas, _place(canvas, x, width), offer, _SIZE)
        x += width + 2 * _GAP


class PlanPreview:
    """A hint's plan, and how far into it the board is."""

    def __init__(self, view: BoardView, state: State, hint: Hint) -> None:
        steps = iter(hint.steps(state))
        self._actions = stages(hint.actions + hint.later)
        self.stages = [list(islice(steps, len(stage))) for stage in self._actions]
        self.shown = 0  # how many of the stages the board has made
        self._view, self._start, self._hint = view, state, hint

    @property
    def rest(self) -> Hint | None:
        """What is left of the hint from the position on show, if any move is."""
        actions = tuple(chain(*self._actions[self.shown :]))
        return self._hint.with_plan(actions) if actions else None

    def go_to(self, shown: int) -> None:
        shown = min(max(shown, 0), len(self.stages))
        for step in chain(*self.stages[self.shown : shown]):
            self._view.show(step)
        for step in reversed([*chain(*self.stages[shown : self.shown])]):
            self._view.show(step, backwards=True)
        self.shown = shown
        if not shown:
            self._view.state = self._start

    def rewind(self) -> None:
        """Puts the real position back without animation, as the player is about to act on it."""
        if self.shown:
            self.shown = 0
            self._view.jump_to(self._start)

    def obey(self, command: AnyCommand) -> bool:
        if command is Command.ADVANCE:
            self.go_to((self.shown + 1) % (len(self.stages) + 1))
        elif command is Command.RETREAT:
            self.go_to(self.shown - 1)
        elif command is Command.BACK and self.shown:
            self.go_to(0)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, keymap: Keymap, play: Button) -> None:
        """Draws a cap for each stage in the bottom line. A cap goes to the position after it."""
        theme, lead = canvas.theme, tr("{key}: preview", key=keymap.keys_for(Command.ADVANCE))
        lead_width = round(canvas.text_width(lead, _SIZE, "regular")) + 2 * _GAP
        play_width = _width(canvas, play.label)
        beside = lead_width + 2 * _GAP + play_width
        caps = self._caps(canvas, keymap, canvas.width - 2 * margin(canvas.width) - beside)
        x = round((canvas.width - beside - _row_width(canvas, caps)) / 2)
        canvas.text(lead, (x, _place(canvas, x, 0).centre[1]), _SIZE, theme.soft_text)
        x += lead_width
        for number, label in caps.items():
            rect = _place(canvas, x, _width(canvas, label))
            self._draw_cap(canvas, rect, number, label)
            x += round(rect.width) + _GAP
        button(canvas, _place(canvas, x + 2 * _GAP, play_width), play, _SIZE)

    def _caps(self, canvas: Canvas, keymap: Keymap, room: float) -> dict[int, str]:
        """As many as fit, round the one on show. A cap at either end stands for those left out."""
        labels = [tr("Now"), *(" ".join(keymap.caps_for(*stage)) for stage in self._actions)]
        total = len(self.stages)
        for count in range(total, 0, -1):
            first = max(1, min(self.shown - count // 2, total - count + 1))
            last = first + count - 1
            caps = {0: labels[0]} | ({first - 1: "…"} if first > 1 else {})
            caps |= {number: labels[number] for number in range(first, last + 1)}
            if last < total:
                caps[last + 1] = tr("{count} more", count=total - last)
            if _row_width(canvas, caps) <= room:
                break
        return caps

    def _draw_cap(self, canvas: Canvas, rect: Rect, number: int, label: str) -> None:
        theme, id, selected = canvas.theme, ("plan", number), number == self.shown
        fill = theme.button_hover if canvas.hovered == id else theme.button
        canvas.surface(rect, theme.accent if selected else fill, 7)
        ink = theme.on_accent if selected else theme.text
        canvas.text(label, rect.centre, _SIZE, ink, "bold", "centre")
        name, value = tr("Now"), ""
        if number:
            name = tr("Step {step} of {steps}", step=number, steps=len(self.stages))
            value = stage_label(self._actions[number - 1])
        press = partial(self.go_to, number)
        register(canvas, Control(id, rect, "tab", name, press, value=value, selected=selected), 7)


def _width(canvas: Canvas, label: str) -> int:
    return round(canvas.text_width(label, _SIZE, "bold")) + 20


def _row_width(canvas: Canvas, caps: dict[int, str]) -> int:
    return sum(_width(canvas, label) + _GAP for label in caps.values())


def _place(canvas: Canvas, x: float, width: float) -> Rect:
    return Rect(x, canvas.height - (FOOTER + _HEIGHT) / 2 - 2, width, _HEIGHT)
