"""The card beside a scramble in play: the moves made, and the medals that are within reach."""

from cubegame.modes.daily.medals import Medal, medal_in_reach
from cubegame.rules.state import State
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Drawing, Node, Row
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import number, tr, trn

_FEW = 3  # moves
_MEDAL, _PITCH = 32, 37


def moves_card(state: State, to_beat: list[Figure]) -> Node:
    reach = medal_in_reach(state)
    limits = spoken(Figure(medal_name(medal), number(medal)).in_words for medal in Medal)
    width = _PITCH * (len(Medal) - 1) + _MEDAL
    medals = Drawing(_draw_medals, reach, still=True, words=limits, width=width, height=_MEDAL)
    moves = Figure(tr("Moves"), number(state.moves), style="huge", grow=1)
    return Card(Row(moves, medals, gap="s"), _reach_line(reach, state.moves), *to_beat)


def _draw_medals(canvas: Canvas, row: Rect, reach: Medal | None) -> None:
    for place, medal in enumerate(Medal):
        disc = Rect(row.x + place * _PITCH, row.y, _MEDAL, _MEDAL)
        draw_medal(canvas, disc.centre, _MEDAL, medal)
        if reach is None or medal < reach:
            canvas.box(disc.inset(-1), faded(canvas.theme.panel, 0.75), _MEDAL / 2 + 1)


def _reach_line(medal: Medal | None, moves: int) -> Node:
    if medal is None:
        return Text(tr("No medal this time, but you can still finish."), tone="soft")
    left = medal - moves
    return Text(_moves_left(medal, left), tone="warning" if left <= _FEW else "plain")


def _moves_left(medal: Medal, left: int) -> str:
    if medal is Medal.GOLD:
        return trn("{count} move left for gold", "{count} moves left for gold", left)
    if medal is Medal.SILVER:
        return trn("{count} move left for silver", "{count} moves left for silver", left)
    return trn("{count} move left for bronze", "{count} moves left for bronze", left)
