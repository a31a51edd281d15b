"""The game's window: its size and scale, its input as plain events, and cheap waiting."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from panda3d.core import (
    EventQueue,
    Filename,
    GraphicsPipe,
    RenderState,
    TransformState,
    WindowProperties,
)

from cubegame.desktop.buttons import THIS_SYSTEM
from cubegame.desktop.display import USES_X11, open_window
from cubegame.desktop.icon import draw_icon, ico_file
from cubegame.desktop.placement import USUAL, Pixels, WindowPlace, fitted
from cubegame.desktop.reader import InputReader, take_input
from cubegame.desktop.systems.chosen import monitors, native_window, origin_for
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink
from cubegame.settings.values import SMALLEST_WINDOW
from cubegame.ui.toolkit.events import Event
from cubegame.ui.toolkit.shapes import Rect

TITLE = "Cube 2048"
_ANYWHERE = WindowPlace()
_SETTLING = 0.5  # seconds in which a window passes through places on its way to the one asked for

# Seconds between looks at the input while idle.
_POLL = 0.012
_POLL_MINIMISED = 0.1
_POLL_RARELY = 0.25  # where all input ends the sleep anyway
_POLL_AWAKE = 0.001  # a second connection may hear of a key a moment before Panda3D does


def scale_for(size: Pixels, zoom: float) -> float:
    """Pixels per layout unit: the system's zoom, more in a large window, less if it must be."""
    width, height = size
    grown = min(width / USUAL[0], height / USUAL[1])
    return min(max(zoom, grown), width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])


