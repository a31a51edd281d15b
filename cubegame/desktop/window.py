"""The game's window: its size and scale, its input as plain events, and cheap waiting."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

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
from cubegame.desktop.reader import Reader, take_input
from cubegame.desktop.x11 import X11Watcher
from cubegame.settings.values import SMALLEST_WINDOW
from cubegame.ui.toolkit.events import Event
from cubegame.ui.toolkit.shapes import Rect

Pixels = tuple[int, int]

TITLE = "Cube 2048"
USUAL = 1280, 800

# Seconds between looks at the input while idle.
_POLL = 0.012
_POLL_RARELY = 0.1  # minimised, or where all input ends the sleep anyway
_POLL_AWAKE = 0.001  # the watcher may hear of a key a moment before Panda3D does


def scale_for(size: Pixels, zoom: float) -> float:
    """Pixels per layout unit: the system's zoom, more in a large window, less if it must be."""
    width, height = size
    grown = min(width / USUAL[0], height / USUAL[1])
    return min(max(zoom, grown), width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1])


def starting_size(wanted: Pixels | None, screen: Pixels, zoom: float) -> Pixels:
    width, height = wanted or (round(USUAL[0] * zoom), round(USUAL[1] * zoom))
    if wanted is None and min(screen) > 0:  # leave room for the title bar and the system's panels
        width, height = min(width, screen[0] * 19 // 20), min(height, screen[1] * 7 // 8)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])


class Window:
    """Each frame: take `events()`, draw at `size` and `scale`, then `present()` or `wait()`."""

    def __init__(self, size: Pixels | None = None, fullscreen: bool = False) -> None:
        self._cleanup = ExitStack()
        self.output = open_window(lambda pipe: self._describe(pipe, size))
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
        self._reader = Reader(THIS_SYSTEM, self.output.get_keyboard_map, lambda: False)
        self._events: list[Event] = []

        self.closed = False
        self.minimised = False
        self.fullscreen = False
        self.pixel_size: Pixels = self.output.get_x_size(), self.output.get_y_size()
        self.windowed_size = self.pixel_size  # the size to remember, also during full screen
        self.needs_repaint = True  # resized or uncovered since the last present()
        self.focused = False

        self._watcher: X11Watcher | None = None
        if USES_X11:
            with suppress(OSError):  # without it the game still plays
                self._watcher = X11Watcher(
                    self.output.get_window_handle().get_int_handle(),
                    uses_opengl=self.output.get_pipe().get_interface_name() == "OpenGL",
                )
                self._cleanup.callback(self._watcher.close)
                self._watcher.set_icon(draw_icon())
                self._watcher.set_smallest_size(*SMALLEST_WINDOW)
        self.set_fullscreen(fullscreen)
        self._pump()

    @property
    def scale(self) -> float:
        return scale_for(self.pixel_size, self._zoom)

    @property
    def size(self) -> tuple[float, float]:
        """In layout units; never below 800×600."""
        (width, height), scale = self.pixel_size, self.scale
        return max(width / scale, SMALLEST_WINDOW[0]), max(height / scale, SMALLEST_WINDOW[1])

    @property
    def input_wakes(self) -> bool:
        """Whether every kind of input ends `wait()` by itself, with no polling."""
        return self._watcher is not None and self._watcher.hears_clicks

    def events(self) -> list[Event]:
        """Everything the player did since the last call, in order."""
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
        deadline = time.monotonic() + seconds
        woken = False
        while True:
            self._pump()
            remaining = deadline - time.monotonic()
            if remaining <= 0 or self._needs_attention():
                return
            rarely = self.minimised or self.input_wakes
            step = _POLL_AWAKE if woken else _POLL_RARELY if rarely else _POLL
            if self._watcher:
                woken = self._watcher.sleep(min(step, remaining))
            else:
                time.sleep(min(step, remaining))

    def key_cap(self, key: str) -> str:
        return self._reader.keyboard.cap(key)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen or self.closed:
            return
        self.fullscreen = fullscreen
        # Asking for the screen's own size keeps Panda3D from changing the video mode.
        size = _screen_size(self.output.get_pipe()) if fullscreen else self.windowed_size
        self.output.request_properties(WindowProperties(fullscreen=fullscreen, size=size))
        self._pump()

    def close(self) -> None:
        self.closed = True
        self._cleanup.close()

    def _describe(self, pipe: GraphicsPipe, size: Pixels | None) -> WindowProperties:
        size = starting_size(size, _screen_size(pipe), pipe.get_display_zoom() or 1.0)
        properties = WindowProperties(title=TITLE, size=size, origin=(-2, -2))  # -2 centres it
        if not USES_X11:
            with suppress(OSError):
                folder = self._cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                path = Path(folder, "cubegame.ico")
                path.write_bytes(ico_file(draw_icon()))
                properties.set_icon_filename(Filename.from_os_specific(str(path)))
        return properties

    def _needs_attention(self) -> bool:
        return self.closed or bool(self._events) or (self.needs_repaint and not self.minimised)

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
        uncovered = self._watcher is not None and self._watcher.was_uncovered()
        if not minimised:  # Windows gives a minimised window no size
            self.needs_repaint |= uncovered or self.minimised or size != self.pixel_size
            if size != self.pixel_size:
                self._resized(size)
        batch = take_input(self._device, lost_focus=self.focused and not focused)
        self._events += self._reader.read(batch, Rect(0, 0, *self.pixel_size), self.scale)
        self.minimised, self.focused = minimised, focused

    def _resized(self, size: Pixels) -> None:
        self.pixel_size = size
        if not self.fullscreen:
            self.windowed_size = size
            if self._watcher:  # Panda3D erases this when it leaves full screen
                self._watcher.set_smallest_size(*SMALLEST_WINDOW)


def _screen_size(pipe: GraphicsPipe) -> Pixels:
    return pipe.get_display_width(), pipe.get_display_height()
