"""The endless run: puzzles made for the player's rating, each before it is needed."""

from collections.abc import Callable
from datetime import date

from cubegame.coach.process import Coach
from cubegame.coach.puzzle_maker import make_puzzle, par_range
from cubegame.game.game_file import GameFile, read_game_text
from cubegame.game.rating import FIRST_RATING, par_for, ratings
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
    """The results so far, the rating that they give, and the puzzles that are ready."""

    def __init__(self, library: Library, coach: Coach, today: Callable[[], date]) -> None:
        self.library, self._coach, self._today = library, coach, today
        self.results: dict[str, EndlessResult] = {}  # by fingerprint
        self.ratings = [FIRST_RATING]  # before the first puzzle and after each
        self.refresh()

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def current(self) -> Puzzle | None:
        """The puzzle to play, or None until one has been made and added."""
        return next(iter(self._queue.values()), None)

    def refresh(self) -> None:
        """Takes in what other windows have done."""
        results = self.library.results(EndlessResult)
        if results is not self.results:
            self.results, self.ratings = results, ratings(results.values())
        codes = self.library.recall(_QUEUE) or []
        puzzles = {code: puzzle_from(read_game_text(code)) for code in codes}
        self._queue = {
            code: each for code, each in puzzles.items() if each.fingerprint not in self.results
        }

    def order_puzzle(self) -> Job[GameFile] | None:
        """Has the coach make a puzzle to `add`. None if enough are ready."""
        if len(self._queue) >= _QUEUED:
            return None
        par = par_for(self.rating, par_range(CUBE))
        return self._coach.ask(make_puzzle, CUBE, par, random_seed())

    def add(self, puzzle: GameFile) -> None:
        """Queues it, unless another window has filled the queue meanwhile."""
        self.refresh()
        self.library.remember(_QUEUE, [*self._queue, code_for(puzzle)][:_QUEUED])
        self.refresh()

    def end(self, puzzle: Puzzle, points: float) -> int:
        """Rates the puzzle. Returns the change of rating, which is 0 if it has ended before."""
        self.refresh()
        before, day = self.rating, self._today().isoformat()
        result = EndlessResult(len(self.results) + 1, day, puzzle.par or 0, points)
        self.library.offer(puzzle.fingerprint, result)
        self.refresh()
        return self.rating - before


class EndlessSession(PuzzleSession):
    """One puzzle of the run. Only its first solution is rated, so a restart forgets no hint."""

    restart_forgets_hints = False

    def __init__(self, puzzle: Puzzle, run: EndlessRun, restart: bool = False) -> None:
        self._run = run
        self.rating_change = 0
        super().__init__(puzzle, run.library, restart, slot="endless")

    def _remember(self, key: str, value: object) -> None:
        """Once the puzzle is rated the slot is the next one's, which another window may be on."""
        self._run.refresh()
        if self.puzzle.fingerprint not in self._run.results:
            super()._remember(key, value)

    def _note_solved(self) -> None:
        at_par = self.state.moves <= (self.puzzle.par or 0)
        self.rating_change = self._run.end(self.puzzle, 0 if self.hinted else 1 if at_par else 0.5)
