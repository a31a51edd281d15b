"""What Home's smaller cards show. Each function draws on a card's surface and registers nothing."""

from itertools import pairwise

from cubegame.modes.standing import PuzzleStanding
from cubegame.modes.survival import SurvivalStanding
from cubegame.rules.board import Board
from cubegame.rules.state import WINNING_TILE
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.screens.boards.home.layout import Sizes
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Point, Rect, faded
from cubegame.wording import number, tr, trn

_PIECES = (1024, 512, 512)
_LEAST_SPAN = 100  # of the rating's chart, so that a small step looks small


def draw_survival(canvas: Canvas, rect: Rect, sizes: Sizes, standing: SurvivalStanding) -> None:
    theme = canvas.theme
    line = _run_line(standing) or tr("Make 2048 before your moves run out.")
    area, foot = _draw_frame(canvas, rect, sizes, tr("Survival"), line, bool(standing.under_way))
    side = round(min(area.height * 0.8, area.width / 5.5))
    for place, piece in enumerate(_PIECES):
        left = area.x + place * round(side * 1.15)
        draw_tile(canvas, Rect(left, round(area.centre[1] - side / 2), side, side), piece)
    prize = round(side * 1.22)
    at = ((area.x + 3.3 * side + area.right - prize) / 2, area.centre[1])
    canvas.text("→", at, sizes.text + 2, theme.soft_text, align="centre")
    place_of_prize = Rect(area.right - prize, round(area.centre[1] - prize / 2), prize, prize)
    draw_tile(canvas, place_of_prize, WINNING_TILE)
    if best := standing.best:
        caption = trn("round in your best run", "rounds in your best run", best)
        _draw_figure(canvas, foot, sizes, number(best), caption)
    else:
        at = (foot.x, foot.centre[1])
        canvas.text(_best_line(standing), at, sizes.text, weight="semibold", fit=foot.width)


def survival_standing(standing: SurvivalStanding) -> str:
    return f"{_run_line(standing)} {_best_line(standing)}".strip()


def _run_line(standing: SurvivalStanding) -> str:
    if standing.under_way is None:
        return ""
    round_number, moves_left = standing.under_way
    return trn(
        "Your run is in round {number}, with {count} move left.",
        "Your run is in round {number}, with {count} moves left.",
        moves_left,
        number=number(round_number),
    )


def _best_line(standing: SurvivalStanding) -> str:
    if not standing.best:
        return tr("How far can you get?")
    return trn("Your best is {count} round.", "Your best is {count} rounds.", standing.best)


def draw_puzzles(canvas: Canvas, rect: Rect, sizes: Sizes, standing: PuzzleStanding) -> None:
    line = tr("Chapters, endless ones, and your own.")
    area, foot = _draw_frame(canvas, rect, sizes, tr("Puzzles"), line)
    if len(standing.ratings) > 2:
        _draw_ratings(canvas, area, standing.ratings)
    else:
        _draw_stars(canvas, area, standing)
    star, half = sizes.between(20, 28), foot.width / 2
    draw_star(canvas, (foot.x + star / 2, foot.centre[1]), star)
    stars = Rect(foot.x + star + 5, foot.y, half - star - 9, foot.height)
    of_all = tr("of {total}", total=number(standing.puzzles))
    _draw_figure(canvas, stars, sizes, number(standing.stars), of_all)
    rating = foot._replace(x=foot.x + half, width=half)
    _draw_figure(canvas, rating, sizes, number(standing.ratings[-1]), tr("rating"), flush=True)


def puzzles_standing(standing: PuzzleStanding) -> str:
    return trn(
        "You have {count} star of {total}, and a rating of {rating}.",
        "You have {count} stars of {total}, and a rating of {rating}.",
        standing.stars,
        total=number(standing.puzzles),
        rating=number(standing.ratings[-1]),
    )


def draw_board(
    canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str, board: Board
) -> None:
    draw_emblem(canvas, _draw_caption(canvas, rect, sizes, title, line), board)


