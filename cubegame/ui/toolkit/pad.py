"""A gamepad's input as plain values, and what each make of pad calls its buttons."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from cubegame.wording import in_context, tr

Make = Literal["xbox", "deck", "playstation4", "playstation5", "switch"]


class PadButton(Enum):
    """By an Xbox pad's labels. A Switch pad's A, B, X and Y go by its own, which lie elsewhere."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    LB = auto()
    RB = auto()
    LT = auto()
    RT = auto()
    VIEW = auto()
    MENU = auto()


class Push(NamedTuple):
    """A direction of the D-pad or the left stick, which do the same, or of the right stick."""

    way: str
    right_stick: bool = False


class PadDown(NamedTuple):
    what: PadButton | Push
    make: Make = "xbox"


class PadRepeat(NamedTuple):
    """What was pressed last is still held."""

    what: PadButton | Push


class PadUp(NamedTuple):
    what: PadButton | Push


class PadLean(NamedTuple):
    """The left stick is on its way to a push, or with no `way` is no longer."""

    way: str


class PadGone(NamedTuple):
    """A pad was unplugged, or its battery is flat."""


PadEvent = PadDown | PadRepeat | PadUp | PadLean | PadGone


class PadCap(str):
    """A button's name, for a sentence. As a cap it is drawn round, with its sign if it has one."""

    sign: str

    def __new__(cls, name: str, sign: str = "") -> "PadCap":
        cap = super().__new__(cls, name)
        cap.sign = sign
        return cap


_LABELS: dict[Make, str] = {  # in the order of PadButton
    "xbox": "A B X Y LB RB LT RT view menu",
    "deck": "A B X Y L1 R1 L2 R2 view menu",
    "playstation4": "cross circle square triangle L1 R1 L2 R2 Share Options",
    "playstation5": "cross circle square triangle L1 R1 L2 R2 Create Options",
    "switch": "A B X Y L R ZL ZR − +",
}
_SIGNS = {
    "cross": in_context("gamepad button", "Cross"),
    "circle": in_context("gamepad button", "Circle"),
    "square": in_context("gamepad button", "Square"),
    "triangle": in_context("gamepad button", "Triangle"),
    "view": in_context("gamepad button", "View"),
    "menu": in_context("gamepad button", "Menu"),
    "dpad": in_context("gamepad button", "D-pad"),
    "stick": in_context("gamepad button", "Right stick"),
}


def cap_of(button: PadButton, make: Make) -> PadCap:
    return cap_labelled(_LABELS[make].split()[button.value - 1])


def cap_labelled(label: str) -> PadCap:
    return PadCap(tr(_SIGNS[label]), label) if label in _SIGNS else PadCap(label)
