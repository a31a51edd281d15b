"""The stack of open screens: it hands each event to the top one, and collects their picture."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cubegame.jobs import Answer, Job
from cubegame.modes.free_play import FreePlay
from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.settings.file import SettingsFile
from cubegame.settings.values import Settings
from cubegame.storage.library import Library
from cubegame.ui.focusing import focus_obeyed, focused_control, list_in_use, list_obeyed
from cubegame.ui.host import Host as Host
from cubegame.ui.keymap import AnyCommand, Keymap, spells_something
from cubegame.ui.pad.padmap import PadInUse, Padmap
from cubegame.ui.pad.prompts import draw_badges
from cubegame.ui.picture import BoardPicture, Picture
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import (
    Copied,
    Event,
    KeyPress,
    KeyRepeat,
    PointerDown,
    PointerMove,
    Scroll,
    Typed,
)
from cubegame.ui.toolkit.in_flight import InFlight
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.messages import Messages
from cubegame.ui.toolkit.mouse import Mouse
from cubegame.ui.toolkit.scale import Scale, scale_for
from cubegame.ui.toolkit.shapes import Point, Rect
from cubegame.ui.toolkit.theme import THEMES, Accent, accented
from cubegame.ui.toolkit.tooltip import draw_tooltip
from cubegame.ui.watched_jobs import WatchedJobs
from cubegame.wording import tr

if TYPE_CHECKING:
    from cubegame.ui.navigator import Navigator

_POLL_SECONDS = 0.02  # between looks at the jobs that are running
_REPEATING = {Command.UNDO, Command.REDO}  # while their key is held
_NEVER_IN_FLIGHT = {Command.BACK, Command.PASTE}


Commands = dict[AnyCommand, Callable[[], object]]


class Screen:
    """A whole-window view, or a box over one."""

    is_box = False
    accent: Accent | None = None
    surprises = 0.0  # seconds after it opens in which input is taken to be meant for the last
    focused: Hashable = None  # the id of the control that has the keyboard
    tabbed = False  # the player has put the focus there, so Space presses it too
    arrows_move_focus = False
    catch_key: Callable[[tuple[str, ...]], object] | None = None  # gets the next keys' names

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def played(self) -> Board | None:
        """The board on which the player makes moves here."""
        return None

    @property
    def pad_moves_focus(self) -> bool:
        """Whether a gamepad's directions go from control to control, and not to the board."""
        return self.arrows_move_focus or self.tabbed

    def release_focus(self) -> None:
        """Play has gone on, so Enter should not press what Tab once reached."""
        self.tabbed = False

    def tree(self) -> Node:
        """What it shows now. Making the tree and drawing it change nothing that is saved."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.tree().place(canvas, Rect(0, 0, canvas.width, canvas.height))

    def board_picture(self) -> BoardPicture | None:
        """The board under what a whole-window view last drew."""
        return None

    def attended(self, seconds: float) -> None:
        """This screen has been on top for that much longer, in a window with the focus."""

    def commands(self) -> Commands:
        """What this screen does for each command that it has a use for."""
        return {Command.BACK: self.close, Command.PASTE: self.paste}

    def obey(self, command: AnyCommand) -> bool:
        """False if the screen has no use for it."""
        if does := self.commands().get(command):
            does()
        return does is not None

    def intercept(self, commands: Sequence[AnyCommand]) -> bool:
        """Hears of every key press first, with what it can mean. True ends it here."""
        return False

    def paste(self) -> None:
        self.shell.go.open(pasting=True)

    def handle(self, event: Event) -> None:
        """Gets what the pointer does outside the controls, and the loss of the window's focus."""

    def tick(self) -> None:
        """Time has passed. Only the top screen is told, at least four times a second."""

    def covered(self) -> None:
        """Another screen has opened over this one."""

    def uncovered(self) -> None:
        """This screen is on top again."""

    def closed(self) -> None:
        """This screen has left the stack."""

    def close(self) -> None:
        self.shell.close(self)


