"""Where the parts of a screen with a board stand. No card or message moves the board."""

from cubegame.ui.toolkit.layout import Column, Node, Row, Stack
from cubegame.ui.toolkit.scale import scale_for
from cubegame.ui.toolkit.shapes import Rect

_SIDE, _NARROW_SIDE = 304, 228
_WIDEST = 2.1  # heights; in a wider window, the board and the side stay together in the middle


def arranged(
    size: tuple[float, float], bar: Node, board: Node, side: Node, foot: Node | None, line: Node
) -> Node:
    scale = scale_for(*size)
    middle = Row(
        Stack(board, grow=1),
        Stack(side, width=_SIDE if scale.roomy else _NARROW_SIDE),
        align="stretch",
        height=0,
        grow=1,
    )
    return Column(
        Stack(bar, height=scale.control),
        middle,
        foot,
        Stack(line, height=scale.control),
        pad="l",
        widest=_WIDEST * size[1],
    )


def cube_and_map(area: Rect) -> tuple[Rect, Rect]:
    """The board's area in two parts: side by side, or in an upright area one over the other."""
    if area.width > 1.25 * area.height:
        cube = area._replace(width=round(area.width * 0.6))
        return cube, area._replace(x=cube.right, width=area.right - cube.right)
    cube = area._replace(height=round(area.height * 0.64))
    return cube, area._replace(y=cube.bottom, height=area.bottom - cube.bottom)
