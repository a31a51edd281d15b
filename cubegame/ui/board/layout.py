"""Where the parts of a playing screen go, for any window from 800×600 units up."""

from typing import NamedTuple

from cubegame.ui.toolkit.shapes import Rect

MARGIN = 16
TOP_BAR = 78
FOOTER = 44
STRIP = 40
MAP_PADDING = 12
MAP_HEADING = 38
_KEY_CAP_ROOM = 36


class BoardLayout(NamedTuple):
    cube: Rect
    map: Rect | None
    strip: Rect  # under the cube, for buttons


def _map_size(width: float) -> tuple[float, float]:
    cell = (width - 2 * MAP_PADDING) // 12
    return 12 * cell + 2 * MAP_PADDING, 9 * cell + MAP_HEADING + MAP_PADDING + 4


def board_layout(area: Rect, show_map: bool, strip: float = STRIP) -> BoardLayout:
    panel = None
    if show_map and area.height > area.width * 0.9:
        width, height = _map_size(min(area.width, area.height * 0.48, 620))
        panel = Rect(round(area.centre[0] - width / 2), area.bottom - height, width, height)
        area = area._replace(height=area.height - height - 12)
    elif show_map:
        width, height = _map_size(min(max(area.width * 0.4, 348), area.height * 1.1, 620))
        # In a very wide window, cube and map stay together in the middle.
        spare = max(0, area.width - width - area.height * 1.25) // 2
        panel = Rect(area.right - spare - width, round(area.centre[1] - height / 2), width, height)
        area = Rect(area.x + spare, area.y, panel.x - area.x - spare - 8, area.height)
    cube = Rect(area.x + 10, area.y + 10, area.width - 10 - _KEY_CAP_ROOM, area.height - 10 - strip)
    return BoardLayout(cube, panel, Rect(area.x, cube.bottom, area.width, strip))


def board_area(width: float, height: float) -> Rect:
    """What the top bar and the footer leave."""
    return Rect(MARGIN, TOP_BAR, width - 2 * MARGIN, height - TOP_BAR - FOOTER)
