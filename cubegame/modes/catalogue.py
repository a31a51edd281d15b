"""The modes. The store, Home, Records and the navigator know them only through this list."""

from cubegame.game.contests.challenge import Aid, Contest
from cubegame.game.formats.file_contents import GameFile
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.modes.daily.task import Daily
from cubegame.modes.endless.task import RatedPuzzle
from cubegame.modes.puzzle.task import Puzzle, puzzle_from
from cubegame.modes.race import Race
from cubegame.modes.survival import Survival
from cubegame.modes.tasks import Task
from cubegame.storage.model import Model

# In the order of their cards. Race takes any challenge that no other mode does.
MODES: tuple[type[Task], ...] = (Daily, Survival, Puzzle, RatedPuzzle, Race)
_MODE_NAMED = {mode.mode: mode for mode in MODES}


def task_for(contest: Contest) -> Task:
    """The task as which a challenge is played."""
    return next(filter(None, (mode.for_contest(contest) for mode in MODES)))


def task_in(file: GameFile) -> Task | None:
    """None for a game, which is played freely."""
    return puzzle_from(file) if file.goal else None


def task_of(card: Scorecard, model: Model) -> Task | None:
    mode = _MODE_NAMED.get(card.mode)
    return mode.of(card, model) if mode else None


def check_attempt(attempt: Attempt) -> None:
    """Raises one of `checks.NONSENSE`. An attempt in a later release's mode is carried unread."""
    Aid(attempt.card.notes.get("aid", 0))
    mode = _MODE_NAMED.get(attempt.card.mode)
    if mode and not mode.makes_sense(attempt):
        raise ValueError("no release writes this attempt")
