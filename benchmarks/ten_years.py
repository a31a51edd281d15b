"""How long Home and the screens of results take to open with ten years of results, and with a week.

Run it as `python -m benchmarks.ten_years`. Each figure is the processor time from the request to
the first picture, the median of several launches, without a window.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cubegame.coach.process import Coach
from cubegame.game.results import DailyResult, EndlessResult, FirstTry
from cubegame.game.share_code import code_for
from cubegame.modes.launch import Launch
from cubegame.modes.puzzles import all_puzzles, chapters
from cubegame.render.fonts import text_width
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library
from cubegame.ui.host import Host
from cubegame.ui.navigator import start_shell
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.events import Copied

WEEK, TEN_YEARS = 7, 3653  # days
PUZZLES_A_DAY = 5
LAUNCHES = 5
TODAY = date(2036, 3, 14)


def _fill(home: Path, days: int) -> None:
    with Library(home) as library:
        for past in range(days):
            day = (TODAY - timedelta(days - past)).isoformat()
            library.offer(day, DailyResult(day, "scramble", True, 40, 35))
            for number in range(past * PUZZLES_A_DAY, (past + 1) * PUZZLES_A_DAY):
                library.offer(f"{number:016x}", EndlessResult(number + 1, day, 4, number % 3 / 2))
                library.offer(f"{number:016x}", FirstTry(f"{number:032x}"))
        ready = [replace(each.as_file(), par=par) for par, each in enumerate(all_puzzles()[:9])]
        library.remember("endless_queue", [code_for(ready[1])])
        library.remember("endless_spares", [*map(code_for, ready[2:])])


def _press(shell: Shell, id: str) -> None:
    press = next(control.press for control in shell.controls() if control.id == id)
    assert press
    press()


STEPS: dict[str, Callable[[Shell], None]] = {
    "Home": lambda shell: shell.go.home(),
    "Puzzles": lambda shell: shell.go.puzzles(),
    "Calendar": lambda shell: shell.go.calendar(),
    "Today's daily": lambda shell: _press(shell, "play"),
    "Endless puzzles": lambda shell: shell.go.endless(),
    "An endless puzzle": lambda shell: _press(shell, "play"),
    "Rating it": lambda shell: _press(shell, "skip"),
}


def _seconds(days: int) -> list[float]:
    coach = Coach()
    coach.close()  # only the frame loop's own work is measured
    host = Host(text_width, str.upper, lambda *_: None, coach, lambda _: Copied.NO, str, bool)
    host = host._replace(today=lambda: TODAY)
    with TemporaryDirectory() as folder:
        _fill(home := Path(folder), days)
        with Library(home) as library:
            library.flush()
            shell = start_shell(host, SettingsFile(home / "none"), library, Launch(seed=1), 0)
            shell.picture()
            chapters.cache_clear()
            seconds = []
            for step in STEPS.values():
                start = time.thread_time()
                step(shell)
                shell.picture()
                seconds.append(time.thread_time() - start)
            shell.close_all()
    return seconds


def main() -> None:
    week, decade = (
        map(median, zip(*(_seconds(days) for _ in range(LAUNCHES)), strict=True))
        for days in (WEEK, TEN_YEARS)
    )
    for name, short, long in zip(STEPS, week, decade, strict=True):
        print(f"{name:18} {long * 1000:5.1f} ms, {long / short:4.1f} × a week's {short * 1000:.1f}")


if __name__ == "__main__":
    main()
