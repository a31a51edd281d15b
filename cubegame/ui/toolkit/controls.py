"""The places that answer the pointer and the keyboard, as a frame registers them."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.commands import Editing
from cubegame.ui.toolkit.shapes import Rect

Role = Literal["button", "switch", "choice", "option", "slider", "field", "tab", "item"]


class Span(NamedTuple):
    """A slider's number, which runs from 0."""

    value: int
    most: int
    set_to: Callable[[float], object]


class Control(NamedTuple):
    """One such place. The focus reaches it, unless it names another way in from the keyboard."""

    id: Hashable  # the same from frame to frame, and never its label
    rect: Rect
    role: Role
    name: str  # what it is, in the player's words
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # the left and right keys give -1 and 1
    drag: Callable[[float], object] | None = None  # gets the pointer's x while it is held
    edit: Callable[[Editing], object] | None = None  # of a text field
    value: str = ""  # what it holds or shows now, in the player's words
    selected: bool | None = None  # of a switch, an option or a tab
    part_of: Hashable = None  # the control that takes the focus for it
    shortcut: tuple[Hashable, ...] = ()  # commands that do the same, so the focus passes it by
    yields: bool = False  # a drag that begins on it belongs to the screen
    tip: str = ""  # shown under the pointer, for a control that has no label
    span: Span | None = None
    selection: tuple[int, int] = (0, 0)  # in a text field: where it began, and the caret

    @property
    def focusable(self) -> bool:
        return self.part_of is None and not self.shortcut
