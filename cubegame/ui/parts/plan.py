"""Stepping through a hint's plan on the board, without playing it."""

from collections.abc import Hashable
from functools import partial

from cubegame.coach.hint import Hint
from cubegame.rules.state import State
from cubegame.rules.words import action_label
from cubegame.ui.board.layout import FOOTER
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand, Keymap
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import register
from cubegame.wording import tr

_MOST_IN_VIEW = 7


class PlanPreview:
    """A hint's plan, and how far into it the board is."""

    def __init__(self, view: BoardView, state: State, hint: Hint) -> None:
        self.steps = hint.steps(state)
        self.shown = 0  # how many of the steps the board has made
        self._view, self._start, self._hint = view, state, hint

    @property
    def rest(self) -> Hint | None:
        """What is left of the hint from the position on show, if any move is."""
        actions = tuple(step.action for step in self.steps[self.shown :])
        moves = (number for number, action in enumerate(actions, 1) if action.is_move)
        end = next(moves, 0)
        return self._hint._replace(actions=actions[:end], later=actions[end:]) if end else None

    def go_to(self, shown: int) -> None:
        shown = min(max(shown, 0), len(self.steps))
        for step in self.steps[self.shown : shown]:
            self._view.show(step)
        for step in reversed(self.steps[shown : self.shown]):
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
            self.go_to((self.shown + 1) % (len(self.steps) + 1))
        elif command is Command.RETREAT:
            self.go_to(self.shown - 1)
        elif command is Command.BACK and self.shown:
            self.go_to(0)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, keymap: Keymap) -> None:
        """Draws a cap for each step in the bottom line. A cap goes to the position after it."""
        theme, y = canvas.theme, canvas.height - FOOTER / 2 - 2
        first = max(0, min(self.shown - _MOST_IN_VIEW // 2, len(self.steps) - _MOST_IN_VIEW))
        labels = {0: tr("Now")} | {
            number: " ".join(keymap.caps_for(step.action))
            for number, step in enumerate(self.steps[first:][:_MOST_IN_VIEW], first + 1)
        }
        widths = [round(canvas.text_width(label, 15, "bold")) + 20 for label in labels.values()]
        x = round((canvas.width - sum(widths) - 5 * len(widths)) / 2) - 20
        lead = tr("Preview") if self.shown else tr("The plan")
        ink = theme.accent_line if self.shown else theme.soft_text
        canvas.text(lead, (x - 10, y), 15, ink, "semibold", "right")
        for (number, label), width in zip(labels.items(), widths, strict=True):
            rect, id = Rect(x, y - 14, width, 28), ("plan", number)
            fill = theme.button_hover if canvas.hovered == id else theme.button
            canvas.surface(rect, theme.accent if number == self.shown else fill, 7)
            ink = theme.on_accent if number == self.shown else theme.text
            canvas.text(label, rect.centre, 15, ink, "bold", "centre")
            register(canvas, self._control(id, rect, number, keymap), 7)
            x += width + 5
        canvas.text(tr("Space: preview"), (x + 6, y), 15, theme.soft_text)

    def _control(self, id: Hashable, rect: Rect, number: int, keymap: Keymap) -> Control:
        name, value = tr("Now"), ""
        if number:
            name = tr("Step {step} of {steps}", step=number, steps=len(self.steps))
            value = action_label(self.steps[number - 1].action, keymap.layer_cap)
        press = partial(self.go_to, number)
        return Control(id, rect, "tab", name, press, value=value, selected=number == self.shown)
