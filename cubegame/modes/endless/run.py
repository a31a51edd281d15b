"""The endless run: puzzles made for the player's rating, each before it is needed."""

from cubegame.coach.process import Coach
from cubegame.coach.puzzle_maker import make_endless_puzzle, par_range
from cubegame.game.formats.game_file import GameFile
from cubegame.game.formats.share_code import code_for
from cubegame.jobs import Job
from cubegame.modes.endless.rating import FULL, HALF, NOTHING, par_for, rating_after
from cubegame.modes.endless.task import RatedPuzzle, in_play, rating_history, read_puzzle
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import random_seed
from cubegame.storage.library import Library

_SPARES = "endless_spares"  # the codes of the puzzles that are ready and have not been shown


class EndlessRun:
    """The rating, and the puzzles that are ready.

    One is kept ready for each way that the present one can end, so the next suits and is no wait.
    """

    def __init__(self, library: Library, coach: Coach, edge_merges: bool) -> None:
        self._library, self._coach, self._edge_merges = library, coach, edge_merges

    @property
    def ratings(self) -> list[int]:
        return rating_history(self._library)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def begun(self) -> RatedPuzzle | None:
        return in_play(self._library)

    @property
    def par(self) -> int:
        """Of the puzzle to play."""
        return (self.begun and self.begun.par) or _par_for(self.rating)

    @property
    def current(self) -> RatedPuzzle | None:
        """The puzzle to play, or None until one has been made and added."""
        return self.begun or self._spares().get(self.par)

    @property
    def worth(self) -> float:
        """The most that the puzzle to play can still earn."""
        return self.begun.worth(self._library) if self.begun else FULL

    def change_for(self, points: float) -> int:
        """What the rating gains if the puzzle to play earns so much."""
        return rating_after(self.rating, len(self.ratings) - 1, self.par, points) - self.rating

    def order_puzzle(self) -> Job[GameFile] | None:
        """Has the coach make a puzzle to `add`. None if enough are ready."""
        later = [_par_for(self.rating + self.change_for(each)) for each in (NOTHING, FULL, HALF)]
        for par in later if self.begun else [self.par, *later]:
            if par not in self._spares():
                return self._coach.ask(make_endless_puzzle, par, random_seed(), self._edge_merges)
        return None

    def add(self, puzzle: GameFile) -> None:
        spares = [each.as_file() for each in self._spares().values()]
        self._library.remember(_SPARES, [*map(code_for, [*spares, puzzle])])

    def _spares(self) -> dict[int | None, RatedPuzzle]:
        """By par. Those that were made for the other edge rule are passed over."""
        puzzles = map(read_puzzle, self._library.recall(_SPARES) or [])
        suited = (each for each in puzzles if each.start.edge_merges == self._edge_merges)
        return {each.par: each for each in suited if not each.attempts(self._library)}


def _par_for(rating: int) -> int:
    return par_for(rating, par_range(CUBE))
