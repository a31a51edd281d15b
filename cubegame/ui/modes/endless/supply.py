"""Keeps the coach making puzzles for the endless run while a screen of it is open."""

from collections.abc import Callable

from cubegame.game.formats.game_file import GameFile
from cubegame.jobs import Job
from cubegame.modes.endless.run import EndlessRun
from cubegame.ui.shell import Screen


class PuzzleSupply:
    """`on_change` is called when a puzzle has been added to the run, or the coach has failed."""

    def __init__(self, screen: Screen, run: EndlessRun, on_change: Callable[[], None]) -> None:
        self._screen, self._run, self._on_change = screen, run, on_change
        self._job: Job[GameFile] | None = None
        self.failed = False

    def refill(self) -> None:
        """Has puzzles made until the run has enough of them ready."""
        self.failed = False
        if not self._job and (job := self._run.order_puzzle()):
            self._job = self._screen.shell.watch(self._screen, job, self._take)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _take(self, job: Job[GameFile]) -> None:
        if job is not self._job:
            return
        self._job, self.failed = None, not job.succeeded
        if job.succeeded:
            self._run.add(job.result)
            self.refill()
        self._on_change()
