"""The puzzles' cards on Home and under Records."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from cubegame.modes.endless.task import rating_history
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles, count_stars
from cubegame.ui.modes.puzzle import ACCENT
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.parts.frames.page import PUZZLES
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.shapes import Point, Rect, faded
from cubegame.ui.toolkit.texts import Figure, Heading, Text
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


def home_card(shell: Shell) -> Node:
    summary = _summary_of(shell)
    if len(summary.ratings) > 2:
        picture = Drawing(_draw_ratings, summary.ratings, still=True, grow=1)
    else:
        picture = Drawing(_draw_stars, summary, still=True, grow=1)
    return Card(
        Column(
            Text(tr("Puzzles"), "title", "accent", lines=1),
            Text(tr("Chapters, endless ones, and your own."), "small", "soft"),
            gap="none",
        ),
        picture,
        Row(
            Drawing(_draw_one_star, width=20, height=20),
            Text(_stars(summary), "strong", lines=1),
            Space(),
            Text(
                tr("Rating: {rating}", rating=number(summary.ratings[-1])), "small", "soft", lines=1
            ),
            gap="xs",
            words=_in_words(summary),
        ),
        id="puzzles",
        name=tr("Puzzles"),
        press=partial(shell.go.screen, PUZZLES.first),
        accent=ACCENT,
        gap="xs",
        grow=1,
    )


def record_card(shell: Shell) -> Node:
    summary = _summary_of(shell)
    return Card(
        Heading(tr("Puzzles"), "strong", "accent"),
        Row(
            Figure(tr("Stars"), _stars(summary)),
            Figure(tr("Rating"), number(summary.ratings[-1])),
            gap="xl",
        ),
        accent=ACCENT,
        grow=1,
    )


def _stars(summary: _Summary) -> str:
    return f"{number(summary.stars)}/{number(summary.puzzles)}"


def _draw_one_star(canvas: Canvas, rect: Rect) -> None:
    draw_star(canvas, rect.centre, rect.width)


def _summary_of(shell: Shell) -> _Summary:
    ratings = tuple(rating_history(shell.library)[-_RATINGS_SHOWN:])
    return _Summary(count_stars(shell.library), len(all_puzzles()), ratings)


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
