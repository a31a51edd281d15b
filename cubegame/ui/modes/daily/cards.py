"""The daily scramble's cards on Home and under Records."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from cubegame.game.attempt import Attempt
from cubegame.game.scramble import scramble_for
from cubegame.modes.daily.medals import Medal
from cubegame.modes.daily.results import DayResult, best_streak, results_of, streak
from cubegame.modes.daily.task import Daily
from cubegame.ui.board.map.view import grid_in
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.modes.daily.calendar import CalendarBox
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.parts.mode_cards import RECORD_PADDING, Sizes, draw_record_frame
from cubegame.ui.parts.panel import Figure, figure_in_words
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect, faded, mixed
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import DateForm, date_in_words, number, tr, trn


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


def draw_record_card(canvas: Canvas, rect: Rect, shell: Shell) -> None:
    summary = _summary_of(shell)
    best = trn("Best streak: {count} day", "Best streak: {count} days", summary.best_streak)
    x, y = draw_record_frame(canvas, rect, tr("Daily scramble"), best)
    pitch = (rect.width - 2 * RECORD_PADDING) / len(Medal)
    for place, (medal, count) in enumerate(zip(Medal, summary.medals, strict=True)):
        left = x + round(place * pitch)
        with canvas.read_as(figure_in_words(Figure(medal_name(medal), number(count))), "line"):
            draw_medal(canvas, (left + 15, y), 30, medal)
            ink = None if count else canvas.theme.disabled_text
            canvas.text(f"×{number(count)}", (left + 35, y), 20, ink, "bold", fit=pitch - 42)


def draw_home_card(canvas: Canvas, rect: Rect, sizes: Sizes, shell: Shell) -> None:
    summary = _summary_of(shell)
    theme, result, inner = canvas.theme, summary.week[-1], rect.inset(sizes.padding)
    done = bool(result and not result.under_way)
    lift = 0.5 if canvas.hovered == "daily_card" else 0.0 if done else 0.25
    canvas.surface(rect, mixed(theme.panel, theme.button, lift), 14)
    if not done:
        canvas.box(rect, theme.accent_line, 14, stroke=1)
    high = sizes.between(34, 40)
    foot = Rect(inner.x, rect.bottom - sizes.between(12, 18) - high, inner.width, high)
    canvas.reuse(_draw_day, inner._replace(height=foot.y - 6 - inner.y), sizes, summary)

    play = partial(shell.go.task, Daily(summary.today))
    label = tr("See result") if done else tr("Continue") if result else tr("Play")
    button = foot._replace(width=sizes.between(104, 120))
    name = tr("Today’s scramble")
    widgets.button(
        canvas, button, Button("daily", label, play, not done, name=name), sizes.text + 1
    )
    week = Rect(button.right + 10, foot.y, foot.right - button.right - 10, high)
    _draw_week(canvas, week, sizes, summary, lambda: shell.open(CalendarBox(shell)))
    body = rect._replace(height=foot.y - rect.y)
    card = Control("daily_card", body, "item", name, play, value=_line(result), part_of="daily")
    canvas.controls.append(card)


def _line(result: DayResult | None) -> str:
    if result is None or (result.under_way and not result.moves):
        return tr("Make 2048 in as few moves as you can.")
    if not result.moves:
        return tr("No luck today. There is a new one tomorrow.")
    return trn("You made it in {count} move.", "You made it in {count} moves.", result.moves)


def _draw_day(canvas: Canvas, area: Rect, sizes: Sizes, summary: _Summary) -> None:
    theme, result, start = canvas.theme, summary.week[-1], scramble_for(summary.today)
    wide = round(min(area.height * 4 / 3, area.width * 0.33))
    grid = grid_in(start.board, Rect(area.right - wide, area.y, wide, area.height))
    for square, tile in zip(grid.squares, start.tiles, strict=True):
        fill = tile_colours(tile, theme)[0] if tile else faded(theme.disabled_text, 0.3)
        canvas.box(square, fill, round(square.width * 0.2))

    room, y = area.width - wide - 8, area.y + 4
    day = date_in_words(summary.today, DateForm.WEEKDAY_AND_DAY).upper()
    canvas.text(day, (area.x, y), sizes.between(12, 13), theme.accent_line, "semibold", fit=room)
    y += sizes.between(23, 31)
    canvas.text(tr("Today’s scramble"), (area.x, y), sizes.title + 4, weight="bold", fit=room)
    y += sizes.between(24, 31)
    canvas.text(_line(result), (area.x, y), sizes.text, theme.soft_text, fit=room)
    top = y + 10
    _draw_medals(canvas, Rect(area.x, top, room, area.bottom - top), sizes, result)


def _draw_medals(canvas: Canvas, row: Rect, sizes: Sizes, result: DayResult | None) -> None:
    """All three until the day is over; then the one that was won stands out."""
    size, width, y = sizes.between(28, 38), min(row.width / len(Medal), 124), row.centre[1]
    theme, over = canvas.theme, bool(result and (result.moves or not result.under_way))
    for place, medal in enumerate(Medal):
        x, won = row.x + place * width, bool(result and result.medal is medal)
        draw_medal(canvas, (x + size / 2, y), size, medal)
        if over and not won:
            canvas.box(Rect(x, y - size / 2, size, size), faded(theme.panel, 0.7), size / 2)
        ink = theme.text if won else theme.disabled_text if over else theme.soft_text
        at, fit = (x + size + 6, y), width - size - 10
        canvas.text(medal_name(medal), at, sizes.text, ink, "bold" if won else "regular", fit=fit)


def _draw_week(
    canvas: Canvas, rect: Rect, sizes: Sizes, summary: _Summary, press: Callable[[], object]
) -> None:
    """The last seven days and the streak, which lead to the calendar."""
    theme, dot, y = canvas.theme, sizes.between(12, 14), rect.centre[1]
    words = tr("Calendar")
    if summary.streak:
        words = trn("{count}-day streak", "{count}-day streak", summary.streak)
    dots = len(summary.week) * (dot + 5) + 14
    wide = min(rect.width, dots + canvas.text_width(words, sizes.text, "semibold") + 30)
    rect = rect._replace(width=round(wide))
    if canvas.hovered == "calendar":
        canvas.surface(rect, theme.button_hover, widgets.RADIUS)
    for place, result in enumerate(summary.week):
        disc = Rect(rect.x + 10 + place * (dot + 5), y - dot / 2, dot, dot)
        if result and (medal := result.medal):
            draw_medal(canvas, disc.centre, dot, medal)
        elif result and result.moves:
            canvas.box(disc, theme.accent_line, dot / 2)
        elif place == len(summary.week) - 1 and (result is None or result.under_way):
            canvas.box(disc, theme.accent_line, dot / 2, stroke=2)
        else:
            canvas.box(disc, faded(theme.disabled_text, 0.45), dot / 2)
    canvas.text(words, (rect.x + dots, y), sizes.text, weight="semibold", fit=wide - dots - 26)
    widgets.chevron(canvas, (rect.right - 14, y), "right", 4, theme.soft_text)
    widgets.register(
        canvas, Control("calendar", rect, "button", tr("Calendar"), press, value=words)
    )
