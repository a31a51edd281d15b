"""Pictures of what a player wins: tiles, medals and stars."""

from math import cos, pi, sin
from typing import NamedTuple

from cubegame.modes.daily.medals import Medal
from cubegame.ui.board.tiles import draw_tile, tile_colours
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, mixed, rgb
from cubegame.ui.toolkit.theme import Theme
from cubegame.wording import marked, number, tr

METALS = {Medal.GOLD: rgb("F7C948"), Medal.SILVER: rgb("C9CEE2"), Medal.BRONZE: rgb("CD8A52")}
_NAMES = {
    Medal.GOLD: marked("Gold"),
    Medal.SILVER: marked("Silver"),
    Medal.BRONZE: marked("Bronze"),
}
INK = rgb("1B1D26")


class Star(NamedTuple):
    """A puzzle's star, or the place where it would have been."""

    earned: bool


class WonMedal(NamedTuple):
    medal: Medal
    moves: int


Award = int | Star | WonMedal  # a number is a tile


def draw_award(canvas: Canvas, rect: Rect, award: Award) -> None:
    if isinstance(award, Star):
        colour = None if award.earned else canvas.theme.button_hover
        draw_star(canvas, rect.centre, rect.width, colour)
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
    """A disc, stamped with the moves that won it, or else with the most that do."""
    disc, metal = Rect.around(centre, size, size), METALS[medal]
    canvas.box(disc, metal, size / 2)
    if size < 24:
        canvas.box(disc, mixed(metal, INK, 0.25), size / 2, stroke=1)
        return
    ring = disc.inset(round(size * 0.08))
    canvas.box(ring, mixed(metal, INK, 0.4), size / 2, stroke=max(1, round(size / 40)))
    stamp = number(moves or medal.value)
    canvas.text(stamp, centre, round(size * 0.44), INK, "bold", "centre", size * 0.66)


def draw_star(canvas: Canvas, centre: Point, size: float, colour: Colour | None = None) -> None:
    """Gold, unless it is given another colour."""
    x, y = centre[0], centre[1] + size * 0.04
    rays = ((size * (0.46, 0.21)[n % 2], n * pi / 5) for n in range(10))
    points = tuple((x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in rays)
    gold = METALS[Medal.GOLD]
    if colour is None:  # a rim holds it apart from a light theme
        canvas.polygon(points, mixed(gold, INK, 0.3), size * 0.04 + 1)
    canvas.polygon(points, colour or gold, size * 0.04)
