"""Keeps the coach making puzzles for the endless run while a screen of it is open."""

from collections.abc import Callable

from cubegame.game.formats.game_file import GameFile
from cubegame.jobs import Job
from cubegame.modes.endless.run import EndlessRun
from cubegame.ui.shell import Screen

_JOB = "next puzzle"


class PuzzleSupply:
    """`on_change` is called when a puzzle has been added to the run, or the coach has failed."""

    def __init__(self, screen: Screen, run: EndlessRun, on_change: Callable[[], None]) -> None:
        self._screen, self._run, self._on_change = screen, run, on_change
        self.failed = False

    def refill(self) -> None:
        """Has puzzles made until the run has enough of them ready."""
        shell, self.failed = self._screen.shell, False
        if not shell.awaited(self._screen, _JOB) and (job := self._run.order_puzzle()):
            shell.watch(self._screen, job, self._take, name=_JOB)

    def stop(self) -> None:
        self._screen.shell.cancel(self._screen, _JOB)

    def _take(self, job: Job[GameFile]) -> None:
        self.failed = not job.succeeded
        if job.succeeded:
            self._run.add(job.result)
            self.refill()
        self._on_change()
