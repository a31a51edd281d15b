"""From a key press to an action or a command, and back to the caps on the player's keys."""

import sys
from collections.abc import Callable, Mapping

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.board import Board
from cubegame.ui.toolkit.events import KeyPress

# Unshifted twists bring tiles that the player can see round to the front.
LAYER_TWISTS = {f"row{n}": Action("twist", "left", n) for n in (1, 2, 3)} | {
    f"col{n}": Action("twist", "down", n) for n in (1, 2, 3)
}
_LAYER_OF = {way: name for name, twist in LAYER_TWISTS.items() for way in (twist, twist.reverse)}
ARROW_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_FIXED = {f"arrow_{way}": way for way in WAYS} | {
    "escape": "escape",
    "f1": "help",
    "f11": "fullscreen",
}
_WITH_CONTROL = {"z": "undo", "y": "redo", "v": "paste", "q": "quit"}


def unshifted_twists(board: Board) -> list[Action]:
    return [twist for twist in LAYER_TWISTS.values() if twist in board.twists]


class Keymap:
    def __init__(
        self,
        keys: Mapping[str, str],
        key_cap: Callable[[str], str],
        on_mac: bool = sys.platform == "darwin",
    ) -> None:
        self.control_cap = "Cmd" if on_mac else "Ctrl"
        self.fullscreen_caps = ["Ctrl", "Cmd", "F"] if on_mac else ["F11"]  # a Mac takes F11
        self._on_mac = on_mac
        self._keys = keys
        self._commands = {key: command for command, key in keys.items()} | _FIXED
        self._key_cap = key_cap

    def meaning(self, press: KeyPress) -> Action | str | None:
        """An action, or the name of a command such as "undo" or "hint"."""
        if press.alt:  # which on a Mac is also Ctrl
            is_fullscreen = self._on_mac and press.control and (press.letter or press.key) == "f"
            return "fullscreen" if is_fullscreen else None
        if press.control:
            command = _WITH_CONTROL.get(press.letter or press.key)
            return "redo" if command == "undo" and press.shift else command
        command = self._commands.get(press.key)
        if command in WAYS:
            return Action("turn" if press.shift else "slide", command)
        if command in LAYER_TWISTS:
            return LAYER_TWISTS[command].reverse if press.shift else LAYER_TWISTS[command]
        return command

    def direction(self, press: KeyPress) -> str | None:
        """Where a key that slides points, with Shift or without."""
        meaning = self.meaning(press)
        return meaning.direction if isinstance(meaning, Action) and not meaning.layer else None

    def cap(self, command: str) -> str:
        return self._key_cap(self._keys[command])

    def layer_cap(self, twist: Action) -> str:
        return self.cap(_LAYER_OF[twist])

    def caps_for(self, action: Action) -> list[str]:
        """The keys to hold together for a slide, twist or turn."""
        if action.kind == "twist":
            return ["Shift"] * (action not in LAYER_TWISTS.values()) + [self.layer_cap(action)]
        return ["Shift"] * (action.kind == "turn") + [ARROW_CAPS[action.direction]]

    def in_words(self, action: Action) -> str:
        """A layer goes by the cap that stands beside it."""
        return (
            action.in_words.replace(str(action.layer), self.layer_cap(action))
            if action.layer
            else action.in_words
        )

    def slide_caps(self) -> list[str]:
        return [self.cap(way) for way in ("up", "left", "down", "right")]

    def summary(self, board: Board) -> str:
        """The line at the bottom of the window."""
        slides = self.slide_caps()
        letters = ("" if all(len(cap) == 1 for cap in slides) else " ").join(slides)
        if board.flat:
            return f"Arrows or {letters}, or swipe anywhere: slide"
        twists = " ".join(map(self.layer_cap, unshifted_twists(board))).replace(
            "1 2 3 4 5 6", "1–6"
        )
        return (
            f"Arrows or {letters}: slide   ·   {twists}: twist (Shift: the other way)"
            "   ·   Shift + arrow: turn the cube"
        )
