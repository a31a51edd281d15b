"""The daily scramble's front page: a month of results, the streak, and the way in."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from cubegame.modes.daily import GOALS, daily_results, streak
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button, button, register
from cubegame.wording import count, day_and_month

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6  # the most that a month touches; room for them all keeps the buttons still


class CalendarBox(Dialog):
    width = 580.0
    focused = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._results = daily_results(shell.library)
        self._today = shell.host.today()
        self._month = self._today.replace(day=1)

    @property
    def _last_month(self) -> date:
        """A clock that was ahead can have left results in the future."""
        return max([self._today, *self._results]).replace(day=1)

    def tick(self) -> None:
        if (today := self.shell.host.today()) != self._today:
            if self._month == self._today.replace(day=1):
                self._month = today.replace(day=1)
            self._today = today
            self.shell.invalidate()

    def uncovered(self) -> None:
        self._results = daily_results(self.shell.library)

    def turn_page(self, by: int) -> None:
        wanted = self._month + timedelta(31 if by > 0 else -1)
        self._month = min(wanted.replace(day=1), self._last_month)

    def _start(self, day: date) -> None:
        self.uncovered()  # another window may have played it since
        if day >= self._today or day in self._results:
            self.shell.go.daily(day)
            return
        text = "It is marked as late, and does not add to your streak."
        answers = [
            Button("late", "Play it", partial(self.shell.go.daily, day)),
            Button("cancel", "Cancel", nothing),
        ]
        self.shell.open(QuestionBox(self.shell, f"Play {day.day} {day:%B} late?", text, answers))

    def fill(self, column: Column) -> None:
        canvas, today = column.canvas, self._today
        days = count(streak(today, self._results), "day")
        at = (column.x + column.width, column.y + 17)
        canvas.text(f"Streak: {days}", at, 18, canvas.theme.accent_line, "bold", "right")
        column.heading("Daily scramble")
        task = (
            f"One cube for everyone: gather its tiles into {GOALS['scramble']} in the fewest moves."
        )
        rules = "The first attempt counts, and has no undo or hints."
        column.paragraph(f"{task} {rules}", soft=True)

        row = column.take(34, gap=4)
        canvas.text(f"{self._month:%B %Y}", row.centre, 18, weight="semibold", align="centre")
        button(canvas, row._replace(width=44), Button("earlier", "←", partial(self.turn_page, -1)))
        later = Button(
            "later", "→", partial(self.turn_page, 1), enabled=self._month < self._last_month
        )
        button(canvas, Rect(row.right - 44, row.y, 44, row.height), later)
        for rect, name in zip(column.split(7, 20, gap=2), _WEEKDAYS, strict=True):
            canvas.text(name, rect.centre, 13, canvas.theme.soft_text, align="centre")
        weeks = Calendar().monthdatescalendar(self._month.year, self._month.month)
        for week in weeks:
            height = 44 * _WEEKS // len(weeks) - 6
            for rect, day in zip(column.split(7, height, gap=6), week, strict=True):
                if day.month == self._month.month:
                    self._draw_day(canvas, rect, day, today)

    def buttons(self) -> list[Button]:
        return [*self._ways_in(self._today), Button("back", "Back", self.close)]

    def _ways_in(self, today: date) -> list[Button]:
        under_way = [day for day, result in self._results.items() if not result.finished]
        open_day, done = max(under_way, default=None), today in self._results
        label = "Resume" if open_day == today else "Today’s result" if done else "Play today’s cube"
        ways = [Button("play", label, partial(self._start, today), primary=True)]
        if open_day and open_day != today:
            label = f"Finish {day_and_month(open_day)}"
            ways.append(Button("finish", label, partial(self._start, open_day)))
        return ways

    def _draw_day(self, canvas: Canvas, rect: Rect, day: date, today: date) -> None:
        theme, result = canvas.theme, self._results.get(day)
        if day > today and not result:
            canvas.text(str(day.day), (rect.x + 7, rect.y + 11), 12, theme.disabled_text)
            return
        won = bool(result and result.moves and not result.late)
        hovered = canvas.hovered == day
        fill = theme.button_hover if hovered else theme.button
        canvas.surface(rect, theme.accent if won else fill, 7)
        if day == today or (won and hovered):
            canvas.box(rect, theme.text, 7, stroke=2)
        ink = theme.on_accent if won else theme.soft_text
        canvas.text(str(day.day), (rect.x + 7, rect.y + 11), 12, ink)
        if result:
            mark = str(result.moves or "×") if result.finished else "…"
            at = (rect.right - 8, rect.bottom - 14)
            canvas.text(mark, at, 18, ink if won else theme.text, "bold", "right")
        if result and result.late:
            canvas.text("late", (rect.x + 7, rect.bottom - 12), 12, ink)
        register(
            canvas, Control(day, rect, "button", day_and_month(day), partial(self._start, day)), 7
        )
