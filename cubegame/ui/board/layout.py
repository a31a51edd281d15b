"""Where the parts of a playing screen go, for any window from 800×600 units up."""

from typing import NamedTuple

from cubegame.ui.toolkit.shapes import Rect

TOP_BAR = 72
FOOTER = 40
GAP = 10


class Layout(NamedTuple):
    board: Rect
    side: Rect  # the figures at its top, and cards at its bottom
    map: Rect | None  # None if it is not shown; the same as `side` if it shares that
    foot: Rect  # across the window, above the footer


def margin(width: float) -> int:
    return 28 if width >= 1100 else 14


def layout_for(width: float, height: float, with_map: bool, foot_height: float = 0) -> Layout:
    edge = margin(width)
    foot = Rect(edge, height - FOOTER - foot_height, width - 2 * edge, foot_height)
    area = Rect(edge, TOP_BAR, foot.width, foot.y - TOP_BAR - GAP * bool(foot_height))
    if area.height > area.width:
        below = Rect(area.x, area.bottom - 330, area.width, 330)
        board = area._replace(height=area.height - below.height - GAP)
        if not with_map:
            return Layout(board, Rect.around(below.centre, 480, below.height), None, foot)
        half = below._replace(width=(below.width - 3 * GAP) // 2)
        return Layout(board, half._replace(x=below.right - half.width), half, foot)

    side_width = round(
        min(max(area.width * 0.39, 346), 480) if with_map else min(max(area.width * 0.32, 290), 400)
    )
    # In a very wide window, the board and the side stay together in the middle.
    spare = max(0, area.width - side_width - area.height * 1.2) // 2
    inset = round(min(max(area.height - 490, 0) * 0.14, 28))
    side = Rect(
        area.right - spare - side_width, area.y + inset, side_width, area.height - 2 * inset
    )
    board = Rect(area.x + spare, area.y, side.x - area.x - spare - GAP, area.height)
    return Layout(board, side, side if with_map else None, foot)
