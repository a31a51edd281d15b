"""What the card at the top of the side shows: figures, the goal and the free squares."""

from collections.abc import Sequence

from cubegame.game.keeping.pace import next_doubling
from cubegame.rules.state import State
from cubegame.ui.board.tiles import tile_label
from cubegame.ui.parts.awards import draw_award, tile_award
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import number, tr, trn

TILE_SIZE = 36


def figures_card(
    figures: Sequence[Figure],
    state: State,
    goal: int | None,
    with_free: bool,
    par: int | None = None,
) -> Node:
    free = _free_squares(state) if with_free else None
    return Card(in_pairs(figures), _way_to_goal(state, goal, par), free)


def in_pairs(figures: Sequence[Figure]) -> Node:
    """Two in a row, unless they are too long for that."""
    pairs = (figures[first : first + 2] for first in range(0, len(figures), 2))
    rows = (
        FirstThatFits(Row(*(each.but(grow=1) for each in pair)), Column(*pair, gap="s"))
        for pair in pairs
    )
    return Column(*rows, gap="s")


def tile_picture(tile: int, is_made: bool, has_star: bool = False) -> Node:
    draw = draw_award if is_made else _draw_tile_to_come
    return Drawing(draw, tile_award(tile, has_star), still=True, width=TILE_SIZE, height=TILE_SIZE)


def par_label(par: int | None) -> str:
    return tr("Par {par}", par=number(par)) if par else ""


def _way_to_goal(state: State, goal: int | None, par: int | None) -> Node:
    """The highest tile and the goal, or else the next tile up."""
    highest, aim = max(state.tiles), goal or next_doubling(state)
    name = tr("Goal") if goal else tr("Next goal")
    figures = Figure(tr("Highest tile"), str(highest)), Figure(name, str(aim))
    start = tile_picture(highest, is_made=True), Text("→", "small", "soft", lines=1)
    return Row(
        *(start if highest and highest != aim else ()),
        tile_picture(aim, is_made=highest == aim),
        Column(
            Text(name, "small", "soft"),
            Text(par_label(par), "strong", lines=1) if par else None,
            gap="none",
            grow=1,
        ),
        gap="s",
        words=spoken([*(figure.in_words for figure in figures), par_label(par)]),
        kind="figure",
    )


def _free_squares(state: State) -> Node:
    free = state.tiles.count(0)
    words = (
        trn("{count} square free", "{count} squares free", free) if free else tr("No square free")
    )
    is_crowded = free <= max(3, len(state.tiles) // 6)
    return Row(Text(words, "small", "warning" if is_crowded else "soft", lines=1), words=words)


def _draw_tile_to_come(canvas: Canvas, rect: Rect, value: int) -> None:
    """Only an outline, so that it is not taken for a tile on the board."""
    ink, side = canvas.theme.soft_text, rect.width
    canvas.box(rect, ink, round(side * 0.16), stroke=1)
    size, fit = round(side * 0.5), side * 0.72 + 2
    canvas.text(tile_label(value), rect.centre, size, ink, "bold", "centre", fit)
