"""The endless run: puzzles made for the player's rating, each before it is needed."""

from collections.abc import Callable
from datetime import date

from cubegame.coach.process import Coach
from cubegame.coach.puzzle_maker import make_puzzle, par_range
from cubegame.game.game_file import GameFile
from cubegame.game.question import Question
from cubegame.game.rating import FIRST_RATING, FULL, HALF, NOTHING, par_for, rating_after
from cubegame.game.results import EndlessResult, FirstTry
from cubegame.game.session import Change, News
from cubegame.game.share_code import code_for
from cubegame.jobs import Job
from cubegame.modes.first_try import (
    IN_PLAY,
    RATED_SLOT,
    first_try_of,
    in_play,
    line_of,
    read_puzzle,
)
from cubegame.modes.puzzles import Puzzle, PuzzleSession
from cubegame.modes.standing import rating_history
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import random_seed
from cubegame.storage.library import Library

_SPARES = "endless_spares"  # the codes of the puzzles that are ready and have not been shown


class EndlessRun:
    """The results so far, the rating that they give, and the puzzles that are ready.

    One is kept ready for each way that the present one can end, so the next suits and is no wait.
    """

    def __init__(self, library: Library, coach: Coach, today: Callable[[], date]) -> None:
        self.library, self._coach, self._today = library, coach, today
        self.results: dict[str, EndlessResult] = {}  # by fingerprint
        self.ratings = [FIRST_RATING]  # before the first puzzle and after each
        self.refresh()

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def par(self) -> int:
        """Of the puzzle to play."""
        return (self.begun and self.begun.par) or _par_for(self.rating)

    @property
    def current(self) -> Puzzle | None:
        """The puzzle to play, or None until one has been made and added."""
        return self.begun or self._spares.get(self.par)

    @property
    def worth(self) -> float:
        """The most that the puzzle to play can still earn."""
        return first_try_of(self.begun, self.library).worth if self.begun else FULL

    def change_for(self, points: float) -> int:
        """What the rating gains if the puzzle to play earns so much."""
        return rating_after(self.rating, len(self.results), self.par, points) - self.rating

    def refresh(self) -> None:
        """Takes in what other windows have done."""
        self.results = self.library.results(EndlessResult)
        self.ratings = rating_history(self.library)
        self.begun = in_play(self.library)  # shown, and not yet rated
        self._spares = {
            each.par: each
            for each in map(read_puzzle, self.library.recall(_SPARES) or [])
            if each != self.begun and each.fingerprint not in self.results
        }

    def order_puzzle(self) -> Job[GameFile] | None:
        """Has the coach make a puzzle to `add`. None if enough are ready."""
        later = [_par_for(self.rating + self.change_for(each)) for each in (NOTHING, FULL, HALF)]
        for par in later if self.begun else [self.par, *later]:
            if par not in self._spares:
                return self._coach.ask(make_puzzle, CUBE, par, random_seed())
        return None

    def add(self, puzzle: GameFile) -> None:
        """Keeps it ready, unless another window has made one of its par meanwhile."""
        self.refresh()
        if puzzle.par not in self._spares:
            spares = [each.as_file() for each in self._spares.values()]
            self.library.remember(_SPARES, [*map(code_for, [*spares, puzzle])])
            self.refresh()

    def begin(self, puzzle: Puzzle) -> None:
        """The player has seen it, so it stays theirs to play until it is rated."""
        self.refresh()
        if not (self.begun or puzzle.fingerprint in self.results):
            self.library.remember(IN_PLAY, [code_for(puzzle.as_file())])
            self.refresh()

    def end(self, puzzle: Puzzle, points: float) -> int | None:
        """Rates the puzzle. Returns the change of rating, or None if it has ended before."""
        self.refresh()
        if puzzle.fingerprint in self.results:
            return None
        if self.begun and self.begun.fingerprint == puzzle.fingerprint:
            self.library.remember(IN_PLAY, None)
        before, day = self.rating, self._today().isoformat()
        result = EndlessResult(len(self.results) + 1, day, puzzle.par or 0, points)
        self.library.offer(puzzle.fingerprint, result)
        self.library.save_now()
        self.refresh()
        return self.rating - before


def _par_for(rating: int) -> int:
    return par_for(rating, par_range(CUBE))


class EndlessSession(PuzzleSession):
    """One puzzle of the run. Its first solution is rated, by all that was tried before it."""

    restart_forgets_hints = False

    def __init__(self, puzzle: Puzzle, run: EndlessRun, restart: bool = False) -> None:
        self._run = run
        self.rating_change: int | None = None  # once this session has had the puzzle rated
        run.begin(puzzle)
        super().__init__(puzzle, run.library, restart, slot=RATED_SLOT)
        self._note_try(HALF if restart and self._first_try.line else FULL)

    @property
    def is_rated(self) -> bool:
        return self.puzzle.fingerprint in self._library.results(EndlessResult)

    @property
    def worth(self) -> float:
        """The most that the puzzle can still earn."""
        if self.hinted:
            return NOTHING
        least_moves = self.state.moves + (not self.reached_goal)
        return min(self._first_try.worth, HALF if least_moves > (self.puzzle.par or 0) else FULL)

    @property
    def earned_star(self) -> bool:
        result = self._run.results.get(self.puzzle.fingerprint)
        return bool(result and result.points == FULL) and super().earned_star

    def ask_for_hint(self) -> tuple[Question, News]:
        self._note_try(FULL if self.finished else NOTHING)
        return super().ask_for_hint()

    def let_copy_out(self) -> None:
        """What is done with a copy outside this window cannot be known."""
        self._note_try(HALF)

    @property
    def _first_try(self) -> FirstTry:
        return first_try_of(self.puzzle, self._library)

    def _changed(self, change: Change) -> Change:
        self._note_try(HALF if change.undone else FULL)
        return super()._changed(change)

    def _note_try(self, worth: float) -> None:
        if not self.is_rated:
            line = line_of(self.puzzle, self.game.timeline.actions)
            self._library.offer(self.puzzle.fingerprint, FirstTry(line, min(worth, self.worth)))
            self._library.save_now()

    def _remember(self, key: str, value: object) -> None:
        """Once the puzzle is rated the slot is the next one's, which another window may be on."""
        if not self.is_rated:
            super()._remember(key, value)

    def _note_solved(self) -> None:
        self.rating_change = self._run.end(self.puzzle, self.worth)