class Window:
    """The open window.

    Each frame: take `events()`, draw at `size` and `scale`, then `present()` or `wait()`.
    """

    place: WindowPlace  # to remember, also during full screen

    def __init__(self, place: WindowPlace = _ANYWHERE, fullscreen: bool = False) -> None:
        self._cleanup = ExitStack()
        self.output = open_window(lambda pipe: self._describe(pipe, place))
        self._engine = self.output.get_engine()
        self._cleanup.callback(self._engine.remove_all_windows)  # or Panda3D aborts at exit
        self.output.set_active(False)  # only present() draws
        self.output.disable_clears()  # the painter covers every pixel that it changes
        # Mesa's software renderer copies its one back buffer to X, where a GPU would swap buffers.
        renderer = self.output.get_gsg().get_driver_renderer()
        self.keeps_last_frame = USES_X11 and "llvmpipe" in renderer
        self._zoom = self.output.get_pipe().get_display_zoom() or 1.0
        self._device = self.output.get_input_device(0)
        self._device.enable_pointer_events()
        self._native = native_window(self.output)
        self._cleanup.callback(self._native.close)
        self._reader = InputReader(
            THIS_SYSTEM, self.output.get_keyboard_map, self._native.num_lock_is_on
        )
        self._events: list[Event] = []
        self._wanted = False  # another thread has something for the frame loop

        self.closed = False
        self.minimised = False
        self.fullscreen = False
        self.pixel_size: Pixels = self.output.get_x_size(), self.output.get_y_size()
        self._position = self.place.position  # as last seen
        self.needs_repaint = True  # resized or uncovered since the last present()
        self.focused = False
        self._typing = False

        self._settled_at = time.perf_counter() + _SETTLING
        self._place_outdated = False  # it has moved since `place` was set

        self._native.set_smallest_size(*SMALLEST_WINDOW)
        self._native.allow_input_method(False)
        if place.maximised:
            self._native.maximise()
        self.set_fullscreen(fullscreen)
        self._pump()

    @property
    def scale(self) -> float:
        return scale_for(self.pixel_size, self._zoom)

    @property
    def size(self) -> tuple[float, float]:
        """The size in layout units, never below 800×600."""
        (width, height), scale = self.pixel_size, self.scale
        return max(width / scale, SMALLEST_WINDOW[0]), max(height / scale, SMALLEST_WINDOW[1])

    @property
    def input_wakes(self) -> bool:
        """Whether every kind of input ends `wait()` by itself, with no polling."""
        return self._native.hears_all_input

    def events(self) -> list[Event]:
        """Everything the player did since the last call, in order."""
        self._wanted = False
        self._pump()
        events, self._events = self._events, []
        return events

    def present(self) -> None:
        """Draw every view and show the result."""
        self.needs_repaint = False
        if self.closed:
            return
        self.output.set_active(True)
        self._engine.render_frame()
        self.output.set_active(False)
        # Chores that ShowBase would do; without them memory grows with every frame.
        TransformState.garbage_collect()
        RenderState.garbage_collect()
        self._notice_changes()

    def wait(self, seconds: float) -> None:
        """Sleep, but return as soon as there is input, a need to repaint, or the window closes."""
        deadline = time.perf_counter() + seconds
        woken = False
        while True:
            self._pump()
            remaining = deadline - time.perf_counter()
            if remaining <= 0 or self._needs_attention():
                return
            poll = _POLL_MINIMISED if self.minimised else _POLL
            step = _POLL_AWAKE if woken else _POLL_RARELY if self.input_wakes else poll
            woken = self._native.sleep(min(step, remaining))
            if not woken and step >= remaining:
                return  # the caller looks at the input next

    def wake(self) -> None:
        """Ends `wait()` from any thread. The next `events()` takes that as answered."""
        self._wanted = True
        self._native.wake()

    def link_to_readers(self, handlers: Handlers) -> ReaderLink:
        return self._native.link_to_readers(handlers)

    def key_cap(self, key: str) -> str:
        return self._reader.keyboard.cap(key)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fills the monitor that the window is on, or goes back to the window's place."""
        if fullscreen == self.fullscreen or self.closed:
            return
        self.fullscreen = fullscreen
        self._settled_at = time.perf_counter() + _SETTLING
        self._native.set_fullscreen(fullscreen)
        self._pump()

    def bring_to_front(self) -> None:
        """Panda3D's own `foreground` does not take the keyboard from another program everywhere."""
        if not self.closed:
            self._native.bring_to_front()

    def set_typing(self, typing: bool) -> None:
        """Says whether a text field has the focus. An input method may take keys only then."""
        if typing != self._typing and not self.closed:
            self._typing = typing
            self._native.allow_input_method(typing)

    def before_forced_end(self, save: Callable[[], NoReturn]) -> None:
        """`save` is called, from inside any other call, if the display or the login goes."""
        self._native.before_forced_end(save)

    def close(self) -> None:
        self.closed = True
        self._cleanup.close()

    def _describe(self, pipe: GraphicsPipe, wanted: WindowPlace) -> WindowProperties:
        left, top, *_ = area = fitted(wanted, monitors(pipe), pipe.get_display_zoom() or 1.0)
        self.place = WindowPlace(area[2:], (left, top), wanted.maximised)
        properties = WindowProperties(title=TITLE, size=area[2:], origin=origin_for((left, top)))
        if not USES_X11:
            with suppress(OSError):
                folder = self._cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                path = Path(folder, "cubegame.ico")
                path.write_bytes(ico_file(draw_icon()))
                properties.set_icon_filename(Filename.from_os_specific(str(path)))
        return properties

    def _needs_attention(self) -> bool:
        repaint = self.needs_repaint and not self.minimised
        return self.closed or bool(self._events) or self._wanted or repaint

    def _pump(self) -> None:
        """Collect the system's events. An inactive window draws nothing, so this is cheap."""
        if not self.closed:
            self._engine.render_frame()
            self._notice_changes()

    def _notice_changes(self) -> None:
        EventQueue.get_global_event_queue().clear()  # nobody else empties it
        properties = self.output.get_properties()
        if not properties.get_open():
            self.closed = True
            return
        size = max(properties.get_x_size(), 1), max(properties.get_y_size(), 1)
        minimised, focused = properties.get_minimized(), properties.get_foreground()
        uncovered = self._native.was_uncovered()
        if not minimised:  # Windows gives a minimised window no size
            self.needs_repaint |= uncovered or self.minimised or size != self.pixel_size
            self._follow(size, (properties.get_x_origin(), properties.get_y_origin()))
        batch = take_input(self._device, lost_focus=self.focused and not focused)
        self._events += self._reader.read(batch, Rect(0, 0, *self.pixel_size), self.scale)
        self.minimised, self.focused = minimised, focused

    def _follow(self, size: Pixels, position: Pixels) -> None:
        """Takes note of a resize, or of a move, which may be to a monitor with another zoom."""
        zoom = self._native.zoom() or self._zoom
        self.needs_repaint |= zoom != self._zoom
        self._zoom = zoom
        self._place_outdated |= (size, position) != (self.pixel_size, self._position)
        self.pixel_size, self._position = size, position
        if self._place_outdated and not self.fullscreen and time.perf_counter() >= self._settled_at:
            self._place_outdated = False
            maximised, position = self._native.is_maximised(), self._native.position() or position
            self.place = (
                self.place._replace(maximised=True) if maximised else WindowPlace(size, position)
            )
