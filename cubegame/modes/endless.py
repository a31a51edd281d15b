"""The endless run: puzzles made for the player's rating, each before it is needed."""

from collections.abc import Callable
from datetime import date

from cubegame.coach.process import STOPPED, Coach
from cubegame.coach.puzzle_maker import make_puzzle, par_range
from cubegame.errors import PlainError
from cubegame.game.game_file import GameFile, read_game_text
from cubegame.game.rating import par_for, ratings
from cubegame.game.results import EndlessResult
from cubegame.game.share_code import code_for
from cubegame.jobs import Job
from cubegame.modes.puzzles import Puzzle, PuzzleSession, puzzle_from
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import random_seed
from cubegame.storage.library import Library

_QUEUE = "endless_queue"  # the codes of the puzzle in play and of the next one
_QUEUED = 2


class EndlessRun:
    def __init__(self, library: Library, coach: Coach, today: Callable[[], date]) -> None:
        self.library, self._coach, self._today = library, coach, today
        self._making: Job[GameFile] | None = None
        self.refresh()

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def current(self) -> Puzzle | None:
        """None until `stock_up` has had one made."""
        return next(iter(self._queue.values()), None)

    def refresh(self) -> None:
        """Takes in what other windows have done."""
        self.results = self.library.results(EndlessResult)
        self.ratings = ratings(self.results.values())
        codes = self.library.recall(_QUEUE, fresh=True) or []
        puzzles = {code: puzzle_from(read_game_text(code)) for code in codes}
        self._queue = {
            code: each for code, each in puzzles.items() if each.fingerprint not in self.results
        }

    def stock_up(self) -> bool:
        """Poll it. True if a puzzle has just become ready. Raises PlainError if the coach died."""
        made = self._making if self._making and self._making.done else None
        if made:
            self._making = None
            if made.error:
                raise PlainError(STOPPED)
            self.refresh()
            self.library.remember(_QUEUE, [*self._queue, code_for(made.result)][:_QUEUED])
            self.refresh()
        if not self._making and len(self._queue) < _QUEUED:
            par = par_for(self.rating, par_range(CUBE))
            self._making = self._coach.ask(make_puzzle, CUBE, par, random_seed())
        return made is not None

    def end(self, puzzle: Puzzle, points: float) -> int:
        """Returns the change of rating, which is none if the puzzle has ended before."""
        self.refresh()
        before, day = self.rating, self._today().isoformat()
        result = EndlessResult(len(self.results) + 1, day, puzzle.par or 0, points)
        self.library.offer(puzzle.fingerprint, result)
        self.refresh()
        return self.rating - before


class EndlessSession(PuzzleSession):
    """A hint is not forgotten by restarting, since only the first solution is rated."""

    def __init__(self, puzzle: Puzzle, run: EndlessRun, restart: bool = False) -> None:
        self._run = run
        self.change = 0  # of the rating
        super().__init__(puzzle, run.library, restart, slot="endless")

    def _restarts_clean(self) -> bool:
        return False

    def _note_solved(self) -> None:
        at_par = self.state.moves <= (self.puzzle.par or 0)
        self.change = self._run.end(self.puzzle, 0 if self.hinted else 1 if at_par else 0.5)
