"""Home's card for today's scramble."""

from collections.abc import Callable
from functools import partial

from cubegame.game.results import DailyResult
from cubegame.game.scramble import scramble_for
from cubegame.modes.medals import Medal, medal_of
from cubegame.modes.standing import DailyStanding
from cubegame.ui.board.map.view import grid_in
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.routes import Routes
from cubegame.ui.screens.boards.home.layout import Sizes
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect, faded, mixed
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import DateForm, date_in_words, tr, trn


def draw_daily_card(
    canvas: Canvas, rect: Rect, sizes: Sizes, standing: DailyStanding, go: Routes
) -> None:
    theme, result, inner = canvas.theme, standing.week[-1], rect.inset(sizes.padding)
    done = bool(result and result.finished)
    lift = 0.5 if canvas.hovered == "daily_card" else 0.0 if done else 0.25
    canvas.surface(rect, mixed(theme.panel, theme.button, lift), 14)
    if not done:
        canvas.box(rect, theme.accent_line, 14, stroke=1)
    high = sizes.between(34, 40)
    foot = Rect(inner.x, rect.bottom - sizes.between(12, 18) - high, inner.width, high)
    canvas.reuse(_draw_day, inner._replace(height=foot.y - 6 - inner.y), sizes, standing)

    play = partial(go.daily, standing.today)
    label = tr("See result") if done else tr("Continue") if result else tr("Play")
    button = foot._replace(width=sizes.between(104, 120))
    name = tr("Today’s scramble")
    widgets.button(
        canvas, button, Button("daily", label, play, not done, name=name), sizes.text + 1
    )
    week = Rect(button.right + 10, foot.y, foot.right - button.right - 10, high)
    _draw_week(canvas, week, sizes, standing, go.calendar)
    body = rect._replace(height=foot.y - rect.y)
    card = Control("daily_card", body, "item", name, play, value=_line(result), part_of="daily")
    canvas.controls.append(card)


def _line(result: DailyResult | None) -> str:
    if not (result and result.finished):
        return tr("Make 2048 in as few moves as you can.")
    if not result.moves:
        return tr("No luck today. There is a new one tomorrow.")
    return trn("You made it in {count} move.", "You made it in {count} moves.", result.moves)


def _draw_day(canvas: Canvas, area: Rect, sizes: Sizes, standing: DailyStanding) -> None:
    theme, result, start = canvas.theme, standing.week[-1], scramble_for(standing.today)
    wide = round(min(area.height * 4 / 3, area.width * 0.33))
    grid = grid_in(start.board, Rect(area.right - wide, area.y, wide, area.height))
    for square, tile in zip(grid.squares, start.tiles, strict=True):
        fill = tile_colours(tile, theme)[0] if tile else faded(theme.disabled_text, 0.3)
        canvas.box(square, fill, round(square.width * 0.2))

    room, y = area.width - wide - 8, area.y + 4
    day = date_in_words(standing.today, DateForm.WEEKDAY_AND_DAY).upper()
    canvas.text(day, (area.x, y), sizes.between(12, 13), theme.accent_line, "semibold", fit=room)
    y += sizes.between(23, 31)
    canvas.text(tr("Today’s scramble"), (area.x, y), sizes.title + 4, weight="bold", fit=room)
    y += sizes.between(24, 31)
    canvas.text(_line(result), (area.x, y), sizes.text, theme.soft_text, fit=room)
    top = y + 10
    _draw_medals(canvas, Rect(area.x, top, room, area.bottom - top), sizes, result)


def _draw_medals(canvas: Canvas, row: Rect, sizes: Sizes, result: DailyResult | None) -> None:
    """All three until the day is over; then the one that was won stands out."""
    size, width, y = sizes.between(28, 38), min(row.width / len(Medal), 124), row.centre[1]
    theme, over = canvas.theme, bool(result and result.finished)
    for place, medal in enumerate(Medal):
        x, won = row.x + place * width, bool(result and medal_of(result) is medal)
        draw_medal(canvas, (x + size / 2, y), size, medal)
        if over and not won:
            canvas.box(Rect(x, y - size / 2, size, size), faded(theme.panel, 0.7), size / 2)
        ink = theme.text if won else theme.disabled_text if over else theme.soft_text
        at, fit = (x + size + 6, y), width - size - 10
        canvas.text(medal_name(medal), at, sizes.text, ink, "bold" if won else "regular", fit=fit)


def _draw_week(
    canvas: Canvas, rect: Rect, sizes: Sizes, standing: DailyStanding, press: Callable[[], object]
) -> None:
    """The last seven days and the streak, which lead to the calendar."""
    theme, dot, y = canvas.theme, sizes.between(12, 14), rect.centre[1]
    words = tr("Calendar")
    if standing.streak:
        words = trn("{count}-day streak", "{count}-day streak", standing.streak)
    dots = len(standing.week) * (dot + 5) + 14
    wide = min(rect.width, dots + canvas.text_width(words, sizes.text, "semibold") + 30)
    rect = rect._replace(width=round(wide))
    if canvas.hovered == "calendar":
        canvas.surface(rect, theme.button_hover, widgets.RADIUS)
    for place, result in enumerate(standing.week):
        disc = Rect(rect.x + 10 + place * (dot + 5), y - dot / 2, dot, dot)
        if result and (medal := medal_of(result)):
            draw_medal(canvas, disc.centre, dot, medal)
        elif result and result.moves:
            canvas.box(disc, theme.accent_line, dot / 2)
        elif place == len(standing.week) - 1 and not (result and result.finished):
            canvas.box(disc, theme.accent_line, dot / 2, stroke=2)
        else:
            canvas.box(disc, faded(theme.disabled_text, 0.45), dot / 2)
    canvas.text(words, (rect.x + dots, y), sizes.text, weight="semibold", fit=wide - dots - 26)
    widgets.chevron(canvas, (rect.right - 14, y), "right", 4, theme.soft_text)
    widgets.register(
        canvas, Control("calendar", rect, "button", tr("Calendar"), press, value=words)
    )
