"""Pictures of what a player wins: tiles, medals and stars."""

from math import cos, pi, sin
from typing import NamedTuple

from cubegame.modes.daily.medals import FIXED_LIMITS, Medal
from cubegame.ui.board.tiles import draw_tile, tile_colours
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, mixed, rgb
from cubegame.ui.toolkit.theme import Theme
from cubegame.wording import marked, number, tr

METALS = {
    Medal.DIAMOND: rgb("7FE6FA"),
    Medal.GOLD: rgb("F7C948"),
    Medal.SILVER: rgb("C9CEE2"),
    Medal.BRONZE: rgb("CD8A52"),
}
_NAMES = {
    Medal.DIAMOND: marked("Diamond"),
    Medal.GOLD: marked("Gold"),
    Medal.SILVER: marked("Silver"),
    Medal.BRONZE: marked("Bronze"),
}
INK = rgb("1B1D26")
_GLINT = rgb("F2FDFF")
# A cut stone from the side, in shares of its medal's size from the middle.
_GEM = ((-0.17, -0.24), (0.17, -0.24), (0.31, -0.07), (0.0, 0.31), (-0.31, -0.07))


class Star(NamedTuple):
    """A puzzle's star, or the place where it would have been."""

    earned: bool


class WonMedal(NamedTuple):
    medal: Medal
    moves: int


class StarredTile(NamedTuple):
    """A milestone that was made in par or fewer moves."""

    tile: int


Award = int | Star | StarredTile | WonMedal  # a number is a tile


def tile_award(tile: int, has_star: bool) -> Award:
    return StarredTile(tile) if has_star else tile


def draw_award(canvas: Canvas, rect: Rect, award: Award) -> None:
    if isinstance(award, Star):
        colour = None if award.earned else canvas.theme.button_hover
        draw_star(canvas, rect.centre, rect.width, colour)
    elif isinstance(award, StarredTile):
        draw_tile(canvas, rect, award.tile)
        draw_star(canvas, (rect.right - 2, rect.y + 2), round(rect.width * 0.5))
    elif isinstance(award, WonMedal):
        draw_medal(canvas, rect.centre, rect.width, *award)
    else:
        draw_tile(canvas, rect, award)


def award_colour(award: Award, theme: Theme) -> Colour:
    """The colour of its fireworks, kept apart from the theme's background."""
    if isinstance(award, int):
        colour = tile_colours(award, theme)[0]
    else:
        colour = METALS[award.medal if isinstance(award, WonMedal) else Medal.GOLD]
    return mixed(colour, theme.text, 0.15)


def medal_name(medal: Medal) -> str:
    return tr(_NAMES[medal])


def draw_medal(
    canvas: Canvas, centre: Point, size: float, medal: Medal, moves: int | None = None
) -> None:
    """A disc, stamped with the moves that won it, or else with the most that do.

    Diamond has no fixed number, and a stone that tells it from silver without its colour.
    """
    disc, metal = Rect.around(centre, size, size), METALS[medal]
    moves = moves or FIXED_LIMITS.get(medal)
    canvas.box(disc, metal, size / 2)
    if medal is Medal.DIAMOND:
        gem = tuple((centre[0] + x * size, centre[1] + y * size) for x, y in _GEM)
        if not moves:  # a rim would cross the number
            canvas.polygon(gem, mixed(metal, INK, 0.7), size * 0.04)
        canvas.polygon(gem, _GLINT)
    if size < 24:
        canvas.box(disc, mixed(metal, INK, 0.25), size / 2, stroke=1)
        return
    ring = disc.inset(round(size * 0.08))
    canvas.box(ring, mixed(metal, INK, 0.4), size / 2, stroke=max(1, round(size / 40)))
    if moves:
        canvas.text(number(moves), centre, round(size * 0.44), INK, "bold", "centre", size * 0.66)


def draw_star(canvas: Canvas, centre: Point, size: float, colour: Colour | None = None) -> None:
    """Gold, unless it is given another colour."""
    x, y = centre[0], centre[1] + size * 0.04
    rays = ((size * (0.46, 0.21)[n % 2], n * pi / 5) for n in range(10))
    points = tuple((x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in rays)
    gold = METALS[Medal.GOLD]
    if colour is None:  # a rim holds it apart from a light theme
        canvas.polygon(points, mixed(gold, INK, 0.3), size * 0.04 + 1)
    canvas.polygon(points, colour or gold, size * 0.04)
