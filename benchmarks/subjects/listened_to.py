"""The real App with and without its link to screen readers: processor seconds, as JSON."""

import json
import threading
import time
from statistics import median

from benchmarks.subjects.scripts import press
from cubegame.app import App
from cubegame.desktop.screen_reader import ScreenReader
from cubegame.modes.launch import Launch
from cubegame.rules.board import CUBE

_IDLE_SECONDS, _TWISTS, _FRAMES_A_TWIST = 8, 120, 6


def _idle(app: App) -> float:
    """As a share of one core, with all threads counted."""

    def rest(seconds: float) -> None:
        threading.Timer(seconds, app.shell.quit).start()
        app.run()
        app.shell.quitting = False

    rest(1)
    began = time.process_time()
    rest(_IDLE_SECONDS)
    return (time.process_time() - began) / _IDLE_SECONDS


def _frames(app: App, reader: ScreenReader) -> list[float]:
    """The main thread's median for a twist's frames, without the link and with it by turns."""
    seconds: tuple[list[float], list[float]] = [], []
    listening, now = app.shell.messages.listening, time.perf_counter()
    for number in range(_TWISTS):
        linked = number % 2
        app._screen_reader = reader if linked else None
        app.shell.messages.listening = listening and bool(linked)
        press(app, CUBE.twists[number // 2 % len(CUBE.twists)])
        began = time.thread_time()
        for _ in range(_FRAMES_A_TWIST):
            now += 1 / 30
            app.frame(now)
        seconds[linked].append((time.thread_time() - began) / _FRAMES_A_TWIST)
    return [median(each) for each in seconds]


def main() -> None:
    with App(Launch(), (1280, 800)) as app:
        app.shell.close_above(app.shell.screens[0])
        setattr(app, "_after_first_frame", lambda: None)  # noqa: B010 (as mypy would refuse it)
        alone = _idle(app)
        app._screen_reader = reader = ScreenReader(app.window, app.shell)
        idle = alone, _idle(app)
        heard = app.shell.messages.listening
        print(json.dumps({"idle": idle, "heard": heard, "frames": _frames(app, reader)}))
        reader.close()


if __name__ == "__main__":
    main()
