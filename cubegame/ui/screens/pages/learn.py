"""Learn: the tutorial, Strategy, How to play, and the practice of mistakes."""

from collections.abc import Callable
from typing import NamedTuple

from cubegame.modes.courses import COURSES, is_finished
from cubegame.modes.mistakes import count_due
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr, trn


class _Entry(NamedTuple):
    id: str
    title: str
    line: str
    status: str
    press: Callable[[], object]
    calls: bool = False  # its status stands out


class LearnPage(Dialog):
    width = 620.0

    def fill(self, column: Column) -> None:
        column.heading(tr("Learn"))
        for entry in self._entries():
            _draw_entry(column.canvas, column.take(76, gap=10), entry)
        column.y -= 6

    def _entries(self) -> list[_Entry]:
        go, state = self.shell.go, self.shell.free_play.session.state
        due = count_due(self.shell.library, self.shell.host.today())
        return [
            self._course("tutorial", tr("Slide, twist and turn. It takes three minutes.")),
            self._course("strategy", tr("Small tricks that save many moves.")),
            _Entry(
                "practice",
                tr("Your mistakes"),
                tr("The worst ones from your reviews come back until you solve them."),
                trn("{count} to practise", "{count} to practise", due) if due else "",
                go.practice,
                calls=True,
            ),
            _Entry(
                "help",
                tr("How to play"),
                tr("The rules and the keys, on one page."),
                self.shell.keymap.keys_for(Command.HELP),
                lambda: go.help(state),
            ),
        ]

    def _course(self, name: str, line: str) -> _Entry:
        course, finished = COURSES[name], is_finished(name, self.shell.library)
        length = trn("{count} lesson", "{count} lessons", len(course.lessons))
        status = tr("Finished") if finished else length
        return _Entry(name, tr(course.title), line, status, lambda: self.shell.go.course(name))


def _draw_entry(canvas: Canvas, rect: Rect, entry: _Entry) -> None:
    theme, (_, y), left = canvas.theme, rect.centre, rect.x + 20
    canvas.surface(rect, theme.button_hover if canvas.hovered == entry.id else theme.button, 12)
    canvas.text(entry.title, (left, y - 13), 20, weight="bold")
    canvas.text(entry.line, (left, y + 14), 16, theme.soft_text, fit=rect.width - 64)
    ink = theme.accent_line if entry.calls else theme.soft_text
    canvas.text(entry.status, (rect.right - 44, y - 13), 15, ink, "semibold", "right")
    widgets.chevron(canvas, (rect.right - 22, y), "right", 6, theme.soft_text)
    value = " · ".join(filter(None, (entry.line, entry.status)))
    widgets.register(
        canvas, Control(entry.id, rect, "button", entry.title, entry.press, value=value), 12
    )
