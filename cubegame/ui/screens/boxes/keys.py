"""The box in which the player picks their own keys."""

from functools import partial

from cubegame.settings.keys import COMMAND_NAMES, DEFAULT_KEYS, KeyRefused, rebound
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.events import Event, KeyPress
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button, button

_ADVICE = "Choose a command, then press its new key. The arrows always slide too."


class KeysBox(Dialog):
    width = 640.0
    _waiting_for: str | None = None  # the command whose new key is the next one pressed
    _message = _ADVICE

    def fill(self, column: Column) -> None:
        canvas, commands = column.canvas, list(DEFAULT_KEYS)
        column.heading("Keys")
        line = column.take(44, gap=4)
        colour = canvas.theme.soft_text if self._message == _ADVICE else canvas.theme.accent_line
        canvas.paragraph(self._message, (line.x, line.y), line.width, 16, colour)
        layers = [command for command in commands if command[-1].isdigit()]
        others = [command for command in commands if command not in layers]
        for pair in zip(others, layers, strict=True):
            left, right = column.split(2, 38, gap=8)
            self._draw_command(column, left._replace(width=left.width - 16), pair[0])
            self._draw_command(column, Rect(right.x + 16, right.y, right.width - 16, 38), pair[1])

    def buttons(self) -> list[Button]:
        return [
            Button("reset", "Standard keys", self._reset),
            Button("done", "Done", self.close, primary=True),
        ]

    def _draw_command(self, column: Column, cell: Rect, command: str) -> None:
        name, waiting = COMMAND_NAMES[command], command == self._waiting_for
        at = (cell.x, cell.centre[1])
        column.canvas.text(name, at, 17, fit=cell.width - 120)
        label = "Press a key" if waiting else self.shell.keymap.cap(command)
        spec = Button(command, label, partial(self._wait_for, command), primary=waiting)
        button(column.canvas, Rect(cell.right - 110, cell.y, 110, cell.height), spec)

    def _wait_for(self, command: str) -> None:
        self.focused = self._waiting_for = command
        self._message = "Press the new key, or Esc to keep the old one."

    def _reset(self) -> None:
        self._waiting_for, self._message = None, _ADVICE
        self.shell.change_settings(keys=dict(DEFAULT_KEYS))

    def handle(self, event: Event) -> None:
        if self._waiting_for is None or not isinstance(event, KeyPress):
            super().handle(event)
            return
        if event.key != "escape":
            try:
                keys = rebound(self.shell.settings.keys, self._waiting_for, event.key)
            except KeyRefused as refusal:
                self._message = f"{refusal} Press another key, or Esc."
                return
            self.shell.change_settings(keys=keys)
        self._waiting_for, self._message = None, _ADVICE
