"""The rules' values in words: actions, refusals and boards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.step import Refusal
from cubegame.wording import marked, tr

# Names the keys that make a twist, which only the window knows.
KeysFor = Callable[[Action], str]
# What a player thinks of as one step: an action, or the same turn twice.
ActionGroup = tuple[Action, ...]

_ROWS = 3  # Pocket's columns are 4 and 5 too, like their keys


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
    "left": _Wordings(
        marked("Turn the cube left twice"),
        marked("Turn the cube left twice."),
        marked("Then turn the cube left twice."),
    ),
    "right": _Wordings(
        marked("Turn the cube right twice"),
        marked("Turn the cube right twice."),
        marked("Then turn the cube right twice."),
    ),
    "up": _Wordings(
        marked("Turn the cube up twice"),
        marked("Turn the cube up twice."),
        marked("Then turn the cube up twice."),
    ),
    "down": _Wordings(
        marked("Turn the cube down twice"),
        marked("Turn the cube down twice."),
        marked("Then turn the cube down twice."),
    ),
}
_TWISTS_WITH_KEYS = {
    "left": _Wordings(
        marked("Twist row {layer} left ({keys})"),
        marked("Twist row {layer} left ({keys})."),
        marked("Then twist row {layer} left ({keys})."),
    ),
    "right": _Wordings(
        marked("Twist row {layer} right ({keys})"),
        marked("Twist row {layer} right ({keys})."),
        marked("Then twist row {layer} right ({keys})."),
    ),
    "up": _Wordings(
        marked("Twist column {layer} up ({keys})"),
        marked("Twist column {layer} up ({keys})."),
        marked("Then twist column {layer} up ({keys})."),
    ),
    "down": _Wordings(
        marked("Twist column {layer} down ({keys})"),
        marked("Twist column {layer} down ({keys})."),
        marked("Then twist column {layer} down ({keys})."),
    ),
}
_REFUSALS = {
    Refusal.NOTHING_MOVES: marked("Nothing moves that way."),
    Refusal.CUBE_IS_FULL: marked("A full cube cannot twist."),
    Refusal.GOAL_IS_MADE: marked("The goal is made."),
    Refusal.ATTEMPT_HAS_ENDED: marked("This attempt has ended."),
}


def stages(actions: Sequence[Action]) -> list[ActionGroup]:
    """The actions as a player counts them: a half turn is one."""
    found: list[ActionGroup] = []
    for action in actions:
        if action.kind == "turn" and found[-1:] == [(action,)]:
            found[-1] += (action,)
        else:
            found.append((action,))
    return found


def layer_number(twist: Action) -> int:
    """The one name of a layer: rows are 1 to 3 from the top, and columns 4 to 6 from the left."""
    return twist.layer if twist.sideways else _ROWS + twist.layer


def action_label(action: Action, keys_for: KeysFor | None = None) -> str:
    """The action as a heading or a control's name, such as "Twist row 2 left"."""
    return _wordings((action,), keys_for).label


def stage_label(stage: ActionGroup) -> str:
    return _wordings(stage, None).label


def instruction(actions: Sequence[Action], keys_for: KeysFor | None = None) -> str:
    """Sentences that tell a player to make the actions: "Turn the cube up. Then slide left."."""
    first = stages(actions)[0]
    later = later_steps(actions[len(first) :], keys_for)
    return " ".join([_wordings(first, keys_for).first, *later])


def later_steps(actions: Sequence[Action], keys_for: KeysFor | None = None) -> list[str]:
    """A sentence for each stage that follows another, such as "Then slide left."."""
    return [_wordings(stage, keys_for).later for stage in stages(actions)]


def refusal_sentence(cause: Refusal) -> str:
    return tr(_REFUSALS[cause])


def board_title(board: Board) -> str:
    return tr(board.title)


def _wordings(stage: ActionGroup, keys_for: KeysFor | None) -> _Wordings:
    """Translated and filled in."""
    action, keys = stage[0], ""
    messages = _ACTIONS[action.kind, action.direction]
    if len(stage) == 2:
        messages = _HALF_TURNS[action.direction]
    elif action.layer and keys_for:
        messages, keys = _TWISTS_WITH_KEYS[action.direction], keys_for(action)
    return _Wordings(*(tr(message, layer=layer_number(action), keys=keys) for message in messages))
