"""The daily scramble's front page: a month of results, the streak, and the way in."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.daily.medals import Medal
from cubegame.modes.daily.results import DayResult, streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.rules.state import WINNING_TILE
from cubegame.storage.model import Model
from cubegame.ui.modes.daily import ACCENT
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.frames.page import Page, Section
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import CARD_RADIUS, Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import Event, Scroll
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space, Stack
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.wording import DateForm, date_in_words, language, marked, tr, trn


class Overview(NamedTuple):
    """All that takes a look at every day."""

    streak: int
    last_month: date  # a clock that was ahead can have left results in the future
    unfinished_day: date | None


def overview(model: Model, today: date) -> Overview:
    return model.worked_out(Daily.mode, _overview_of, model, today)


def _overview_of(attempts: list[Attempt], model: Model, today: date) -> Overview:
    results = daily_results(model)
    under_way = (day for day, result in results.items() if result.under_way)
    last_month = max([today, *results]).replace(day=1)
    return Overview(streak(today, results), last_month, max(under_way, default=None))


class CalendarPage(Page):
    section = Section(marked("Daily scramble"), {}, ACCENT)
    focused = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._today = shell.host.today()
        self._month = self._today.replace(day=1)

    def tick(self) -> None:
        if (today := self.shell.host.today()) != self._today:
            if self._month == self._today.replace(day=1):
                self._month = today.replace(day=1)
            self._today = today
            self.shell.invalidate()

    def commands(self) -> Commands:
        return super().commands() | {
            Command.PAGE_FORWARD: partial(self._step_month, 1),
            Command.PAGE_BACK: partial(self._step_month, -1),
        }

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll):
            self._step_month(event.lines)

    def body(self) -> Node:
        return Row(self._month_sheet(), self._side(), gap="l", align="stretch")

    @property
    def _overview(self) -> Overview:
        return overview(self.shell.library, self._today)

    def _month_sheet(self) -> Node:
        month, calendar = self._month, Calendar(language().first_weekday())
        weeks = calendar.monthdatescalendar(month.year, month.month)
        earlier = Button("earlier", tr("Earlier month"), partial(self._step_month, -1), icon="left")
        later = Button("later", tr("Later month"), partial(self._step_month, 1), icon="right")
        names = (date_in_words(day, DateForm.WEEKDAY) for day in weeks[0])
        weekdays = (Text(name, "small", "soft", "centre", 1, grow=1) for name in names)
        return Column(
            Row(
                earlier.but(bare=True),
                Heading(date_in_words(month, DateForm.MONTH), align="centre", grow=1),
                later.but(bare=True, enabled=month < self._overview.last_month),
            ),
            Row(*weekdays, gap="s", words=""),
            *(Row(*map(self._day, week), gap="s", align="stretch", grow=1) for week in weeks),
            gap="s",
            grow=1,
        )

    def _day(self, day: date) -> Node:
        if day.month != self._month.month:
            return Space()
        result, is_today = daily_results(self.shell.library).get(day), day == self._today
        if day > self._today and not result:
            faint = Column(Text(str(day.day), "small", "faint"), pad="s")
            return Stack(Drawing(_draw_outline), faint, words="", grow=1)
        numeral = Column(Text(str(day.day), "small", "accent" if is_today else "soft"))
        return Card(
            Stack(Drawing(_draw_result, result, still=True) if result else None, numeral, grow=1),
            words=" · ".join(_in_words(result)),
            id=day,
            name=date_in_words(day),
            press=partial(self._start, day),
            selected=is_today or None,
            pad="s",
            grow=1,
        )

    def _side(self) -> Node:
        task = tr(
            "One cube for everyone: gather its tiles into {goal} in the fewest moves.",
            goal=WINNING_TILE,
        )
        medals = (
            Row(Drawing(_draw_medal, medal, width=36, height=36), Text(medal_name(medal), "strong"))
            for medal in Medal
        )
        days = trn("Streak: {count} day", "Streak: {count} days", self._overview.streak)
        return Card(
            Text(days, "title", "accent", kind="figure"),
            Text(task),
            Text(tr("The first attempt counts, and has no undo or hints."), tone="soft"),
            Column(*medals, gap="s", pack="centre", words="", grow=1),
            *self._ways_in(),
            gap="m",
            width=320 if self.shell.scale.roomy else 226,
        )

    def _ways_in(self) -> list[Button]:
        today, open_day = self._today, self._overview.unfinished_day
        play = Button("play", tr("Play today’s cube"), partial(self._start, today), primary=True)
        if open_day == today:
            return [play.but(label=tr("Resume"), icon="play")]
        is_played = today in daily_results(self.shell.library)
        ways = [play.but(label=tr("Today’s result")) if is_played else play.but(icon="play")]
        if open_day:
            label = tr("Finish {day}", day=date_in_words(open_day))
            ways.append(Button("finish", label, partial(self._start, open_day)))
        return ways

    def _step_month(self, by: int) -> None:
        wanted = self._month + timedelta(31 if by > 0 else -1)
        self._month = min(wanted.replace(day=1), self._overview.last_month)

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


def _draw_outline(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, faded(canvas.theme.disabled_text, 0.3), CARD_RADIUS, stroke=1)


def _draw_medal(canvas: Canvas, rect: Rect, medal: Medal) -> None:
    draw_medal(canvas, rect.centre, rect.width, medal)


def _draw_result(canvas: Canvas, area: Rect, result: DayResult) -> None:
    """It keeps clear of the day's number above, and of the word for a late one below."""
    room = area._replace(y=area.y + 14, height=area.height - (22 if result.late else 12))
    size = round(min(room.width * 0.7, room.height, 56))
    at = round(room.centre[0]), round(room.centre[1])
    if medal := result.medal:
        draw_medal(canvas, at, size, medal, result.moves)
    else:
        mark = str(result.moves or ("…" if result.under_way else "×"))
        canvas.text(mark, at, 18, weight="bold", align="centre", fit=area.width)
    if result.late:
        under, ink = (at[0], area.bottom - 1), canvas.theme.soft_text
        canvas.text(tr("late"), under, 12, ink, align="centre", fit=area.width + 8)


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
