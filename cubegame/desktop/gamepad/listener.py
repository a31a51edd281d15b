"""The thread that loads SDL and reads the pads, so that no frame waits and no press is missed."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from threading import Event, Thread

from cubegame.ui.toolkit.pad import PadDown, PadEvent, PadRepeat

_POLL_SECONDS = 0.008  # with a pad plugged in; SDL has nothing that a thread could wait on
_SEARCH_SECONDS = 0.5  # with none


class PadListener:
    """Hears every pad that is or will be plugged in. Where SDL does not load, it hears nothing."""

    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` is called, from the thread, whenever there are new events."""
        self._wake = wake
        self._events: deque[PadEvent] = deque()
        self._closing = Event()
        self._thread = Thread(target=self._listen, name="gamepad", daemon=True)
        self._thread.start()

    def events(self, focused: bool) -> list[PadEvent]:
        """All since the last call. A pad has no focus of its own, so presses need the window's."""
        events = [self._events.popleft() for _ in range(len(self._events))]
        return [event for event in events if focused or not isinstance(event, PadDown | PadRepeat)]

    def close(self) -> None:
        self._closing.set()
        self._thread.join(timeout=2)

    def _listen(self) -> None:
        try:
            from cubegame.desktop.gamepad.sdl import Pads

            pads = Pads()
        except (ImportError, OSError):
            return
        with closing(pads):
            while not self._closing.is_set():
                if events := pads.read(time.perf_counter()):
                    self._events.extend(events)
                    self._wake()
                self._closing.wait(_POLL_SECONDS if pads else _SEARCH_SECONDS)
