"""The rules' values in words: actions, refusals and boards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.step import Refusal
from cubegame.wording import marked, tr

# Gives the name of a twist's row or column. The window names it after its key.
LayerName = Callable[[Action], str]


class _Wordings(NamedTuple):
    label: str
    first: str  # the sentence that opens an instruction
    later: str  # the sentence that follows another


_ACTIONS = {
    ("slide", "left"): _Wordings(
        marked("Slide left"), marked("Slide left."), marked("Then slide left.")
    ),
    ("slide", "right"): _Wordings(
        marked("Slide right"), marked("Slide right."), marked("Then slide right.")
    ),
    ("slide", "up"): _Wordings(marked("Slide up"), marked("Slide up."), marked("Then slide up.")),
    ("slide", "down"): _Wordings(
        marked("Slide down"), marked("Slide down."), marked("Then slide down.")
    ),
    ("twist", "left"): _Wordings(
        marked("Twist row {layer} left"),
        marked("Twist row {layer} left."),
        marked("Then twist row {layer} left."),
    ),
    ("twist", "right"): _Wordings(
        marked("Twist row {layer} right"),
        marked("Twist row {layer} right."),
        marked("Then twist row {layer} right."),
    ),
    ("twist", "up"): _Wordings(
        marked("Twist column {layer} up"),
        marked("Twist column {layer} up."),
        marked("Then twist column {layer} up."),
    ),
    ("twist", "down"): _Wordings(
        marked("Twist column {layer} down"),
        marked("Twist column {layer} down."),
        marked("Then twist column {layer} down."),
    ),
    ("turn", "left"): _Wordings(
        marked("Turn the cube left"),
        marked("Turn the cube left."),
        marked("Then turn the cube left."),
    ),
    ("turn", "right"): _Wordings(
        marked("Turn the cube right"),
        marked("Turn the cube right."),
        marked("Then turn the cube right."),
    ),
    ("turn", "up"): _Wordings(
        marked("Turn the cube up"), marked("Turn the cube up."), marked("Then turn the cube up.")
    ),
    ("turn", "down"): _Wordings(
        marked("Turn the cube down"),
        marked("Turn the cube down."),
        marked("Then turn the cube down."),
    ),
    ("setting", "on"): _Wordings(
        marked("Switch edge merges on"),
        marked("Switch edge merges on."),
        marked("Then switch edge merges on."),
    ),
    ("setting", "off"): _Wordings(
        marked("Switch edge merges off"),
        marked("Switch edge merges off."),
        marked("Then switch edge merges off."),
    ),
}
_HALF_TURNS = {
    "left": marked("Turn the cube left twice."),
    "right": marked("Turn the cube right twice."),
    "up": marked("Turn the cube up twice."),
    "down": marked("Turn the cube down twice."),
}
_REFUSALS = {
    Refusal.NOTHING_MOVES: marked("Nothing moves that way."),
    Refusal.CUBE_IS_FULL: marked("A full cube cannot twist."),
    Refusal.GOAL_IS_MADE: marked("The goal is made."),
    Refusal.ATTEMPT_HAS_ENDED: marked("This attempt has ended."),
}


def layer_number(twist: Action) -> str:
    """Rows count from the top, and columns from the left."""
    return str(twist.layer)


def action_label(action: Action, layer_name: LayerName = layer_number) -> str:
    """The action as a heading or a control's name, such as "Twist row 2 left"."""
    return _filled(_wordings(action).label, action, layer_name)


def instruction(actions: Sequence[Action], layer_name: LayerName = layer_number) -> str:
    """Sentences that tell a player to make the actions: "Turn the cube up. Then slide left."."""
    first, *rest = actions
    if first.kind == "turn" and rest[:1] == [first]:
        opening, rest = tr(_HALF_TURNS[first.direction]), rest[1:]
    else:
        opening = _filled(_wordings(first).first, first, layer_name)
    return " ".join([opening, *later_steps(rest, layer_name)])


def later_steps(actions: Sequence[Action], layer_name: LayerName = layer_number) -> list[str]:
    """A sentence for each action that follows another, such as "Then slide left."."""
    return [_filled(_wordings(action).later, action, layer_name) for action in actions]


def refusal_sentence(cause: Refusal) -> str:
    return tr(_REFUSALS[cause])


def board_title(board: Board) -> str:
    return tr(board.title)


def _wordings(action: Action) -> _Wordings:
    return _ACTIONS[action.kind, action.direction]


def _filled(message: str, action: Action, layer_name: LayerName) -> str:
    return tr(message, layer=layer_name(action)) if action.layer else tr(message)
