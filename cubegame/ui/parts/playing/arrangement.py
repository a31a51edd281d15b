"""Where the parts of a screen with a board stand. No card or message moves the board."""

from cubegame.ui.toolkit.layout import Column, Node, Row
from cubegame.ui.toolkit.scale import scale_for
from cubegame.ui.toolkit.shapes import Rect

_SIDE, _NARROW_SIDE = 304, 228
_LEAST_MAP = 244  # the width at which its tiles still show their numbers
_WIDEST = 2.1  # heights; in a wider window, the board and the side stay together in the middle


def arranged(
    size: tuple[float, float], bar: Node, board: Node, side: Node, foot: Node | None, line: Node
) -> Node:
    scale = scale_for(*size)
    bar.height = line.height = scale.control
    board.grow, side.width = 1, _SIDE if scale.roomy else _NARROW_SIDE
    middle = Row(board, side, align="stretch", height=0, grow=1)
    return Column(bar, middle, foot, line, pad="l", widest=_WIDEST * size[1])


def cube_and_map(area: Rect) -> tuple[Rect, Rect]:
    """The board's area in two parts: side by side, one over the other, or corner to corner."""
    if area.height > 1.25 * area.width:
        cube = area._replace(height=round(area.height * 0.64))
        return cube, area._replace(y=cube.bottom, height=area.bottom - cube.bottom)
    width = max(round(area.width * 0.4), _LEAST_MAP)
    beside = area._replace(x=area.right - width, width=width)
    if area.width > 1.25 * area.height:
        return area._replace(width=area.width - width), beside
    face = width // 4  # the map is a cross, so the cube can reach into its corner
    cube = area._replace(width=area.width - width + face, height=area.height - 2 * face)
    return cube, beside._replace(y=area.bottom - 3 * face, height=3 * face)
