"""From a gamepad's buttons to commands, and back to the caps that prompts show."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.board import CUBE, Board
from cubegame.ui.keymap import ARROW_CAPS, AnyCommand, Keymap
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.pad import Make, PadButton, Push, cap_labelled, cap_of

SHIFT = PadButton.LT
LAYER_BUTTONS = PadButton.LB, PadButton.RT, PadButton.RB  # the first, the middle and the last
_Meanings = dict[PadButton, tuple[AnyCommand, ...]]
_IN_PLAY: _Meanings = {
    PadButton.A: (Command.CONFIRM,),
    PadButton.B: (Command.BACK,),
    PadButton.X: (Command.UNDO,),
    PadButton.Y: (Command.HINT,),
    PadButton.VIEW: (Command.HELP,),
}
_BESIDE_PLAY: _Meanings = _IN_PLAY | {
    PadButton.A: (Command.ADVANCE, Command.CONFIRM),
    PadButton.Y: (Command.ERASE,),
    PadButton.LB: (Command.PREVIOUS_TAB, Command.FIRST),
    PadButton.RB: (Command.NEXT_TAB, Command.LAST),
}
_IN_A_BOX: _Meanings = _BESIDE_PLAY | {
    PadButton.LB: (Command.PREVIOUS_TAB, Command.PAGE_BACK),
    PadButton.RB: (Command.NEXT_TAB, Command.PAGE_FORWARD),
    PadButton.LT: (Command.PAGE_BACK,),
    PadButton.RT: (Command.PAGE_FORWARD,),
}
_SHIFTED: _Meanings = {PadButton.X: (Command.REDO,), PadButton.VIEW: (Command.NEW_GAME,)}
_BUTTONS_FOR: dict[AnyCommand, tuple[PadButton, ...]] = {
    **{commands[0]: (button,) for button, commands in _IN_PLAY.items()},
    **{commands[0]: (SHIFT, button) for button, commands in _SHIFTED.items()},
    Command.ADVANCE: (SHIFT,),  # by itself, and only in play
}


class PadInUse(NamedTuple):
    """The pad that the player last touched, and how they hold it."""

    make: Make
    held: tuple[PadButton, ...] = ()  # shoulder buttons and triggers, the latest last
    leans: str = ""  # the way that the left stick is going

    def layer(self, board: Board | None) -> int:
        """The number of the row and column whose button is held, or 0."""
        held = [button for button in self.held if button in LAYER_BUTTONS]
        if not (held and board and board.twists):
            return 0
        return min(LAYER_BUTTONS.index(held[-1]) + 1, board.size)

    def aimed_at(self, board: Board) -> tuple[Action, ...]:
        """The twists that are one push away."""
        layer, ways = self.layer(board), (self.leans,) if self.leans else WAYS
        return tuple(Action("twist", way, layer) for way in ways if layer)

    def commands(
        self, what: PadButton | Push, played: Board | None, in_a_box: bool
    ) -> tuple[AnyCommand, ...]:
        """What the press can mean. `played` is the board that takes moves, if there is one."""
        shifted = SHIFT in self.held and not in_a_box
        if isinstance(what, PadButton):
            meanings = _IN_A_BOX if in_a_box else _IN_PLAY if played else _BESIDE_PLAY
            return (meanings | _SHIFTED if shifted else meanings).get(what, ())
        if not what.right_stick and (layer := self.layer(played)):
            return (Action("twist", what.way, layer),)
        return (Action("turn" if what.right_stick or shifted else "slide", what.way),)


def layer_buttons(board: Board) -> tuple[PadButton, ...]:
    """One for each layer. Pocket has no middle."""
    return LAYER_BUTTONS if board.size == len(LAYER_BUTTONS) else LAYER_BUTTONS[::2]


class Padmap(Keymap):
    """The keymap while a pad is in use: keys mean the same, but prompts name the pad's buttons."""

    def __init__(
        self,
        keys: Mapping[str, str],
        key_cap: Callable[[str], str],
        on_mac: bool,
        make: Make,
        played: Callable[[], Board | None],
    ) -> None:
        super().__init__(keys, key_cap, on_mac)
        self._make, self._played = make, played

    def caps(self, command: AnyCommand) -> list[str]:
        if isinstance(command, Action):
            arrow = cap_labelled(ARROW_CAPS[command.direction])
            if command.layer:
                button = layer_buttons(self._played() or CUBE)[command.layer - 1]
                return [cap_of(button, self._make), arrow]
            return [cap_labelled("stick"), arrow] if command.kind == "turn" else [arrow]
        buttons: Sequence[PadButton] = _BUTTONS_FOR.get(command, ())
        return [cap_of(button, self._make) for button in buttons] or super().caps(command)

    def layer_cap(self, twist: Action) -> str:
        return self.caps(twist)[0]
