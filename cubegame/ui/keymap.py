"""From a key press to the commands that it can mean, and back to the caps on the player's keys.

Nothing else reads a key, and every prompt gets its caps from `Keymap.caps`.
"""

from collections.abc import Callable, Mapping, Sequence

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.board import Board
from cubegame.rules.words import action_label
from cubegame.settings.keys import ACTIONS, DEFAULT_KEYS, FIXED_KEYS, MAIN_KEYS, fixed_keys
from cubegame.ui.toolkit.commands import Command, Digit, Edit, Erase, Move, Reach
from cubegame.ui.toolkit.events import KeyPress
from cubegame.wording import in_context, tr

AnyCommand = Command | Action | Digit

# Unshifted twists bring tiles that the player can see round to the front.
LAYER_TWISTS = {name: twist for name, twist in ACTIONS.items() if twist.layer and name in MAIN_KEYS}
SLIDES = [Action("slide", way) for way in WAYS]
TURNS = [Action("turn", way) for way in WAYS]
ARROW_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_BINDABLE: dict[str, AnyCommand] = {
    name: ACTIONS.get(name) or Command[name.removeprefix("toggle_").upper()]
    for name in DEFAULT_KEYS
}
_NAME_OF = {command: name for name, command in _BINDABLE.items()}
_FIXED: dict[tuple[str, ...], AnyCommand] = {
    **{keys: _BINDABLE[name] for name, keys in FIXED_KEYS.items()},
    **{(str(digit),): Digit(digit) for digit in range(10)},
}
# What a command's fixed key means on a screen that has no use for the command.
_SECOND_MEANINGS: dict[AnyCommand, Command] = {
    Command.ADVANCE: Command.CONFIRM,
    Command.RETREAT: Command.ERASE,
}
_CLIPBOARD_WITH_CONTROL = {"x": Command.CUT, "c": Command.COPY, "insert": Command.COPY}
_CLIPBOARD_WITH_SHIFT = {"delete": Command.CUT, "insert": Command.PASTE}
_CAPS = {
    **{f"arrow_{way}": cap for way, cap in ARROW_CAPS.items()},
    "shift": in_context("key", "Shift"),
    "ctrl": in_context("key", "Ctrl"),
    "escape": in_context("key", "Esc"),
    "enter": in_context("key", "Enter"),
    "space": in_context("key", "Space"),
    "tab": in_context("key", "Tab"),
    "backspace": in_context("key", "Backspace"),
    "insert": in_context("key", "Insert"),
    "delete": in_context("key", "Delete"),
    "home": in_context("key", "Home"),
    "end": in_context("key", "End"),
    "page_up": in_context("key", "Page Up"),
    "page_down": in_context("key", "Page Down"),
}
_MAC_CAPS = {
    "ctrl": in_context("Mac key", "Cmd"),
    "enter": in_context("Mac key", "Return"),
    "backspace": in_context("Mac key", "Delete"),
    "delete": in_context("Mac key", "Fn+Delete"),
}


def unshifted_twists(board: Board) -> list[Action]:
    return [twist for twist in LAYER_TWISTS.values() if twist in board.twists]


def spells_something(press: KeyPress) -> bool:
    return len(press.key) == 1 or press.key == "space"


def _clipboard_command(press: KeyPress) -> Command | None:
    if press.control:
        return _CLIPBOARD_WITH_CONTROL.get(press.letter or press.key)
    return _CLIPBOARD_WITH_SHIFT.get(press.key) if press.shift else None