def draw_learn(canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str) -> None:
    """A face on which two eights are about to meet."""
    theme, area = canvas.theme, _draw_caption(canvas, rect, sizes, title, line)
    pitch = min(area.width, area.height) // 3
    left, top = (round(middle - 1.5 * pitch) + 2 for middle in area.centre)
    cells = [
        Rect(left + n % 3 * pitch, top + n // 3 * pitch, pitch - 4, pitch - 4) for n in range(9)
    ]
    for cell in cells:
        canvas.box(cell, theme.map_square, round(pitch * 0.16))
    for cell in cells[3], cells[5]:
        draw_tile(canvas, cell, 8)
    canvas.text("←", cells[4].centre, round(pitch * 0.5), theme.accent_line, "bold", "centre")
    row = cells[3]._replace(width=3 * pitch - 4).inset(-3)
    canvas.box(row, theme.accent_line, round(pitch * 0.16) + 3, stroke=2)


def _draw_frame(
    canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str, lit: bool = False
) -> tuple[Rect, Rect]:
    """Draws a wide card's title and line. Returns the room for its picture, and for its figures."""
    inner, size = rect.inset(sizes.padding), sizes.text
    canvas.text(title, (inner.x, inner.y + 8), sizes.title, weight="bold", fit=inner.width)
    y = inner.y + sizes.between(11, 18)
    for part in canvas.lines(line, size, inner.width, most=2):
        y += size + 3
        canvas.text(
            part, (inner.x, y), size, canvas.theme.accent_line if lit else canvas.theme.soft_text
        )
    foot = Rect(inner.x, inner.bottom - 22, inner.width, 22)
    top = y + sizes.between(11, 18)
    return Rect(inner.x, top, inner.width, foot.y - sizes.between(3, 12) - top), foot


def _draw_caption(canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str) -> Rect:
    """Draws a small card's title and line at its foot. Returns the room for its picture."""
    inner = rect.inset(sizes.between(12, 20))
    y = inner.bottom - 6
    canvas.text(line, (inner.x, y), sizes.text, canvas.theme.soft_text, fit=inner.width + 4)
    y -= sizes.between(21, 27)
    canvas.text(title, (inner.x, y), sizes.title - 2, weight="bold", fit=inner.width)
    return inner._replace(height=y - sizes.between(16, 22) - inner.y)


def _draw_figure(
    canvas: Canvas, rect: Rect, sizes: Sizes, figure: str, caption: str, flush: bool = False
) -> None:
    """A large number and what it counts. `flush` puts them at the right of `rect`."""
    size, y = sizes.between(21, 32), rect.centre[1]
    width = canvas.text_width(figure, size, "bold") + sizes.between(4, 7)
    spare = rect.width - width - canvas.text_width(caption, sizes.text, "regular")
    x = rect.x + max(spare, 0) * flush
    canvas.text(figure, (x, y), size, weight="bold")
    at = (x + width, y + (size - sizes.text) * 0.33)
    canvas.text(caption, at, sizes.text, canvas.theme.soft_text, fit=rect.width - width)


def _draw_stars(canvas: Canvas, area: Rect, standing: PuzzleStanding) -> None:
    """One for each puzzle of the chapters."""
    rows = 3 if area.height * 12 > area.width * 2.6 else 2
    across = -(-standing.puzzles // rows)
    pitch, step = area.width / across, min(area.width / across, area.height / rows)
    for count in range(standing.puzzles):
        row, column = divmod(count, across)
        x, y = area.x + (column + 0.5) * pitch, area.centre[1] + (row + 0.5 - rows / 2) * step
        colour = None if count < standing.stars else canvas.theme.button_hover
        draw_star(canvas, (round(x), round(y)), round(step * 0.8), colour)


def _draw_ratings(canvas: Canvas, area: Rect, ratings: tuple[int, ...]) -> None:
    colour, low = canvas.theme.accent_line, min(ratings)
    span, plot = max(max(ratings) - low, _LEAST_SPAN), area.inset(5)
    points: list[Point] = [
        (
            plot.x + plot.width * n / (len(ratings) - 1),
            plot.bottom - plot.height * (at - low) / span,
        )
        for n, at in enumerate(ratings)
    ]
    for (x0, y0), (x1, y1) in pairwise(points):
        for x in range(round(x0), round(x1)):
            y = y0 + (y1 - y0) * (x + 0.5 - x0) / (x1 - x0)
            canvas.box(Rect(x, y, 1, area.bottom - y), faded(colour, 0.12))
    canvas.stroke(tuple(points), colour, 2)
    canvas.box(Rect.around(points[-1], 9, 9), colour, 5)
