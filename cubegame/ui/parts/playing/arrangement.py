"""Where the parts of a screen with a board stand. No card or message moves the board."""

from cubegame.ui.toolkit.layout import Column, Node, Row
from cubegame.ui.toolkit.scale import scale_for

_SIDE, _NARROW_SIDE = 304, 228
_WIDEST = 2.1  # heights; in a wider window, the board and the side stay together in the middle


def arranged(
    size: tuple[float, float], bar: Node, board: Node, side: Node, foot: Node | None, line: Node
) -> Node:
    scale = scale_for(*size)
    bar.height = line.height = scale.control
    board.grow, side.width = 1, _SIDE if scale.roomy else _NARROW_SIDE
    middle = Row(board, side, align="stretch", height=0, grow=1)
    return Column(bar, middle, foot, line, pad="l", widest=_WIDEST * size[1])