def _fixed_meanings(*keys: str) -> tuple[AnyCommand, ...]:
    if command := _FIXED.get(keys):
        return (command, _SECOND_MEANINGS[command]) if command in _SECOND_MEANINGS else (command,)
    return ()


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
        on_mac: bool = False,
    ) -> None:
        """`key_cap` tells what the player's layout has on a letter, digit or punctuation key."""
        self._on_mac = on_mac
        self._keys = keys
        self._bound = {key: (_BINDABLE[name],) for name, key in keys.items() if key}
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
        elif typing and (clipboard := _clipboard_command(press)):
            found = (clipboard,)
        elif press.control:
            found = _fixed_meanings("ctrl", letter)
        elif press.shift and press.key == "insert" and "insert" not in self._bound:
            found = (Command.PASTE,)
        elif not (typing and spells_something(press)):
            found = self._bound.get(press.key, ()) + _fixed_meanings(press.key)
        return tuple(map(_shifted, found)) if press.shift else found

    def edit(self, press: KeyPress) -> Edit | Move | Erase | None:
        """What the key does in a text field."""
        key, reach = press.key, Reach.CHARACTER
        if press.control and not press.alt and (press.letter or key) == "a":
            return Edit.SELECT_ALL
        if key in ("home", "end") or (self._on_mac and press.control):
            reach = Reach.LINE
        elif self._on_mac and press.alt:
            reach = Reach.WORD
        elif press.control:
            reach = Reach.WORD_AND_GAP
        if key in ("backspace", "delete") and not _clipboard_command(press):
            return Erase(key == "delete", reach)
        is_mac_jump = reach is Reach.LINE and key in ("arrow_up", "arrow_down")
        if key in ("arrow_left", "arrow_right", "home", "end") or is_mac_jump:
            return Move(key in ("arrow_right", "end", "arrow_down"), reach, press.shift)
        return None

    def keys_to_bind(self, press: KeyPress) -> tuple[str, ...]:
        """The keys held, by their names in the settings. Empty for Esc and Ctrl+Q, which act."""
        if press.key == "escape" or (press.control and Command.QUIT in self.commands(press)):
            return ()
        modifiers = {"ctrl": press.control, "alt": press.alt, "shift": press.shift}
        held = [name for name, is_held in modifiers.items() if is_held]
        return (*held, (press.control and press.letter) or press.key)

    def caps(self, command: AnyCommand) -> list[str]:
        """What a prompt shows for the command: the keys to hold together."""
        if isinstance(command, Action) and command.kind == "slide":
            return [ARROW_CAPS[command.direction]]
        return self.keyboard_caps(_NAME_OF[command])

    def keyboard_caps(self, name: str) -> list[str]:
        """The command's own key, or else its fixed keys, by its name in the settings."""
        keys = (self._keys[name],) if self._keys[name] else fixed_keys(self._keys, name)
        if self._on_mac and keys == ("f11",):  # a Mac takes F11
            return [tr(_CAPS["ctrl"]), tr(_MAC_CAPS["ctrl"]), "F"]
        if keys[0] == "ctrl":  # these go by their letter, wherever the layout has it
            return [self.cap_of_key("ctrl"), keys[1].upper()]
        return list(map(self.cap_of_key, keys))

    def cap_of_key(self, key: str) -> str:
        if self._on_mac and key in _MAC_CAPS:
            return tr(_MAC_CAPS[key])
        if key in _CAPS:
            return tr(_CAPS[key])
        return self._key_cap(key) if len(key) == 1 else key.upper()

    def keys_for(self, command: AnyCommand) -> str:
        """For a sentence, which cannot hold caps: "H", or "Ctrl+Z"."""
        return "+".join(self.caps(command))

    def layer_cap(self, twist: Action) -> str:
        """For the label of the twist's row or column."""
        return self.keys_for(twist if twist in LAYER_TWISTS.values() else twist.reverse)

    def caps_for(self, action: Action, *again: Action) -> list[str]:
        """The keys for a slide, twist or turn. A half turn has its last key twice."""
        caps = self.caps(action)
        return caps + caps[-1:] * len(again)

    def keys_in_words(self, action: Action) -> str:
        """As `keys_for`, where a bare digit would be taken for a layer: "key 5", or "Shift+5"."""
        caps = self.caps(action)
        return "+".join(caps) if caps[1:] else tr("key {key}", key=caps[0])

    def label(self, action: Action) -> str:
        """The action's name, and a twist's keys: "Twist column 5 down (key 5)"."""
        return action_label(action, self.keys_in_words)

    def slide_caps(self) -> list[str]:
        """The keys that slide besides the arrows."""
        return [self.cap_of_key(self._keys[way]) for way in ("up", "left", "down", "right")]

    def shift_reverses(self, board: Board) -> bool:
        """Whether Shift is still how the player twists some layer the other way."""
        return not all(self._keys[_NAME_OF[each.reverse]] for each in unshifted_twists(board))

    def shared_caps(self, commands: Sequence[AnyCommand]) -> list[str]:
        """The keys of several commands, with a key that they all hold said once: Shift, ←, →."""
        each = list(map(self.caps, commands))
        if all(caps[:-1] == each[0][:-1] for caps in each):
            return each[0][:-1] + [caps[-1] for caps in each]
        return ["+".join(caps) for caps in each]

    def turning(self) -> str:
        """How to turn, for the line at the bottom of the window."""
        caps = self.shared_caps(TURNS)
        if caps == [self.cap_of_key("shift"), *ARROW_CAPS.values()]:
            return tr("Shift + arrow: turn the cube")
        return tr("{keys}: turn the cube", keys=" ".join(caps))

    def summary(self, board: Board) -> list[str]:
        """The keys that play the board, for the line at the bottom of the window."""
        slides = self.slide_caps()
        letters = ("" if all(len(cap) == 1 for cap in slides) else " ").join(slides)
        if board.flat:
            return [tr("Arrows or {keys}, or swipe anywhere: slide", keys=letters)]
        twists = unshifted_twists(board)
        keys = " ".join(map(self.keys_for, twists)).replace("1 2 3 4 5 6", "1–6")
        if self.shift_reverses(board):
            twisting = tr("{keys}: twist (Shift: the other way)", keys=keys)
        else:
            others = " ".join(self.keys_for(twist.reverse) for twist in twists)
            twisting = tr("{keys}: twist ({others}: the other way)", keys=keys, others=others)
        return [tr("Arrows or {keys}: slide", keys=letters), twisting, self.turning()]
