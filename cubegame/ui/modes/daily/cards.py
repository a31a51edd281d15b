"""The daily scramble's cards on Home and under Records."""

from collections import Counter
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from cubegame.game.contests.scramble import scramble_for
from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.daily.medals import Medal, limits
from cubegame.modes.daily.results import DayResult, best_streak, results_of, streak
from cubegame.modes.daily.task import Daily
from cubegame.ui.board.thumbnail import squares_in
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.modes.daily import ACCENT
from cubegame.ui.modes.daily.calendar import CalendarPage
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row, Space
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Figure, Heading, Text
from cubegame.wording import DateForm, date_in_words, number, tr, trn

_DOT_PITCH = 16


class _Summary(NamedTuple):
    today: date
    week: tuple[DayResult | None, ...]  # the last seven days, ending with today
    streak: int
    best_streak: int
    medals: tuple[int, ...]  # how many of each


def prepare(shell: Shell) -> None:
    _summary_of(shell)


def _summary_of(shell: Shell) -> _Summary:
    return shell.library.worked_out(Daily.mode, _summed_up, shell.host.today())


def _summed_up(attempts: list[Attempt], today: date) -> _Summary:
    results = results_of(attempts)
    week = tuple(results.get(today - timedelta(ago)) for ago in reversed(range(7)))
    won = Counter(result.medal for result in results.values())
    medals = tuple(won[medal] for medal in Medal)
    return _Summary(today, week, streak(today, results), best_streak(attempts, today), medals)


def record_card(shell: Shell) -> Node:
    summary = _summary_of(shell)
    medals = (
        Row(
            Drawing(_draw_medal, medal, None, True, still=True, width=28, height=28),
            Text(f"×{number(count)}", "strong", "plain" if count else "faint", lines=1),
            gap="xs",
            words=Figure(medal_name(medal), number(count)).in_words,
        )
        for medal, count in zip(Medal, summary.medals, strict=True)
    )
    best = trn("Best streak: {count} day", "Best streak: {count} days", summary.best_streak)
    return Card(
        Heading(tr("Daily scramble"), "strong", "accent"),
        Column(Row(*medals), Text(best, "small", "soft"), gap="xs"),
        accent=ACCENT,
        grow=1.3,
    )


def home_card(shell: Shell) -> Node:
    summary = _summary_of(shell)
    result, day = summary.week[-1], date_in_words(summary.today, DateForm.WEEKDAY_AND_DAY)
    is_done = result is not None and not result.under_way
    label = tr("See result") if is_done else tr("Continue") if result else tr("Play")
    days = trn("{count}-day streak", "{count}-day streak", summary.streak)
    words = Column(
        Text(day, "label", "soft", lines=1),
        Text(tr("Today’s scramble"), "title", "accent", lines=1),
        Text(_line(result), "small", "soft"),
        Space(),
        _medals(result),
        Space(),
        gap="none",
        grow=2.2,
    )
    return Card(
        Row(
            words,
            Drawing(_draw_scramble, summary.today, still=True, grow=1),
            align="stretch",
            grow=1,
        ),
        Row(
            Button(
                "daily",
                label,
                partial(shell.go.task, Daily(summary.today)),
                name=tr("Today’s scramble"),
                icon=None if is_done else "play",
            ),
            Space(),
            Drawing(_draw_week, summary.week, still=True, width=_DOT_PITCH * 7, height=_DOT_PITCH),
            Button(
                "calendar",
                days if summary.streak else tr("Calendar"),
                lambda: shell.open(CalendarPage(shell)),
                name=tr("Calendar"),
                icon="calendar",
                quiet=True,
            ),
            gap="xs",
        ),
        accent=ACCENT,
    )


def _line(result: DayResult | None) -> str:
    if result is None or (result.under_way and not result.moves):
        return tr("Make 2048 in as few moves as you can.")
    if not result.moves:
        return tr("No luck today. There is a new one tomorrow.")
    return trn("You made it in {count} move.", "You made it in {count} moves.", result.moves)


def _medals(result: DayResult | None) -> Node:
    """All of them until the day is over; then the one that was won stands out."""
    is_over = result is not None and (bool(result.moves) or not result.under_way)
    most, named, bare = limits(result and result.coach), [], []
    for medal in Medal:
        is_lit = not is_over or (result is not None and result.medal is medal)
        disc = Drawing(_draw_medal, medal, most.get(medal), is_lit, still=True, width=28, height=28)
        name = Text(medal_name(medal), "small", "plain" if is_lit else "faint", lines=1)
        named.append(Row(disc, name, gap="xs"))
        bare.append(named[-1] if is_over and is_lit else disc)
    won = medal_name(result.medal) if result and result.medal else ""
    return FirstThatFits(Row(*named), Row(*bare, gap="s"), words=won)


def _draw_medal(canvas: Canvas, rect: Rect, medal: Medal, most: int | None, is_lit: bool) -> None:
    draw_medal(canvas, rect.centre, rect.width, medal, most)
    if not is_lit:
        canvas.box(rect, faded(canvas.theme.panel, 0.7), rect.width / 2)


def _draw_scramble(canvas: Canvas, area: Rect, day: date) -> None:
    theme, start = canvas.theme, scramble_for(day)
    for square, tile in zip(squares_in(start.board, area), start.tiles, strict=True):
        fill = tile_colours(tile, theme)[0] if tile else faded(theme.disabled_text, 0.3)
        canvas.box(square, fill, round(square.width * 0.2))


def _draw_week(canvas: Canvas, rect: Rect, week: tuple[DayResult | None, ...]) -> None:
    theme, dot = canvas.theme, _DOT_PITCH - 4
    for place, result in enumerate(week):
        disc = Rect(rect.x + place * _DOT_PITCH, rect.centre[1] - dot / 2, dot, dot)
        if result and result.medal:
            draw_medal(canvas, disc.centre, dot, result.medal)
        elif result and result.moves:
            canvas.box(disc, theme.text, dot / 2)
        elif place == len(week) - 1 and (result is None or result.under_way):
            canvas.box(disc, theme.accent_line, dot / 2, stroke=2)
        else:
            canvas.box(disc, faded(theme.disabled_text, 0.45), dot / 2)
