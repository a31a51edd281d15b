"""Actions as values, and the one table of their names and stored bytes."""

from typing import Literal, NamedTuple

ActionKind = Literal["slide", "twist", "turn", "setting"]

WAYS = ("left", "right", "up", "down")
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up", "on": "off", "off": "on"}


class Action(NamedTuple):
    kind: ActionKind
    direction: str  # the way that the front face's tiles travel; "on" or "off" for a setting
    layer: int = 0  # of a twist, from 1: rows count from the top, columns from the left

    @property
    def name(self) -> str:
        return _NAMES[self]

    @property
    def byte(self) -> int:
        return _BYTES[self]

    @property
    def is_move(self) -> bool:
        return self.kind in ("slide", "twist")

    @property
    def rotates(self) -> bool:
        return self.kind in ("twist", "turn")

    @property
    def sideways(self) -> bool:
        """Whether it goes left or right, as the twist of a row does."""
        return self.direction in ("left", "right")

    @property
    def reverse(self) -> "Action":
        return self._replace(direction=_OPPOSITE[self.direction])


# Game files hold the names and the store holds the bytes, so a row never changes.
_TABLE = (
    ("left", 0, Action("slide", "left")),
    ("right", 1, Action("slide", "right")),
    ("up", 2, Action("slide", "up")),
    ("down", 3, Action("slide", "down")),
    ("row1-left", 4, Action("twist", "left", 1)),
    ("row1-right", 5, Action("twist", "right", 1)),
    ("row2-left", 6, Action("twist", "left", 2)),
    ("row2-right", 7, Action("twist", "right", 2)),
    ("row3-left", 8, Action("twist", "left", 3)),
    ("row3-right", 9, Action("twist", "right", 3)),
    ("col1-down", 10, Action("twist", "down", 1)),
    ("col1-up", 11, Action("twist", "up", 1)),
    ("col2-down", 12, Action("twist", "down", 2)),
    ("col2-up", 13, Action("twist", "up", 2)),
    ("col3-down", 14, Action("twist", "down", 3)),
    ("col3-up", 15, Action("twist", "up", 3)),
    ("turn-left", 16, Action("turn", "left")),
    ("turn-right", 17, Action("turn", "right")),
    ("turn-up", 18, Action("turn", "up")),
    ("turn-down", 19, Action("turn", "down")),
    ("edge-merges-on", 20, Action("setting", "on")),
    ("edge-merges-off", 21, Action("setting", "off")),
)
ACTION_NAMED = {name: action for name, _, action in _TABLE}
ACTION_STORED_AS = {byte: action for _, byte, action in _TABLE}
_NAMES = {action: name for name, _, action in _TABLE}
_BYTES = {action: byte for _, byte, action in _TABLE}


def setting_action(edge_merges: bool) -> Action:
    return Action("setting", "on" if edge_merges else "off")


def first_move(plan: tuple[Action, ...]) -> tuple[Action, ...]:
    """A plan's first move, with the turns before it."""
    return plan[: next(number for number, action in enumerate(plan, 1) if action.is_move)]
