"""The timing and shape of each single movement. The animator decides when they play."""

from math import pi, sin, sqrt
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.step import Step
from cubegame.ui.board.gestures import COMMIT_QUARTERS

# At normal pace.
SLIDE_SECONDS = 0.11
FOLD_SECONDS = 0.2  # a slide in which a tile comes over the edge, slow enough to be seen
SPIN_SECONDS = 0.21
TURN_SECONDS = 0.32  # every tile moves, and the eye must be able to follow one
REFUSAL_SECONDS = 0.3
LET_GO_SECONDS = 0.14
FLOURISH_SECONDS = 0.14
ARRIVAL_SECONDS = 0.45  # of a new tile off the front, where nobody is looking

_FULL_LEAN = 0.3  # in half squares, like the nudge
_NUDGE = 0.22
_SPRING_QUARTERS = 0.14
_LIGHTEST_POP, _HEAVIEST_POP = 0.1, 0.32
_SEEDLING_SCALE = 0.25


class Amounts(NamedTuple):
    """How far the cube has gone the way of one action."""

    progress: float = 0.0
    lean: float = 0.0  # of the whole cube


_NOT_BEGUN = Amounts()
_DONE = Amounts(progress=1.0)


class Motion(NamedTuple):
    action: Action
    seconds: float
    origin: Amounts
    target: Amounts
    kick: Amounts = _NOT_BEGUN  # the height of a swing out and back, on top of the rest
    step: Step | None = None  # None when the tiles end where they began
    backwards: bool = False

    def at(self, time: float) -> Amounts:
        """`time` runs from 0 to 1. Starting at full speed makes a key feel immediate."""
        eased, swing = _ease_out(time), _swing(time)
        return Amounts._make(
            origin + (target - origin) * eased + kick * swing
            for origin, target, kick in zip(self.origin, self.target, self.kick, strict=True)
        )


def dragged(action: Action, quarters: float) -> Amounts:
    """A drag in progress."""
    if action.kind == "slide":
        return Amounts(lean=_FULL_LEAN * quarters / (quarters + 2 * COMMIT_QUARTERS))
    return Amounts(quarters)


def seconds_of(step: Step) -> float:
    if any(source not in step.after.board.front for source, _ in step.travels):
        return FOLD_SECONDS
    return {"slide": SLIDE_SECONDS, "twist": SPIN_SECONDS, "turn": TURN_SECONDS}[step.action.kind]


def playing(step: Step, backwards: bool, start: float) -> Motion:
    seconds = seconds_of(step)
    if backwards:
        return Motion(step.action, seconds, _DONE, _NOT_BEGUN, step=step, backwards=True)
    origin = dragged(step.action, start)
    seconds *= sqrt(max(0.0, 1 - origin.progress))
    return Motion(step.action, seconds, origin, _DONE, step=step)


def refusal(action: Action, start: float) -> Motion:
    origin = dragged(action, start)
    if action.kind == "slide":
        kick = Amounts(lean=_NUDGE)
    else:
        kick = Amounts(max(0.0, _SPRING_QUARTERS - start))
    return Motion(action, REFUSAL_SECONDS, origin, _NOT_BEGUN, kick)


def easing_back(action: Action, quarters: float) -> Motion:
    return Motion(action, LET_GO_SECONDS, dragged(action, quarters), _NOT_BEGUN)


def weight_of(tile: int) -> float:
    """From 0 for a 4 to 1 for 2048 and above."""
    return min((tile.bit_length() - 3) / 9, 1.0)


def pop_scale(time: float, weight: float) -> float:
    return 1 + (_LIGHTEST_POP + (_HEAVIEST_POP - _LIGHTEST_POP) * weight) * sin(pi * time**0.7)


def recoil(time: float, weight: float) -> float:
    """How far a heavy merge knocks the whole board on."""
    return _NUDGE * max(0.0, 2 * weight - 1) * _swing(time)


def growth_scale(time: float) -> float:
    return _SEEDLING_SCALE + (1 - _SEEDLING_SCALE) * _ease_out(time)


def _ease_out(time: float) -> float:
    return 1 - (1 - time) ** 2


def _swing(time: float) -> float:
    """Quickly out to about 1, back, a little the other way, and still."""
    return 1.6 * sin(2 * pi * time) * (1 - time) ** 2
