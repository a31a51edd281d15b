"""What stands above the map in Survival: the moves left, the round, and the pieces to gather."""

from collections import Counter
from math import exp
from typing import NamedTuple

from cubegame.rules.state import WINNING_TILE
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Rect, faded, mixed
from cubegame.wording import number, tr, trn

FEW_MOVES = 5
PULSE_SECONDS = 2.7  # after a move; then the picture rests, and so does the processor
_BEAT_SECONDS = 0.9
_LEAST_PIPS = 20


class Head(NamedTuple):
    moves: int  # left
    gained: int  # of those, the ones that the new round has just brought
    spent: int  # in this round
    round: int
    best: str  # in words
    is_best: bool
    pieces: tuple[int, ...]  # largest first


def pulse_after(seconds: float) -> float:
    """A heart's double beat, from 0 to 1, in time with its sound."""
    phase = seconds % _BEAT_SECONDS
    beats = (force * exp(-(((phase - at) / 0.07) ** 2)) for at, force in ((0.2, 1), (0.39, 0.7)))
    return round(max(beats), 2) if seconds < PULSE_SECONDS else 0.0


def draw_head(canvas: Canvas, side: Rect, head: Head, pulse: float) -> float:
    """Returns where it ends."""
    theme, roomy = canvas.theme, side.width >= 370 and side.height >= 560
    panel = side._replace(height=124 if roomy else 92)
    if head.moves <= FEW_MOVES and not head.gained:
        canvas.box(panel, mixed(theme.panel, theme.warning, 0.08 + 0.2 * pulse), 14)
        canvas.box(panel, faded(theme.warning, 0.6 + 0.4 * pulse), 14, stroke=2)
    else:
        canvas.surface(panel, theme.panel, 14)
    canvas.reuse(_draw_moves, panel, head)
    row = Rect(side.x + 6, panel.bottom + 10, side.width - 12, 38 if roomy else 30)
    pieces = tr("Pieces to merge: {tiles}", tiles=", ".join(map(str, head.pieces)))
    with canvas.read_as(pieces, "figure"):
        canvas.reuse(_draw_pieces, row, head.pieces)
    return row.bottom


def draw_alarm(canvas: Canvas, moves: int, pulse: float) -> None:
    """A rim round the window, which is seen by a player who looks only at the cube."""
    window = Rect(0, 0, canvas.width, canvas.height)
    strength = (0.35 + 0.65 * pulse) * (FEW_MOVES + 2 - moves) / (FEW_MOVES + 1)
    for inset, share in ((0, 1.0), (3, 0.45), (6, 0.18)):
        canvas.box(window.inset(inset), faded(canvas.theme.warning, strength * share), 8, stroke=3)


def _draw_moves(canvas: Canvas, panel: Rect, head: Head) -> None:
    theme, unit = canvas.theme, panel.height / 92
    colour = theme.warning if head.moves <= FEW_MOVES and not head.gained else theme.text
    figure = Rect(panel.x + 8, panel.y, round(112 * unit), panel.height)
    size = round(84 * unit)
    words = trn("{count} move left", "{count} moves left", head.moves)
    with canvas.read_as(words, "line" if head.gained else "news"):  # a gain is counted in
        canvas.text(
            number(head.moves), figure.centre, size, colour, "bold", "centre", figure.width - 8
        )

    left, right = figure.right + 6, panel.right - 16
    width, top, foot = right - left, panel.y + 22 * unit, panel.bottom - 20 * unit
    label, large, small = trn("move left", "moves left", head.moves), 19 * unit**0.5, 15 * unit**0.5
    with canvas.unread():
        canvas.text(label, (left, top), round(large), colour, "bold", fit=width - 48)
        if head.gained:
            gain = tr("+{moves}", moves=number(head.gained))
            canvas.text(gain, (right, top), round(large), theme.accent_line, "bold", "right")
    _draw_pips(
        canvas, Rect(left, round(panel.y + 39 * unit), width, round(14 * unit)), head, colour
    )
    name = tr("Round {number}", number=number(head.round))
    canvas.text(name, (left, foot), round(small), weight="semibold", fit=width * 0.42)
    ink = theme.accent_line if head.is_best else theme.soft_text
    canvas.text(head.best, (right, foot), round(small), ink, "regular", "right", width * 0.55)


def _draw_pips(canvas: Canvas, row: Rect, head: Head, colour: Colour) -> None:
    """One for each of the round's moves, as far as there is room."""
    theme = canvas.theme
    count = min(max(head.moves + head.spent, _LEAST_PIPS), int(row.width // 3))
    pitch = row.width / count
    width = max(2, round(pitch * 0.6))
    for place in range(count):
        held = theme.accent_line if place >= head.moves - head.gained else colour
        pip = Rect(round(row.x + place * pitch), row.y, width, row.height)
        canvas.box(pip, held if place < head.moves else faded(colour, 0.16), min(2, width / 2))


def _draw_pieces(canvas: Canvas, row: Rect, pieces: tuple[int, ...]) -> None:
    """The pieces that are still apart, and the tile that they make. Many are counted by value."""
    side, soft = row.height, canvas.theme.soft_text
    room, y = row.width - side - 30, row.centre[1]
    groups = [(piece, 1) for piece in pieces]
    if len(pieces) * (side + 4) > room:
        groups = list(Counter(pieces).items())
    counts = [tr("×{count}", count=number(count)) if count > 1 else "" for _, count in groups]
    widths = [round(canvas.text_width(count, 14, "semibold")) + 5 * bool(count) for count in counts]
    small = min(side, (room - sum(widths)) // len(groups) - 4)
    x = round(row.x + (room - sum(widths) - len(groups) * (small + 4)) / 2)
    for (piece, _), count, width in zip(groups, counts, widths, strict=True):
        draw_tile(canvas, Rect(x, round(y - small / 2), small, small), piece)
        if count:
            canvas.text(count, (x + small + 2, y), 14, soft, "semibold")
        x += round(small) + 4 + width
    if pieces != (WINNING_TILE,):
        canvas.text("→", (x + 13, y), 17, soft, align="centre")
        draw_tile(canvas, Rect(x + 30, row.y, side, side), WINNING_TILE)
