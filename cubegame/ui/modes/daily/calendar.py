"""The daily scramble's front page: a month of results, the streak, and the way in."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from cubegame.modes.daily.results import DayResult, streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.rules.state import WINNING_TILE
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import button, register
from cubegame.wording import DateForm, date_in_words, language, tr, trn

_WEEKS = 6  # the most that a month touches; room for them all keeps the buttons still


class CalendarBox(Dialog):
    width = 580.0
    focused = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._today = shell.host.today()
        self._month = self._today.replace(day=1)
        self._stored: object = None  # the store's results, as they were last summed up
        self._sum_up()

    def tick(self) -> None:
        if (today := self.shell.host.today()) != self._today:
            if self._month == self._today.replace(day=1):
                self._month = today.replace(day=1)
            self._today, self._stored = today, None
        self._sum_up()

    def uncovered(self) -> None:
        self._sum_up()

    def _sum_up(self) -> None:
        """Works out all that takes a look at every day, unless no result has changed."""
        if (stored := daily_results(self.shell.library)) is self._stored:
            return
        self._stored = self._results = stored
        self._streak = streak(self._today, self._results)
        # A clock that was ahead can have left results in the future.
        self._last_month = max([self._today, *self._results]).replace(day=1)
        under_way = (day for day, result in self._results.items() if result.under_way)
        self._unfinished_day = max(under_way, default=None)
        self.shell.invalidate()

    def turn_page(self, by: int) -> None:
        wanted = self._month + timedelta(31 if by > 0 else -1)
        self._month = min(wanted.replace(day=1), self._last_month)

    def _start(self, day: date) -> None:
        if day >= self._today or Daily(day).attempts(self.shell.library):
            self.shell.go.task(Daily(day))
            return
        heading = tr("Play {day} late?", day=date_in_words(day))
        text = tr("It is marked as late, and does not add to your streak.")
        answers = [
            Button("late", tr("Play"), partial(self.shell.go.task, Daily(day))),
            Button("cancel", tr("Cancel"), nothing),
        ]
        self.shell.open(QuestionBox(self.shell, heading, text, answers))

    def fill(self, column: Column) -> None:
        canvas, today = column.canvas, self._today
        days = trn("Streak: {count} day", "Streak: {count} days", self._streak)
        at = (column.x + column.width, column.y + 17)
        canvas.text(days, at, 18, canvas.theme.accent_line, "bold", "right")
        column.heading(tr("Daily scramble"))
        task = tr(
            "One cube for everyone: gather its tiles into {goal} in the fewest moves.",
            goal=WINNING_TILE,
        )
        rules = tr("The first attempt counts, and has no undo or hints.")
        column.paragraph(f"{task} {rules}", soft=True)

        row = column.take(34, gap=4)
        month = date_in_words(self._month, DateForm.MONTH)
        canvas.text(month, row.centre, 18, weight="semibold", align="centre")
        button(
            canvas,
            row._replace(width=44),
            Button("earlier", "←", partial(self.turn_page, -1), name=tr("Earlier month")),
        )
        later = Button(
            "later",
            "→",
            partial(self.turn_page, 1),
            enabled=self._month < self._last_month,
            name=tr("Later month"),
        )
        button(canvas, Rect(row.right - 44, row.y, 44, row.height), later)
        calendar = Calendar(language().first_weekday())
        weeks = calendar.monthdatescalendar(self._month.year, self._month.month)
        for rect, day in zip(column.split(7, 20, gap=2), weeks[0], strict=True):
            name = date_in_words(day, DateForm.WEEKDAY)
            canvas.text(name, rect.centre, 13, canvas.theme.soft_text, align="centre")
        for week in weeks:
            height = 44 * _WEEKS // len(weeks) - 6
            for rect, day in zip(column.split(7, height, gap=6), week, strict=True):
                if day.month == self._month.month:
                    self._draw_day(canvas, rect, day, today)

    def buttons(self) -> list[Button]:
        return [*self._ways_in(self._today), Button("back", tr("Back"), self.close)]

    def _ways_in(self, today: date) -> list[Button]:
        open_day = self._unfinished_day
        if open_day == today:
            label = tr("Resume")
        else:
            label = tr("Today’s result") if today in self._results else tr("Play today’s cube")
        ways = [Button("play", label, partial(self._start, today), primary=True)]
        if open_day and open_day != today:
            label = tr("Finish {day}", day=date_in_words(open_day))
            ways.append(Button("finish", label, partial(self._start, open_day)))
        return ways

    def _draw_day(self, canvas: Canvas, rect: Rect, day: date, today: date) -> None:
        theme, result = canvas.theme, self._results.get(day)
        if day > today and not result:
            canvas.text(str(day.day), (rect.x + 7, rect.y + 11), 12, theme.disabled_text)
            return
        fill = theme.button_hover if canvas.hovered == day else theme.button
        canvas.surface(rect, fill, 7)
        if day == today:
            canvas.box(rect, theme.accent_line, 7, stroke=2)
        canvas.text(str(day.day), (rect.x + 7, rect.y + 11), 12, theme.soft_text)
        at = (rect.right - 21, rect.centre[1])
        if result and (medal := result.medal):
            draw_medal(canvas, at, 30, medal, result.moves)
        elif result:
            mark = str(result.moves or ("…" if result.under_way else "×"))
            canvas.text(mark, at, 17, weight="bold", align="centre", fit=34)
        if result and result.late:
            at = (rect.x + 6, rect.bottom - 11)
            canvas.text(tr("late"), at, 12, theme.soft_text, fit=rect.width - 42)
        control = Control(day, rect, "button", date_in_words(day), partial(self._start, day))
        register(canvas, control._replace(value=" · ".join(_in_words(result))), 7)


def _in_words(result: DayResult | None) -> list[str]:
    if result is None:
        return [tr("Not played")]
    if result.under_way and not result.moves:
        return [tr("Under way")]
    if not result.moves:
        return [tr("Lost")]
    medals = [medal_name(medal)] if (medal := result.medal) else []
    if result.late:
        return [*medals, trn("Won late in {count} move", "Won late in {count} moves", result.moves)]
    return [*medals, trn("Won in {count} move", "Won in {count} moves", result.moves)]
