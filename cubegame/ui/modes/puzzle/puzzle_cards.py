"""A puzzle as a card in a list: its title, its tiles, its task and how the player has done."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cubegame.modes.puzzle.task import Mark, Puzzle
from cubegame.rules.state import State
from cubegame.ui.board.thumbnail import draw_thumbnail
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Point, Rect, mixed
from cubegame.wording import marked, tr

RADIUS = 12
MARK_NAMES = {
    Mark.UNTRIED: marked("Not solved"),
    Mark.UNDER_WAY: marked("Under way"),
    Mark.SOLVED: marked("Solved"),
    Mark.STARRED: marked("At par"),
}


class PuzzleCard(NamedTuple):
    id: Hashable
    title: str
    start: State
    task: tuple[str, ...]  # up to two short lines
    mark: Mark
    press: Callable[[], object]
    chosen: bool | None = None
    has_star: bool = True  # to be won, which takes a par


def task_of(puzzle: Puzzle) -> tuple[str, ...]:
    goal = tr("Make {goal}", goal=puzzle.goal)
    return (goal, tr("Par {par}", par=puzzle.par)) if puzzle.par else (goal,)


def draw_plate(canvas: Canvas, rect: Rect, id: Hashable, chosen: bool = False) -> None:
    theme = canvas.theme
    lit = canvas.hovered == id
    canvas.surface(rect, mixed(theme.well, theme.button, 0.45 if lit else 0.15), RADIUS)
    if chosen or lit:
        canvas.box(rect, theme.accent_line if chosen else theme.soft_text, RADIUS, 1 + chosen)


def draw_puzzle_card(canvas: Canvas, rect: Rect, card: PuzzleCard) -> None:
    theme, right = canvas.theme, rect.right - 12
    draw_plate(canvas, rect, card.id, bool(card.chosen))
    title = canvas.clipped(card.title, 15, rect.width - 56, "semibold")
    canvas.text(title, (rect.x + 12, rect.y + 20), 17, weight="semibold", fit=rect.width - 56)
    if card.has_star or card.mark is Mark.SOLVED:
        _draw_mark(canvas, (right - 12, rect.y + 21), card.mark)
    area = Rect(rect.x + 12, rect.y + 38, rect.width - 24, rect.height - 48)
    # The words go in the two corners that the unfolded cube leaves free, or beside a flat board.
    if card.start.board.flat:
        area = area._replace(width=min(area.height, area.width - 96))
    draw_thumbnail(canvas, area, card.start)
    for row, line in enumerate(card.task):
        at = (right, area.y + 11 + 17 * row)
        canvas.text(line, at, 15, theme.soft_text, align="right", fit=90)
    status = tr(MARK_NAMES[card.mark])
    if card.mark is not Mark.UNTRIED:
        ink = theme.accent_line if card.mark is Mark.UNDER_WAY else theme.text
        canvas.text(status, (right, area.bottom - 9), 15, ink, "semibold", "right", 90)
    value = " · ".join((*card.task, status))
    control = Control(card.id, rect, "item", card.title, card.press, value=value)
    widgets.register(canvas, control._replace(selected=card.chosen), RADIUS)


def _draw_mark(canvas: Canvas, centre: Point, mark: Mark) -> None:
    """A star, a tick, or the place for the star."""
    x, y = centre
    if mark is Mark.SOLVED:
        canvas.stroke(((x - 7, y), (x - 2, y + 6), (x + 8, y - 7)), canvas.theme.accent_line, 3)
    else:
        draw_star(canvas, centre, 24, None if mark is Mark.STARRED else canvas.theme.button_hover)
