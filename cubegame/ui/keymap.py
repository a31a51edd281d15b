"""From a key press to the commands that it can mean, and back to the caps on the player's keys.

Nothing else reads a key.
"""

import sys
from collections.abc import Callable, Mapping

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.board import Board
from cubegame.rules.words import action_label
from cubegame.ui.toolkit.commands import Command, Digit, Edit
from cubegame.ui.toolkit.events import KeyPress
from cubegame.wording import tr

AnyCommand = Command | Action | Digit

# Unshifted twists bring tiles that the player can see round to the front.
LAYER_TWISTS = {f"row{n}": Action("twist", "left", n) for n in (1, 2, 3)} | {
    f"col{n}": Action("twist", "down", n) for n in (1, 2, 3)
}
_LAYER_OF = {way: name for name, twist in LAYER_TWISTS.items() for way in (twist, twist.reverse)}
ARROW_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_SLIDES = {way: Action("slide", way) for way in WAYS}
_BINDABLE: dict[str, AnyCommand] = {
    **_SLIDES,
    **LAYER_TWISTS,
    "hint": Command.HINT,
    "new_game": Command.NEW_GAME,
}
_FIXED: dict[str, tuple[AnyCommand, ...]] = {
    **{f"arrow_{way}": (slide,) for way, slide in _SLIDES.items()},
    **{str(digit): (Digit(digit),) for digit in range(10)},
    "enter": (Command.CONFIRM,),
    "space": (Command.ADVANCE, Command.CONFIRM),
    "backspace": (Command.RETREAT, Command.ERASE),
    "delete": (Command.ERASE,),
    "escape": (Command.BACK,),
    "tab": (Command.NEXT,),
    "page_up": (Command.PAGE_BACK,),
    "page_down": (Command.PAGE_FORWARD,),
    "home": (Command.FIRST,),
    "end": (Command.LAST,),
    "f1": (Command.HELP,),
    "f11": (Command.FULLSCREEN,),
}
_WITH_CONTROL = {"z": Command.UNDO, "y": Command.REDO, "v": Command.PASTE, "q": Command.QUIT}
_EDITS = {
    "arrow_left": Edit.LEFT,
    "arrow_right": Edit.RIGHT,
    "home": Edit.START,
    "end": Edit.END,
    "backspace": Edit.ERASE_BEFORE,
    "delete": Edit.ERASE_AFTER,
}


def unshifted_twists(board: Board) -> list[Action]:
    return [twist for twist in LAYER_TWISTS.values() if twist in board.twists]


def _shifted(command: AnyCommand) -> AnyCommand:
    if isinstance(command, Action):
        return command.reverse if command.layer else command._replace(kind="turn")
    opposites: dict[AnyCommand, Command] = {
        Command.NEXT: Command.PREVIOUS,
        Command.UNDO: Command.REDO,
    }
    return opposites.get(command, command)


class Keymap:
    def __init__(
        self,
        keys: Mapping[str, str],
        key_cap: Callable[[str], str],
        on_mac: bool = sys.platform == "darwin",
    ) -> None:
        self.control_cap = "Cmd" if on_mac else tr("Ctrl")
        self.fullscreen_caps = ["Ctrl", "Cmd", "F"] if on_mac else ["F11"]  # a Mac takes F11
        self._on_mac = on_mac
        self._keys = keys
        self._bound = {key: (_BINDABLE[name],) for name, key in keys.items()}
        self._key_cap = key_cap

    def commands(self, press: KeyPress, typing: bool = False) -> tuple[AnyCommand, ...]:
        """What the key can mean. A screen obeys the first that it has a use for.

        While the player is `typing`, a key that spells something means nothing else.
        """
        letter = press.letter or press.key
        found: tuple[AnyCommand, ...] = ()
        if press.alt:  # which on a Mac is also Ctrl
            if self._on_mac and press.control and letter == "f":
                found = (Command.FULLSCREEN,)
        elif press.control:
            if letter in _WITH_CONTROL:
                found = (_WITH_CONTROL[letter],)
        elif not (typing and (len(press.key) == 1 or press.key == "space")):
            found = self._bound.get(press.key, ()) + _FIXED.get(press.key, ())
        return tuple(map(_shifted, found)) if press.shift else found

    def edit(self, press: KeyPress) -> Edit | None:
        """What the key does in a text field."""
        if press.control and (press.letter or press.key) == "a":
            return Edit.SELECT_ALL
        return _EDITS.get(press.key)

    def cap(self, command: str) -> str:
        return self._key_cap(self._keys[command])

    def layer_cap(self, twist: Action) -> str:
        return self.cap(_LAYER_OF[twist])

    def caps_for(self, action: Action, *again: Action) -> list[str]:
        """The keys to hold together for a slide, twist or turn. A half turn has its arrow twice."""
        shift = [tr("Shift")]
        if action.kind == "twist":
            return shift * (action not in LAYER_TWISTS.values()) + [self.layer_cap(action)]
        return shift * (action.kind == "turn") + [ARROW_CAPS[action.direction]] * (1 + len(again))

    def keys_in_words(self, action: Action) -> str:
        """For a sentence, which cannot hold caps: "key 5", or "Shift+5"."""
        caps = self.caps_for(action)
        return "+".join(caps) if caps[1:] else tr("key {key}", key=caps[0])

    def label(self, action: Action) -> str:
        """The action's name, and a twist's keys: "Twist column 2 down (key 5)"."""
        return action_label(action, self.keys_in_words)

    def slide_caps(self) -> list[str]:
        return [self.cap(way) for way in ("up", "left", "down", "right")]

    def summary(self, board: Board) -> list[str]:
        """The keys that play the board, for the line at the bottom of the window."""
        slides = self.slide_caps()
        letters = ("" if all(len(cap) == 1 for cap in slides) else " ").join(slides)
        if board.flat:
            return [tr("Arrows or {keys}, or swipe anywhere: slide", keys=letters)]
        twists = list(map(self.layer_cap, unshifted_twists(board)))
        digits = "1–6" if twists == list("123456") else " ".join(twists)
        return [
            tr("Arrows or {keys}: slide", keys=letters),
            tr("{keys}: twist (Shift: the other way)", keys=digits),
            tr("Shift + arrow: turn the cube"),
        ]
