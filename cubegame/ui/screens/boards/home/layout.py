"""Where the parts of Home go, for any window from 800×600 units up."""

from typing import NamedTuple

from cubegame.ui.board.layout import TOP_BAR, margin
from cubegame.ui.parts.mode_cards import Sizes
from cubegame.ui.toolkit.shapes import Rect

_TIGHT, _ROOMY, _LARGEST = (440, 514), (656, 692), (760, 780)  # sizes of the block of cards
_ROWS = (0.35, 0.32, 0.33)


class HomeLayout(NamedTuple):
    game: Rect  # the saved game's board, words and buttons
    modes: list[Rect]  # the first has a row to itself
    bottom: list[Rect]  # the other two boards, and Learn
    sizes: Sizes


def home_layout(width: float, height: float, modes: int) -> HomeLayout:
    edge = margin(width)
    area = Rect(edge, TOP_BAR, width - 2 * edge, height - TOP_BAR - edge)
    if area.height >= 930 and area.height > area.width:
        high = max(_TIGHT[1], min(area.height * 0.54, _LARGEST[1]))
        cards = Rect.around((width / 2, area.bottom - high / 2), min(area.width, 900), high)
        game = area._replace(height=area.height - high - 12)
    else:
        across = min(max(area.width * 0.535, _TIGHT[0]), _LARGEST[0])
        whole = min(area.width, 2 * across + 40)
        area = Rect.around(area.centre, whole, min(area.height, across * 1.25, _LARGEST[1]))
        cards = area._replace(x=area.right - across, width=across)
        game = area._replace(width=whole - across - 8)
    shares = (
        (have - tight) / (roomy - tight)
        for have, tight, roomy in zip(cards[2:], _TIGHT, _ROOMY, strict=True)
    )
    sizes = Sizes(min(max(min(shares), 0), 1))
    gap, y, rows = sizes.between(10, 16), cards.y, []
    for count, share in zip((1, modes - 1, 3), _ROWS, strict=True):
        high, wide = (cards.height - 2 * gap) * share, (cards.width + gap) / count
        cells = (Rect(cards.x + n * wide, y, wide - gap, high) for n in range(count))
        rows.append([Rect(*map(round, cell)) for cell in cells])
        y += high + gap
    return HomeLayout(game, rows[0] + rows[1], rows[2], sizes)
