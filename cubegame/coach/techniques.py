"""The techniques of play on a cube. A move gets a name only for what the rules show it to do.

`python -m benchmarks.techniques` counts how often the coach uses each.
"""

from enum import StrEnum

from cubegame.coach.focus import Focus, keeps_the_sum
from cubegame.coach.merges import shifts
from cubegame.rules.actions import Action, first_move
from cubegame.rules.state import State


class Technique(StrEnum):
    """The values are fixed, as JSON shows them. `technique_words.py` has their names."""

    CHAIN = "chain"  # the sum merges again on the next move
    DOUBLE = "double-merge"  # one slide merges two pairs that count
    LINE_UP = "line-up"  # it prepares a merge, and is neither a fetch nor a spin
    FETCH = "fetch"  # a twist takes a tile to another face, for a merge
    SPIN = "spin"  # a twist turns a tile on its own face, for a merge
    EDGE = "edge-merge"
    KEEP_SUM = "keep-the-sum"  # an edge merge, made from the face that has the sum's partner


def technique_of(state: State, plan: tuple[Action, ...], focus: Focus) -> Technique | None:
    """The name of the plan's first move. A plain merge has none, nor has any on a flat board."""
    now, later = focus
    if state.board.flat:
        return None
    if len(now) > 1:
        return Technique.DOUBLE
    if later is None:
        return Technique.EDGE if now and now[0].over_edge else None
    if focus.is_chain:
        return Technique.KEEP_SUM if keeps_the_sum(state, plan, now[0], later) else Technique.CHAIN
    actions, face_of = first_move(plan), state.board.face_of
    carried = [way for way in shifts(state, actions).items() if way[0] in later.squares]
    if actions[-1].kind == "slide" or not carried:
        return Technique.LINE_UP
    spun = any(face_of(source) == face_of(target) for source, target in carried)
    return Technique.SPIN if spun else Technique.FETCH
