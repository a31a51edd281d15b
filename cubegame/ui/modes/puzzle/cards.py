"""The puzzles' cards on Home and under Records."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from cubegame.modes.endless.task import rating_history
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles, count_stars
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.parts.mode_cards import (
    Sizes,
    draw_button_card,
    draw_home_figure,
    draw_home_frame,
    draw_record_figure,
    draw_record_frame,
)
from cubegame.ui.parts.pages import PUZZLES
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Point, Rect, faded
from cubegame.wording import number, tr, trn

_RATINGS_SHOWN = 30
_LEAST_SPAN = 100  # of the rating's chart, so that a small step looks small


class _Summary(NamedTuple):
    stars: int
    puzzles: int  # in the chapters
    ratings: tuple[int, ...]  # the latest, ending with the present one


def prepare(shell: Shell) -> None:
    _summary_of(shell)
    MyPuzzles(shell.library).all()


def draw_home_card(canvas: Canvas, rect: Rect, sizes: Sizes, shell: Shell) -> None:
    summary, press = _summary_of(shell), partial(shell.go.screen, PUZZLES.pages["chapters"][1])
    control = Control("puzzles", rect, "button", tr("Puzzles"), press, value=_in_words(summary))
    draw_button_card(canvas, control)
    canvas.reuse(_draw_puzzles, rect, sizes, summary)


def draw_record_card(canvas: Canvas, rect: Rect, shell: Shell) -> None:
    summary = _summary_of(shell)
    rating = tr("Rating: {rating}", rating=number(summary.ratings[-1]))
    x, y = draw_record_frame(canvas, rect, tr("Puzzles"), rating)
    draw_star(canvas, (x + 15, y), 30)
    of_all = tr("of {total}", total=number(summary.puzzles))
    draw_record_figure(canvas, (x + 38, y), rect.right - 10, summary.stars, of_all)


def _summary_of(shell: Shell) -> _Summary:
    ratings = tuple(rating_history(shell.library)[-_RATINGS_SHOWN:])
    return _Summary(count_stars(shell.library), len(all_puzzles()), ratings)


def _draw_puzzles(canvas: Canvas, rect: Rect, sizes: Sizes, summary: _Summary) -> None:
    line = tr("Chapters, endless ones, and your own.")
    area, foot = draw_home_frame(canvas, rect, sizes, tr("Puzzles"), line)
    if len(summary.ratings) > 2:
        _draw_ratings(canvas, area, summary.ratings)
    else:
        _draw_stars(canvas, area, summary)
    star, half = sizes.between(20, 28), foot.width / 2
    draw_star(canvas, (foot.x + star / 2, foot.centre[1]), star)
    stars = Rect(foot.x + star + 5, foot.y, half - star - 9, foot.height)
    of_all = tr("of {total}", total=number(summary.puzzles))
    draw_home_figure(canvas, stars, sizes, number(summary.stars), of_all)
    rating = foot._replace(x=foot.x + half, width=half)
    draw_home_figure(canvas, rating, sizes, number(summary.ratings[-1]), tr("rating"), flush=True)


def _in_words(summary: _Summary) -> str:
    return trn(
        "You have {count} star of {total}, and a rating of {rating}.",
        "You have {count} stars of {total}, and a rating of {rating}.",
        summary.stars,
        total=number(summary.puzzles),
        rating=number(summary.ratings[-1]),
    )


def _draw_stars(canvas: Canvas, area: Rect, summary: _Summary) -> None:
    """One for each puzzle of the chapters."""
    rows = 3 if area.height * 12 > area.width * 2.6 else 2
    across = -(-summary.puzzles // rows)
    pitch, step = area.width / across, min(area.width / across, area.height / rows)
    for count in range(summary.puzzles):
        row, column = divmod(count, across)
        x, y = area.x + (column + 0.5) * pitch, area.centre[1] + (row + 0.5 - rows / 2) * step
        colour = None if count < summary.stars else canvas.theme.button_hover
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
