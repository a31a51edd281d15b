"""Wiring and the frame loop."""

import gc
import os
import signal
import sys
import time
from collections import deque
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import TYPE_CHECKING, NoReturn, Self

from cubegame.coach.process import Coach
from cubegame.desktop.clipboard import copy_text, paste_text
from cubegame.desktop.placement import WindowPlace
from cubegame.desktop.sound import Speaker
from cubegame.desktop.window import Window
from cubegame.errors import PlainError
from cubegame.jobs import Job, in_thread
from cubegame.languages import switch_language
from cubegame.modes.launch import Launch, unpacked_launch
from cubegame.render.fonts import can_draw, text_width
from cubegame.render.painter import Painter
from cubegame.settings.file import SettingsFile
from cubegame.storage.crash_reports import leave_notice, report_error, take_notices_left
from cubegame.storage.folders import data_folder, settings_path
from cubegame.storage.graphics_trouble import note_graphics_trouble
from cubegame.storage.library import Library
from cubegame.storage.one_window import Inbox, WindowLock
from cubegame.ui.host import Host
from cubegame.ui.navigator import prepare_screens, start_shell
from cubegame.ui.picture import Picture
from cubegame.ui.shell import Shell
from cubegame.wording import marked, tr

if TYPE_CHECKING:
    from cubegame.desktop.gamepad.listener import PadListener
    from cubegame.desktop.screen_reader import ScreenReader
    from cubegame.ui.gamepad import Gamepad

_LONGEST_NAP = 0.25  # seconds; notices from the store are picked up this often
_SHORTEST_FRAME = 1 / 240  # where nothing waits for the screen's refresh
_JOB_NAP = 1 / 30  # while a launch that was handed over is being read
_SAVED, _UNSAVED = marked("Your game is saved."), marked("Your latest play could not be saved.")


class App:
    """The running game: its window, its screens and its store."""

    def __init__(self, launch: Launch, size: tuple[int, int] | None = None) -> None:
        settings_file = SettingsFile(settings_path())
        settings = settings_file.values
        maximised = settings.window_maximised and not size
        place = WindowPlace(size or settings.window_size, settings.window_position, maximised)
        with ExitStack() as parts, ExitStack() as savers:
            self.window = Window(place, settings.fullscreen and not size)
            parts.callback(self.window.close)
            self._speaker = Speaker()
            parts.callback(self._speaker.close)
            self._painter = Painter(self.window)
            no_letters = switch_language(settings.language, can_draw)
            settings_file.reword_notices()
            library = savers.enter_context(Library(data_folder()))
            coach = Coach()
            savers.callback(coach.close)
            host = Host(
                text_width,
                self.window.key_cap,
                self._speaker.play,
                coach,
                copy_text,
                paste_text,
                can_draw,
            )
            self.shell = start_shell(host, settings_file, library, launch, time.perf_counter())
            self._parts, self._savers = parts.pop_all(), savers.pop_all()
        self.shell.messages.notices += filter(None, [no_letters])
        if settings.fullscreen and size:
            self.shell.change_settings(fullscreen=False)
        self.shell.advance(time.perf_counter(), self.window.size)
        self._shown: tuple[Picture, str] | None = None
        self._screen_reader: ScreenReader | None = None
        self._pads: tuple[PadListener, Gamepad] | None = None
        self._inbox: Inbox | None = None
        self._arriving: deque[Job[Launch]] = deque()  # later launches, in their order
        self._first_place = self.window.place
        self.preparing: Job[None] | None = None  # see `prepare_when_read`

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._parts:
            self.save_all()

    def save_all(self) -> None:
        """Closes the screens and the store, and saves the settings. It needs no display."""
        with self._savers:
            self.shell.close_all()
            if (place := self.window.place) != self._first_place:
                self.shell.change_settings(
                    window_size=place.size,
                    window_position=place.position,
                    window_maximised=place.maximised,
                )

    def answer_launches(self, lock: WindowLock) -> None:
        """From now on, this is the window that later launches and imports find."""
        self._inbox = self._savers.enter_context(closing(Inbox(lock, self.window.wake)))

    def run(self) -> None:
        self.frame()
        self._after_first_frame()
        while not (self.window.closed or self.shell.quitting):
            began = time.perf_counter()
            self.frame()
            self.prepare_when_read()
            now = time.perf_counter()
            due = now + _LONGEST_NAP if self.window.minimised else self.shell.wake_at
            if self._screen_reader:
                due = min(due, self._screen_reader.wake_at)
            if self._arriving:
                due = min(due, now + _JOB_NAP)
            nap = min(max(due, began + _SHORTEST_FRAME) - now, _LONGEST_NAP)
            if nap > 0 and not self.shell.quitting:
                self.window.wait(nap)

    def _after_first_frame(self) -> None:
        """Imports and starts what the first picture does not need. `_parts` closes it again."""
        from cubegame.desktop.gamepad.listener import PadListener
        from cubegame.ui.gamepad import Gamepad

        if not self.window.closed:
            with suppress(ImportError):  # AccessKit's library does not load everywhere: Wine 8
                from cubegame.desktop.screen_reader import ScreenReader

                self._screen_reader = self._parts.enter_context(
                    closing(ScreenReader(self.window, self.shell))
                )
            listener = self._parts.enter_context(closing(PadListener(self.window.wake)))
            self._pads = listener, Gamepad(self.shell)
        gc.freeze()  # or a collection would stall a frame to look through all that was imported
        gc.enable()  # cli/window.py has paused it

    def prepare_when_read(self) -> None:
        """Starts to prepare the other screens, once the whole store is in memory."""

        def prepare() -> None:
            prepare_screens(self.shell)
            gc.freeze()  # years of scorecards would stall a collection as the imports would

        if not self.preparing and self.shell.library.is_complete:
            self.preparing = in_thread(prepare)

    def frame(self, now: float | None = None) -> bool:
        """Handles all waiting input, then draws if the picture has changed. True if it drew.

        A recording passes `now`, to get evenly spaced frames.
        """
        window, shell = self.window, self.shell
        events = window.events()
        shell.advance(now or time.perf_counter(), window.size, window.focused)
        for event in events:
            shell.handle(event)
        if self._inbox and not (window.closed or shell.quitting):
            self._take_requests(self._inbox)
        if self._pads:
            listener, gamepad = self._pads
            for pad_event in listener.events(window.focused):
                gamepad.handle(pad_event)
        if self._screen_reader:
            self._screen_reader.listen()
        drew = not (window.closed or window.minimised) and self._draw()
        if self._screen_reader:
            self._screen_reader.tell()
        self._follow_settings()
        window.set_typing(shell.typing)
        return drew

    def _take_requests(self, inbox: Inbox) -> None:
        for request in inbox.take():
            if request is None:
                self.shell.library.read_again()
            else:
                self.window.bring_to_front()
                self._arriving.append(in_thread(unpacked_launch, request))
        while self._arriving and self._arriving[0].done:
            self._open_launch(self._arriving.popleft())

    def _open_launch(self, reading: Job[Launch]) -> None:
        shell = self.shell
        if reading.error:
            shell.messages.notices.append(
                tr("This window cannot read what another version sent it. Quit, and try again.")
            )
        elif reading.result != Launch():
            shell.go.hand_over(reading.result)
        shell.invalidate()

    def _draw(self) -> bool:
        window, shell = self.window, self.shell
        if shell.now < shell.stale_at and not window.needs_repaint:
            return False
        picture = shell.picture()
        if (picture, shell.settings.graphics) == self._shown and not window.needs_repaint:
            return False
        at_start, failed_before = self._shown is None, len(self._painter.failed)
        self._shown = picture, shell.settings.graphics
        self._painter.paint(picture, shell.settings.graphics)
        if len(self._painter.failed) > failed_before:
            self._tell_of_simpler_graphics(at_start)
        return True

    def _tell_of_simpler_graphics(self, at_start: bool) -> None:
        """Tells of a step down in quality, unless an earlier start has told of the same."""
        driver = self.window.output.get_gsg()
        facts = driver.get_driver_renderer(), driver.get_driver_version(), *self._painter.failed
        if note_graphics_trouble(data_folder(), "\n".join(sorted(facts))) or not at_start:
            self.shell.messages.notices.append(
                tr("Your graphics driver could not draw everything, so the game looks plainer.")
            )
            self.shell.invalidate()

    def _follow_settings(self) -> None:
        settings = self.shell.settings
        self._speaker.set_volume(0 if settings.muted else settings.volume)
        self.window.set_fullscreen(settings.fullscreen)


