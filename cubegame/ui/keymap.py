"""From a key press to an action or a command, and back to the caps on the player's keys."""

from collections.abc import Callable, Mapping

from cubegame.rules.actions import DIRECTIONS, TURNS, TWISTS, direction_of, reverse_of
from cubegame.ui.toolkit.events import KeyPress

# Unshifted twists bring tiles that the player can see round to the front.
LAYER_TWISTS = {f"row{n}": f"row{n}-left" for n in (1, 2, 3)} | {
    f"col{n}": f"col{n}-down" for n in (1, 2, 3)
}
ARROW_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_FIXED = {f"arrow_{way}": way for way in DIRECTIONS} | {
    "escape": "escape",
    "f1": "help",
    "f11": "fullscreen",
}
_WITH_CONTROL = {"z": "undo", "y": "redo", "q": "quit"}


class Keymap:
    def __init__(self, keys: Mapping[str, str], key_cap: Callable[[str], str]) -> None:
        self._keys = keys
        self._commands = {key: command for command, key in keys.items()} | _FIXED
        self._key_cap = key_cap

    def meaning(self, press: KeyPress) -> str | None:
        """The name of an action, or of a command such as "undo" or "hint"."""
        if press.alt:
            return None
        if press.control:
            command = _WITH_CONTROL.get(press.letter or press.key)
            return "redo" if command == "undo" and press.shift else command
        command = self._commands.get(press.key)
        if command in DIRECTIONS:
            return f"turn-{command}" if press.shift else command
        if command in LAYER_TWISTS:
            return reverse_of(LAYER_TWISTS[command]) if press.shift else LAYER_TWISTS[command]
        return command

    def direction(self, press: KeyPress) -> str | None:
        meaning = self.meaning(press)
        return meaning if meaning in DIRECTIONS else None

    def cap(self, command: str) -> str:
        return self._key_cap(self._keys[command])

    def caps_for(self, action: str) -> list[str]:
        """The keys to hold together for a slide, twist or turn."""
        if action in TWISTS:
            cap = self.cap(action[:4])
            return [cap] if action in LAYER_TWISTS.values() else ["Shift", cap]
        arrow = ARROW_CAPS[direction_of(action)]
        return ["Shift", arrow] if action in TURNS else [arrow]

    def slide_caps(self) -> list[str]:
        return [self.cap(way) for way in ("up", "left", "down", "right")]

    def summary(self) -> str:
        """The line at the bottom of the window."""
        slides = self.slide_caps()
        letters = ("" if all(len(cap) == 1 for cap in slides) else " ").join(slides)
        twists = " ".join(map(self.cap, LAYER_TWISTS)).replace("1 2 3 4 5 6", "1–6")
        return (
            f"Arrows or {letters}: slide   ·   {twists}: twist (Shift: the other way)"
            "   ·   Shift + arrow: turn the cube"
        )
