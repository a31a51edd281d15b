"""What a move would do, shown before it is made: where its tiles would land, and what merges."""

from functools import lru_cache
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Pair
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, apply
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.marks import INK, PAPER, merges_over_edges
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.picture import BoardPicture
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect

_LEAVING_LIGHT, _LEAVING_SCALE = -0.62, 0.94


class Landing(NamedTuple):
    square: int
    value: int
    merged: bool = False


class Preview(NamedTuple):
    """A move without its new tile."""

    leaving: frozenset[int]  # the squares of the tiles that move or merge
    landings: tuple[Landing, ...]
    merges_next: tuple[Pair, ...]  # over an edge, once a twist has landed


@lru_cache(maxsize=4)
def preview_of(state: State, move: Action) -> Preview | None:
    """None if the rules would refuse the move."""
    try:
        step = apply(state._replace(new_tiles=False), move)
    except MoveRefused:
        return None
    board, after = state.board, step.after
    targets = dict(step.travels)
    if move.kind == "twist":
        targets = {
            square: target
            for square, target in enumerate(board.destinations[move])
            if state.tiles[square] and target != square
        }
    landings = (
        Landing(square, after.tiles[square], square in step.merges)
        for square in sorted(set(targets.values()))
    )
    merges_next = merges_over_edges(after) if move.kind == "twist" else ()
    return Preview(frozenset(targets), tuple(landings), merges_next)


def with_leavers_dimmed(picture: BoardPicture, preview: Preview) -> BoardPicture:
    return picture._replace(
        tiles=tuple(
            tile._replace(light=_LEAVING_LIGHT, scale=tile.scale * _LEAVING_SCALE)
            if tile.square in preview.leaving
            else tile
            for tile in picture.tiles
        )
    )


def draw_landings(canvas: Canvas, camera: Camera, preview: Preview, muted_below: int) -> None:
    """A flat tile over each square that would get one. A merge's is larger, and ringed twice."""
    usual = min(max(28, camera.square_size * 0.5), 52)
    for square, value, merged in preview.landings:
        if not camera.sees(square):
            continue
        side = usual * (0.7 if value < muted_below else 1) * (1.3 if merged else 1)
        side = 2 * round(side / 2)
        x, y = camera.on_square(square)
        rect, radius = Rect.around((round(x), round(y)), side, side), round(side * 0.16)
        rings = (7, INK), (5.5, canvas.theme.accent), (2, INK)
        for reach, colour in rings if merged else ((3, INK), (2, PAPER), (1, INK)):
            canvas.box(rect.inset(-reach), colour, radius + reach)
        draw_tile(canvas, rect, value)
