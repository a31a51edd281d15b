"""What a puzzle's card shows: its tiles, its task and how the player has done."""

from typing import Any

from cubegame.modes.puzzle.task import Mark, Puzzle
from cubegame.rules.state import State
from cubegame.ui.board.thumbnail import draw_thumbnail
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.icons import ICON_SIZE, Icon
from cubegame.ui.toolkit.layout import Drawing, Node
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, tr

MARK_NAMES = {
    Mark.UNTRIED: marked("Not solved"),
    Mark.UNDER_WAY: marked("Under way"),
    Mark.SOLVED: marked("Solved"),
    Mark.STARRED: marked("At par"),
}


def task_in_words(puzzle: Puzzle) -> str:
    goal = tr("Make {goal}", goal=puzzle.goal)
    return f"{goal} · {tr('Par {par}', par=puzzle.par)}" if puzzle.par else goal


def thumbnail(start: State, **size: Any) -> Node:
    return Drawing(draw_thumbnail, start, still=True, **size)


def mark_sign(mark: Mark) -> Node:
    """A star, a tick, or the place for the star."""
    if mark is Mark.SOLVED:
        return Icon("check", "accent")
    is_earned = mark is Mark.STARRED
    return Drawing(_draw_star, is_earned, still=True, width=ICON_SIZE, height=ICON_SIZE)


def _draw_star(canvas: Canvas, rect: Rect, is_earned: bool) -> None:
    draw_star(canvas, rect.centre, rect.width, None if is_earned else canvas.theme.button_hover)