def run(launch: Launch, size: tuple[int, int] | None, lock: WindowLock) -> None:
    """Plays until the window closes.

    Raises PlainError if the game could not start, broke, or left something unsaved.
    """
    app = None
    try:
        with App(launch, size) as app:
            _quit_on_signals(app.shell)
            app.window.before_forced_end(partial(_end_at_once, app))
            app.shell.messages.notices += take_notices_left(data_folder())
            app.answer_launches(lock)
            app.run()
    except PlainError:
        raise
    except Exception as error:
        saved = not (app and app.shell.library.failing)
        raise PlainError(_report_crash(error, saved)) from error
    if app.shell.library.failing:
        raise PlainError(_report_unsaved())


def _end_at_once(app: App) -> NoReturn:
    """Saves and exits. Python's own exit would have Panda3D close a lost window, and abort."""
    status = 1
    try:
        app.save_all()
        if app.shell.library.failing:
            print(f"cubegame: {_report_unsaved()}", file=sys.stderr, flush=True)
        else:
            status = 0
    finally:
        os._exit(status)


def _quit_on_signals(shell: Shell) -> None:
    """Ctrl+C, Ctrl+Break, a logout or a closed terminal ends the game as Quit does."""
    for name in ("SIGINT", "SIGBREAK", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: shell.quit())


def _report_crash(error: Exception, saved: bool) -> str:
    """Logs the error, leaves a notice for the next start, and returns what to say now."""
    outcome = _SAVED if saved else _UNSAVED
    details = report_error(data_folder(), error)
    later = tr("Last time, Cube 2048 stopped on an unexpected error.")
    leave_notice(data_folder(), f"{later} {tr(outcome)} {details}")  # there may be no terminal
    return f"Cube 2048 stopped on an unexpected error. {outcome} {details}"


def _report_unsaved() -> str:
    """Leaves a notice for the next start, and returns what to say now."""
    later = tr("Last time, Cube 2048 closed while saving was failing.")
    leave_notice(data_folder(), f"{later} {tr(_UNSAVED)}")
    return f"Cube 2048 closed while saving was failing. {_UNSAVED}"