class Shell:
    go: "Navigator"

    def __init__(
        self,
        host: Host,
        settings_file: SettingsFile,
        library: Library,
        free_play: FreePlay,
        now: float,
    ) -> None:
        self.host = host
        self.free_play = free_play
        self.library = library
        self.messages = Messages()
        self.screens: list[Screen] = []
        self.size = (1280.0, 800.0)
        self.now = now
        self.quitting = False
        self.stale_at = 0.0  # when the last picture stops being right
        self.pad: PadInUse | None = None  # from a press on it until a key or a click
        self._settings_file = settings_file
        self.keymap = self._make_keymap()
        self._controls: list[Control] = []  # as last drawn
        self._controls_stale = True
        self._canvas: Canvas | None = None
        self._jobs = WatchedJobs()
        self._changes_seen = library.changes
        self.in_flight = InFlight()
        self._mouse = Mouse(self.canvas, self.in_flight)
        self._key_was_command = False  # so its text is not for a field that it has led to
        self._pasting = False
        self._held_input: list[Callable[[], object]] = []  # until the paste has come

    @property
    def settings(self) -> Settings:
        return self._settings_file.values

    @property
    def scale(self) -> Scale:
        return scale_for(*self.size)

    @property
    def pointer(self) -> Point | None:
        return self._mouse.at

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def typing(self) -> bool:
        """Whether a text field had the focus in the last frame."""
        return any(each.edit and each.id == self.top.focused for each in self._controls)

    @property
    def wake_at(self) -> float:
        """When the frame loop has to come round again, even without input."""
        return min(self.stale_at, self.now + _POLL_SECONDS) if self._jobs else self.stale_at

    @property
    def _whole_window_view(self) -> Screen:
        return next(screen for screen in reversed(self.screens) if not screen.is_box)

    def change_settings(self, **fields: Any) -> bool:
        """Applies them at once. False if they could not also be written."""
        written = self._settings_file.change(**fields)
        self.keymap = self._make_keymap()
        return written

    def use_pad(self, pad: PadInUse | None) -> None:
        """Has all prompts show that pad's buttons, or with None the keys."""
        if pad != self.pad:
            self.pad = pad
            self.keymap = self._make_keymap()
            self._mouse.at = None if pad else self.pointer
            self.invalidate()

    def open(self, screen: Screen) -> None:
        if self.screens:
            self.top.covered()
        self.screens.append(screen)
        self.in_flight.clear()
        self.in_flight.expect(self.now, screen.surprises)
        self.messages.hush()
        self._mouse.held = None
        self.invalidate()

    def close(self, screen: Screen) -> None:
        """Closes the screen and all above it."""
        while screen in self.screens:
            closing = self.screens.pop()
            closing.closed()
            self._jobs.cancel_those_of(closing)
        self.in_flight.clear()
        if self.screens:
            self.top.uncovered()
        self._mouse.held = None
        self.invalidate()

    def close_above(self, screen: Screen) -> None:
        if self.top is not screen:
            self.close(self.screens[self.screens.index(screen) + 1])

    def close_all(self) -> None:
        self.quitting = True
        if self.screens:
            self.close(self.screens[0])

    def say(self, remark: str) -> None:
        self.messages.say(remark, self.now)

    def refuse(self, remark: str) -> None:
        """Says why the player's input did nothing."""
        self.messages.say(remark, self.now, is_objection=True)

    def watch(
        self,
        screen: Screen | None,
        job: Job[Answer],
        then: Callable[[Job[Answer]], object] | None = None,
        name: str = "",
    ) -> Job[Answer]:
        """Redraws as the job makes progress, and calls `then` once it has a result or an error.

        The job is cancelled, and `then` never called, when its screen closes or watches another of
        the same name. An error that is no PlainError is logged.
        """
        self._jobs.add(screen, name, job, then)
        return job

    def cancel(self, screen: Screen, name: str) -> None:
        self._jobs.cancel_those_of(screen, name)

    def awaited(self, screen: Screen, name: str) -> Job[Any] | None:
        """The screen's job of that name, until the screen has been told of its end."""
        return self._jobs.named(screen, name)

    def copy(self, text: str, done: str, then: Callable[[bool, str], object]) -> None:
        """Copies the text. `then` gets whether it did, and `done` with what must be added."""

        def tell(job: Job[Copied]) -> None:
            if job.result is Copied.NO:
                then(False, tr("There is no clipboard here."))
            elif job.result is Copied.UNTIL_QUIT:
                then(True, f"{done} {tr('This desktop may forget it when you quit.')}")
            else:
                then(True, done)

        self._when_done(self.host.copy_text(text), tell)

    def paste(self, then: Callable[[str | None], object]) -> None:
        """`then` gets the clipboard's text, or None. Later input waits for that; frames do not."""
        asker, self._pasting = self.top, True

        def take(job: Job[str | None]) -> None:
            held, self._held_input, self._pasting = self._held_input, [], False
            if asker in self.screens:  # a second launch may have closed it
                then(job.result if job.succeeded else None)
            for does in held:
                self.in_turn(does)

        self._when_done(self.host.paste_text(), take)

    def in_turn(self, does: Callable[[], object]) -> None:
        """Acts on the player's input now, or else after the paste that came before it."""
        if self._pasting:
            self._held_input.append(does)
        else:
            does()

    def _when_done(self, job: Job[Answer], then: Callable[[Job[Answer]], object]) -> None:
        if job.done:
            then(job)
        else:
            self.watch(None, job, then)

    def quit(self) -> None:
        self.quitting = True

    def invalidate(self) -> None:
        self._controls_stale, self.stale_at = True, 0.0

    def advance(self, now: float, size: tuple[float, float], focused: bool = True) -> None:
        """Called once for each pass of the frame loop, before its events."""
        if focused:
            self.top.attended(now - self.now)
        self.now = now
        self.free_play.follow_library()
        notices = self._settings_file.take_notices() + self.library.take_notices()
        if notices or size != self.size:
            self.messages.notices += notices
            self.size = size
            self.invalidate()
        if self._jobs.poll() or self.library.changes != self._changes_seen:
            self._changes_seen = self.library.changes
            self.invalidate()
        self.top.tick()

    def controls(self) -> list[Control]:
        """The top screen's controls as they are now, even between two frames."""
        if self._controls_stale:
            self.redraw()
        return self._controls

    def canvas(self) -> Canvas:
        """The frame that those controls are part of."""
        return self._canvas if self._canvas and not self._controls_stale else self.redraw()

    def picture(self) -> Picture:
        canvas = self.redraw()
        self.stale_at = canvas.stale_at
        theme = THEMES[self.settings.theme]
        return Picture(theme, self._whole_window_view.board_picture(), canvas.shapes)

    def handle(self, event: Event) -> None:
        self.in_turn(partial(self._handle, event))

    def _handle(self, event: Event) -> None:
        if isinstance(event, KeyPress | PointerDown):
            self.use_pad(None)
        if isinstance(event, KeyPress | KeyRepeat | Typed):
            self._handle_key(event)
        elif isinstance(event, Scroll) and (scroller := list_in_use(self)):
            scroller.scroll(event.lines)
        elif not self._mouse.handle(event, self.top, self.now) and isinstance(event, PointerMove):
            self.stale_at = 0.0  # the controls stay where they are
            return
        self.invalidate()

    def obey(self, *commands: AnyCommand) -> None:
        """Carries out the first of them that has a use here."""
        top = self.top
        if self._mouse.held is None:
            self._mouse.at = None  # a pointer that merely rests on the board should light nothing
        if Command.QUIT in commands:
            self.quit()
        elif Command.FULLSCREEN in commands:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif not (top.intercept(commands) or self._is_in_flight(commands)):
            if top.tabbed and Command.CONFIRM in commands:
                commands = (Command.CONFIRM, *commands)
            for command in commands:
                if focus_obeyed(self, command) or top.obey(command) or list_obeyed(self, command):
                    break
        self.invalidate()

    def _is_in_flight(self, commands: Sequence[AnyCommand]) -> bool:
        """Turning the cube does no harm. Moves that keep coming keep a question deaf."""
        if not self.in_flight.at(self.now) or _NEVER_IN_FLIGHT.intersection(commands):
            return False
        actions = [command for command in commands if isinstance(command, Action)]
        if actions:
            self.in_flight.expect(self.now, self.top.surprises)
        return not (self.top.played and any(action.kind == "turn" for action in actions))

    def _make_keymap(self) -> Keymap:
        keyboard = self.settings.keys, self.host.key_cap, self.host.on_mac
        if self.pad:
            return Padmap(*keyboard, self.pad.make, lambda: self._whole_window_view.played)
        return Keymap(*keyboard)

    def _handle_key(self, event: KeyPress | KeyRepeat | Typed) -> None:
        control = focused_control(self) if self.top.arrows_move_focus else None
        edit = control.edit if control else None
        if isinstance(event, Typed):
            if edit and not self._key_was_command:
                edit(event)
            self._key_was_command = False
            return
        press = event.press if isinstance(event, KeyRepeat) else event
        commands = self.keymap.commands(press, typing=edit is not None)
        self._key_was_command = bool(commands) and spells_something(press)
        if edit and (editing := self.keymap.edit(press)):
            edit(editing)
        elif isinstance(event, KeyRepeat):
            if _REPEATING.intersection(commands):
                self.obey(*commands)
        elif self.top.catch_key and (held := self.keymap.keys_to_bind(press)):
            self.top.catch_key(held)
        else:
            self.obey(*commands)

    def redraw(self) -> Canvas:
        """Lays the screens out afresh."""
        self.messages.expire(self.now)
        canvas, top = self._draw_screens(), self.top
        ids = [control.id for control in focus.focusable(canvas.controls)]
        if top.arrows_move_focus and ids and top.focused not in ids:
            in_lists = (id for id in ids for each in canvas.scrollers if id in each.row_of)
            top.focused = next(in_lists, ids[0])
            canvas = self._draw_screens()
        hovered, tabbed_to = canvas.hovered, top.focused if top.tabbed else None
        for control in canvas.controls:
            if control.tip and control.id == (hovered or tabbed_to):
                draw_tooltip(canvas, control)
        if self.pad:
            self._draw_badges(canvas, self.pad)
        canvas.redraw_at(self.messages.notice_ends(self.now))
        self._canvas, self._controls, self._controls_stale = canvas, canvas.controls, False
        if (self._mouse.held or self._mouse.over(canvas.controls)) != hovered:
            canvas.keep_animating()  # the controls have changed under a resting pointer
        return canvas

    def _draw_screens(self) -> Canvas:
        """The top whole-window view, and over it the top box; boxes in between stay hidden."""
        theme, view = THEMES[self.settings.theme], self._whole_window_view
        if accent := self.top.accent or view.accent:
            theme = accented(theme, accent)
        canvas = Canvas(theme, *self.size, self.now, self.host.text_width)
        canvas.listening = self.messages.listening
        if self.top.is_box:
            view.draw(canvas)
            canvas.cover()
        canvas.hovered = self._mouse.held or self._mouse.over(self._controls)
        canvas.focused = self.top.focused
        self.top.draw(canvas)
        return canvas

    def _draw_badges(self, canvas: Canvas, pad: PadInUse) -> None:
        top, commands = self.top, self.top.commands()
        if top.tabbed and not top.arrows_move_focus:
            commands.pop(Command.BACK, None)  # it leads back to the board
        confirmed = top.focused if top.pad_moves_focus or top.played else None
        draw_badges(canvas, pad, self.keymap, commands, confirmed)
