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
    """The board's area in two parts: side by side, or in an upright area one over the other."""
    if area.width > 1.25 * area.height:
        cube = area._replace(width=area.width - max(round(area.width * 0.4), _LEAST_MAP))
        return cube, area._replace(x=cube.right, width=area.right - cube.right)
    height = round(area.height * 0.38)
    below = Rect.around((area.centre[0], area.bottom - height / 2), height * 4 // 3, height)
    return area._replace(height=area.height - height), below
