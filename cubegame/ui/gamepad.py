"""Works the shell with a gamepad, through the same commands and the same focus as the keyboard."""

from cubegame.ui.pad.padmap import LAYER_BUTTONS, SHIFT, PadInUse
from cubegame.ui.parts.frames.form import Form
from cubegame.ui.shell import Screen, Shell
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.pad import (
    PadButton,
    PadDown,
    PadEvent,
    PadLean,
    PadRepeat,
    PadUp,
    Push,
)
from cubegame.wording import tr


class Gamepad:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pad = PadInUse("xbox")  # as it is held, also while the keyboard is in use
        self._last: tuple[PadButton | Push, Screen] | None = None  # the last press, and where

    def handle(self, event: PadEvent) -> None:
        self._shell.in_turn(lambda: self._handle(event))

    def _handle(self, event: PadEvent) -> None:
        shell, pad = self._shell, self._pad
        if isinstance(event, PadDown):
            holds = [each for each in (SHIFT, *LAYER_BUTTONS) if each is event.what]
            self._pad = pad._replace(make=event.make, held=(*pad.held, *holds))
            self._last = event.what, shell.top
            shell.use_pad(self._pad)
            self._press(event.what)
        elif isinstance(event, PadRepeat):
            if self._last == (event.what, shell.top) and shell.pad and self._repeats(event.what):
                self._press(event.what)
        elif isinstance(event, PadUp):
            self._hold(pad._replace(held=tuple(each for each in pad.held if each != event.what)))
            if event.what is SHIFT and self._last == (SHIFT, shell.top) and shell.top.played:
                self._last = None
                shell.obey(Command.ADVANCE)
        elif isinstance(event, PadLean):
            self._hold(pad._replace(leans=event.way))
        else:
            self._pad, self._last = PadInUse(pad.make), None
            if shell.pad:
                shell.use_pad(None)
                shell.say(tr("A gamepad was disconnected."))

    def _hold(self, pad: PadInUse) -> None:
        shows = pad.held or self._pad.held  # or a drifting stick would keep the frames coming
        self._pad = pad
        if self._shell.pad and shows:
            self._shell.use_pad(pad)

    def _repeats(self, what: PadButton | Push) -> bool:
        """Undo and redo do, and the focus and cursors. A move never does."""
        top = self._shell.top
        if isinstance(what, PadButton):
            return what is PadButton.X
        return not top.played or (top.tabbed and not (what.right_stick or self._pad.held))

    def _press(self, what: PadButton | Push) -> None:
        shell, top = self._shell, self._shell.top
        off_the_board = top.tabbed and not top.arrows_move_focus
        commands = self._pad.commands(what, top.played, top.is_box or isinstance(top, Form))
        if top.catch_key and what is not PadButton.B:
            return
        if off_the_board and what in (PadButton.B, PadButton.MENU):
            top.release_focus()
        elif what is PadButton.MENU and not top.pad_moves_focus:
            shell.obey()  # whatever any key would stop
            self._go_to_the_buttons(top)
        elif commands or not top.played:
            shell.obey(*commands)
            if off_the_board and what is PadButton.A:
                top.release_focus()
        shell.invalidate()

    def _go_to_the_buttons(self, screen: Screen) -> None:
        if self._shell.top is screen:
            ids = [control.id for control in focus.focusable(self._shell.controls())]
            screen.focused = screen.focused if screen.focused in ids else next(iter(ids), None)
            screen.tabbed = True
