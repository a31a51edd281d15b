"""Wiring and the frame loop."""

import gc
import os
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from typing import NoReturn, Self

from cubegame.coach.process import Coach
from cubegame.desktop.clipboard import copy_text, paste_text
from cubegame.desktop.placement import Place
from cubegame.desktop.sound import Speaker
from cubegame.desktop.window import Window
from cubegame.errors import PlainError
from cubegame.modes.launch import Launch
from cubegame.render.fonts import text_width
from cubegame.render.painter import Painter
from cubegame.settings.file import SettingsFile
from cubegame.storage.crash_reports import leave_notice, report_error, take_notices_left
from cubegame.storage.folders import data_folder, settings_path
from cubegame.storage.library import Library
from cubegame.ui.navigator import start_shell
from cubegame.ui.picture import Picture
from cubegame.ui.shell import Host, Shell

_LONGEST_NAP = 0.25  # seconds; notices from the store are picked up this often
_SHORTEST_FRAME = 1 / 240  # where nothing waits for the screen's refresh
_UNSAVED = "Your latest play could not be saved."
_CLOSED_UNSAVED = f"Cube 2048 closed while saving was failing. {_UNSAVED}"


class App:
    def __init__(self, launch: Launch, size: tuple[int, int] | None = None) -> None:
        settings_file = SettingsFile(settings_path())
        settings = settings_file.values
        maximised = settings.window_maximised and not size
        place = Place(size or settings.window_size, settings.window_position, maximised)
        with ExitStack() as parts, ExitStack() as keepers:
            self.window = Window(place, settings.fullscreen and not size)
            parts.callback(self.window.close)
            self._speaker = Speaker()
            parts.callback(self._speaker.close)
            self._painter = Painter(self.window)
            library = keepers.enter_context(Library(data_folder()))
            coach = Coach()
            keepers.callback(coach.close)
            host = Host(
                text_width, self.window.key_cap, self._speaker.play, coach, copy_text, paste_text
            )
            self.shell = start_shell(host, settings_file, library, launch, time.perf_counter())
            self._parts, self._keepers = parts.pop_all(), keepers.pop_all()
        if settings.fullscreen and size:
            self.shell.change_settings(fullscreen=False)
        self.shell.advance(time.perf_counter(), self.window.size)
        self._shown: tuple[Picture, str] | None = None
        self._first_place = self.window.place

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._parts:
            self.put_away()

    def put_away(self) -> None:
        """Saves everything. It needs no display."""
        with self._keepers:
            self.shell.close_all()
            if (place := self.window.place) != self._first_place:
                self.shell.change_settings(
                    window_size=place.size,
                    window_position=place.position,
                    window_maximised=place.maximised,
                )

    def run(self) -> None:
        while not (self.window.closed or self.shell.quitting):
            began = time.perf_counter()
            self.frame()
            now = time.perf_counter()
            due = now + _LONGEST_NAP if self.window.minimised else self.shell.stale_at
            nap = min(max(due, began + _SHORTEST_FRAME) - now, _LONGEST_NAP)
            if nap > 0 and not self.shell.quitting:
                self.window.wait(nap)

    def frame(self, now: float | None = None) -> bool:
        """Handles all waiting input, then draws if the picture has changed. True if it drew.

        A recording passes `now`, to get evenly spaced frames.
        """
        window, shell = self.window, self.shell
        events = window.events()
        shell.advance(now or time.perf_counter(), window.size, window.focused)
        for event in events:
            shell.handle(event)
        drew = not (window.closed or window.minimised) and self._draw()
        self._follow_settings()
        return drew

    def _draw(self) -> bool:
        window, shell = self.window, self.shell
        if shell.now < shell.stale_at and not window.needs_repaint:
            return False
        picture = shell.picture()
        if (picture, shell.settings.graphics) == self._shown and not window.needs_repaint:
            return False
        self._shown = picture, shell.settings.graphics
        self._painter.paint(picture, shell.settings.graphics)
        return True

    def _follow_settings(self) -> None:
        settings = self.shell.settings
        self._speaker.set_volume(0 if settings.muted else settings.volume)
        self.window.set_fullscreen(settings.fullscreen)


def run(launch: Launch, size: tuple[int, int] | None) -> None:
    """Raises PlainError if the game could not start, broke, or left something unsaved."""
    app = None
    try:
        with App(launch, size) as app:
            _quit_on_signals(app.shell)
            app.window.before_forced_end(partial(_end_at_once, app))
            app.shell.messages.notices += take_notices_left(data_folder())
            gc.freeze()  # or a collection would stall a frame to look through all that was imported
            app.run()
    except PlainError:
        raise
    except Exception as error:
        outcome = _UNSAVED if app and app.shell.library.failing else "Your game is saved."
        details = report_error(data_folder(), error)
        _end_badly(f"Cube 2048 stopped on an unexpected error. {outcome} {details}")
    if app.shell.library.failing:
        _end_badly(_CLOSED_UNSAVED)


def _end_at_once(app: App) -> NoReturn:
    """Python's own exit would have Panda3D close a window that is gone, and abort."""
    status = 1
    try:
        app.put_away()
        if app.shell.library.failing:
            leave_notice(data_folder(), f"Last time, {_CLOSED_UNSAVED}")
            print(f"cubegame: {_CLOSED_UNSAVED}", file=sys.stderr, flush=True)
        else:
            status = 0
    finally:
        os._exit(status)


def _quit_on_signals(shell: Shell) -> None:
    """Ctrl+C, Ctrl+Break, a logout or a closed terminal ends the game as Quit does."""
    for name in ("SIGINT", "SIGBREAK", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: shell.quit())


def _end_badly(words: str) -> NoReturn:
    leave_notice(data_folder(), f"Last time, {words}")  # there may be no terminal to read now
    raise PlainError(words)
