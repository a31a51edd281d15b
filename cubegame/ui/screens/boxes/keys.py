"""The box in which the player picks their own keys."""

from functools import partial

from cubegame.settings.keys import COMMAND_NAMES, DEFAULT_KEYS, KeyRefused, rebound
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button, button
from cubegame.wording import marked, tr

_ADVICE = marked("Choose a command, then press its new key. The arrows always slide too.")


class KeysBox(Dialog):
    width = 640.0
    _waiting_for: str | None = None  # the command whose new key is the next one pressed
    _message = ""

    def fill(self, column: Column) -> None:
        canvas, commands = column.canvas, list(DEFAULT_KEYS)
        column.heading(tr("Keys"))
        line = column.take(44, gap=4)
        colour = canvas.theme.accent_line if self._message else canvas.theme.soft_text
        canvas.paragraph(self._message or tr(_ADVICE), (line.x, line.y), line.width, 16, colour)
        layers = [command for command in commands if command[-1].isdigit()]
        others = [command for command in commands if command not in layers]
        for pair in zip(others, layers, strict=True):
            left, right = column.split(2, 38, gap=8)
            self._draw_command(column, left._replace(width=left.width - 16), pair[0])
            self._draw_command(column, Rect(right.x + 16, right.y, right.width - 16, 38), pair[1])

    def buttons(self) -> list[Button]:
        return [
            Button("reset", tr("Standard keys"), self._reset),
            Button("done", tr("Done"), self.close, primary=True),
        ]

    def _draw_command(self, column: Column, cell: Rect, command: str) -> None:
        name, waiting = tr(COMMAND_NAMES[command]), command == self._waiting_for
        at = (cell.x, cell.centre[1])
        column.canvas.text(name, at, 17, fit=cell.width - 120)
        label = tr("Press a key") if waiting else self.shell.keymap.cap(command)
        spec = Button(command, label, partial(self._wait_for, command), primary=waiting, name=name)
        button(column.canvas, Rect(cell.right - 110, cell.y, 110, cell.height), spec)

    def _wait_for(self, command: str) -> None:
        self.focused = self._waiting_for = command
        self.catch_key = partial(self._rebind, command)
        self._message = tr("Press the new key, or Esc to keep the old one.")

    def _stop_waiting(self) -> None:
        self._waiting_for = self.catch_key = None
        self._message = ""

    def _reset(self) -> None:
        self._stop_waiting()
        self.shell.change_settings(keys=dict(DEFAULT_KEYS))

    def dismiss(self) -> None:
        self._stop_waiting() if self._waiting_for else self.close()

    def _rebind(self, command: str, key: str) -> None:
        try:
            keys = rebound(self.shell.settings.keys, command, key)
        except KeyRefused as refusal:
            self._message = " ".join((str(refusal), tr("Press another key, or Esc.")))
        else:
            self.shell.change_settings(keys=keys)
            self._stop_waiting()
