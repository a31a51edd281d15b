"""Survival's card of the moves left and the round, and its alarm when few moves are left."""

from math import exp
from typing import NamedTuple

from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Text, Tone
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

    @property
    def is_alarming(self) -> bool:
        return self.moves <= FEW_MOVES and not self.gained


def pulse_after(seconds: float) -> float:
    """A heart's double beat, from 0 to 1, in time with its sound."""
    phase = seconds % _BEAT_SECONDS
    beats = (force * exp(-(((phase - at) / 0.07) ** 2)) for at, force in ((0.2, 1), (0.39, 0.7)))
    return round(max(beats), 2) if seconds < PULSE_SECONDS else 0.0


def moves_card(head: Head) -> Node:
    tone: Tone = "warning" if head.is_alarming else "plain"
    gain = Text(tr("+{moves}", moves=number(head.gained)), "strong", "accent", lines=1)
    moves = Row(
        Text(number(head.moves), "huge", tone, lines=1),
        Text(trn("move left", "moves left", head.moves), "strong", tone, grow=1),
        gain if head.gained else None,
        gap="s",
        words=trn("{count} move left", "{count} moves left", head.moves),
        kind="text" if head.gained else "news",  # a gain is counted in
    )
    run = Column(
        Text(tr("Round {number}", number=number(head.round)), "strong", lines=1),
        Text(head.best, "small", "accent" if head.is_best else "soft") if head.best else None,
        gap="none",
    )
    return Card(moves, Drawing(_draw_pips, head, still=True, height=14), run, tone=tone)


def draw_alarm(canvas: Canvas, moves: int, pulse: float) -> None:
    """A rim round the window, which is seen by a player who looks only at the cube."""
    window = Rect(0, 0, canvas.width, canvas.height)
    strength = (0.35 + 0.65 * pulse) * (FEW_MOVES + 2 - moves) / (FEW_MOVES + 1)
    for inset, share in ((0, 1.0), (3, 0.45), (6, 0.18)):
        canvas.box(window.inset(inset), faded(canvas.theme.warning, strength * share), 8, stroke=3)


def _draw_pips(canvas: Canvas, row: Rect, head: Head) -> None:
    """One for each of the round's moves, as far as there is room."""
    theme = canvas.theme
    colour = theme.warning if head.is_alarming else theme.text
    count = min(max(head.moves + head.spent, _LEAST_PIPS), int(row.width // 3))
    pitch = row.width / count
    width = max(2, round(pitch * 0.6))
    for place in range(count):
        held = theme.accent_line if place >= head.moves - head.gained else colour
        pip = Rect(round(row.x + place * pitch), row.y, width, row.height)
        canvas.box(pip, held if place < head.moves else faded(colour, 0.16), min(2, width / 2))
