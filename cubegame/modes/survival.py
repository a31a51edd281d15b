"""Survival as it is played: the run under way, kept after every action, and the player's best."""

import time
from typing import NamedTuple

from cubegame.game.challenge import Aid, Challenge, challenge_from, run_task
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import SurvivalResult
from cubegame.game.scorecard import new_id
from cubegame.game.session import Change, HelpRefused, News, Policy, Session
from cubegame.game.survival import Run, record_of, run_of
from cubegame.modes.challenges import runs_on
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import WINNING_TILE
from cubegame.rules.step import MoveRefused, Refusal
from cubegame.storage.library import Library
from cubegame.wording import tr

_ON_SCREEN = "survival_on_screen"
_LAST_PLAYED = "survival_last_played"


class SurvivalStanding(NamedTuple):
    best: int  # rounds
    under_way: tuple[int, int] | None  # a begun run's round, and its moves left


def run_on_screen(library: Library) -> str | None:
    """The id of the run that the window was showing when it closed."""
    run_id = library.recall(_ON_SCREEN)
    if run_id and run_id not in library.results(SurvivalResult):
        library.refresh()  # a launch reads only the newest results
    return run_id if run_id in _resumable(library) else None


def note_run_on_screen(library: Library, run_id: str | None) -> None:
    if run_id != library.recall(_ON_SCREEN):
        library.remember(_ON_SCREEN, run_id)


def run_under_way(library: Library, seed: int | None = None) -> str | None:
    """The id of the run to go on with: one on that seed, or else one of the player's own.

    An import can bring a second one, which waits until the one played here has ended.
    """
    last = library.recall(_LAST_PLAYED)
    runs = {
        run_id: (run_id == last, result.started)
        for run_id, result in _resumable(library).items()
        if (result.counts if seed is None else result.seed == seed)
    }
    return max(runs, key=runs.__getitem__, default=None)


def latest_ended_run(library: Library, seed: int) -> str | None:
    results = library.results(SurvivalResult)
    return next((each for each in reversed(runs_on(seed, library)) if results[each].finished), None)


def survival_standing(library: Library) -> SurvivalStanding:
    results, run_id = library.results(SurvivalResult), run_under_way(library)
    best, run = record_of(results.values()).best, run_of(results[run_id]) if run_id else None
    begun = run and (run.cleared or run.state.moves)
    return SurvivalStanding(best, (len(run.rounds), run.moves_left) if run and begun else None)


def _resumable(library: Library) -> dict[str, SurvivalResult]:
    results = library.results(SurvivalResult).items()
    return {run_id: each for run_id, each in results if not each.finished and _plays(each)}


def _plays(result: SurvivalResult) -> bool:
    """False for an imported run that somebody has edited."""
    try:
        return not run_of(result).over
    except (MoveRefused, ValueError):
        return False


class SurvivalSession(Session):
    """A run, whose `game` is its present round.

    It takes up `run_id`, or else begins a run. One on a given `seed` cannot set the best, since
    its rounds may be known. Raises GameUnavailable if another window is playing it. Call `leave`
    when done.
    """

    def __init__(
        self, library: Library, run_id: str | None = None, seed: int | None = None
    ) -> None:
        self.id, self._library = run_id or new_id(), library
        library.hold(self.id)
        self.result = library.results(SurvivalResult).get(self.id) or SurvivalResult(
            random_seed() if seed is None else seed, time.time(), counts=seed is None
        )
        self.run: Run = run_of(self.result)
        self.task = run_task(self.result.seed)
        super().__init__(self._round(), Policy(WINNING_TILE, allows_help=False))
        if self.result.counts and not self.finished:
            library.remember(_LAST_PLAYED, self.id)
        self._keep(self.result)

    @property
    def finished(self) -> bool:
        return self.result.finished

    @property
    def begun(self) -> bool:
        return bool(self.run.cleared or self.state.moves)

    @property
    def best_before(self) -> int:
        """The best of the player's other runs."""
        results = self._library.results(SurvivalResult).items()
        return record_of(each for run_id, each in results if run_id != self.id).best

    @property
    def is_best(self) -> bool:
        return self.result.counts and self.run.cleared > self.best_before

    @property
    def smallest_piece(self) -> int:
        """Of this round. Lower tiles are new ones, which are only in the way."""
        return min(filter(None, self.game.timeline.start.tiles))

    @property
    def aid(self) -> Aid:
        first_on_seed = runs_on(self.result.seed, self._library)[0]
        return Aid.NONE if first_on_seed == self.id else Aid.SECOND_TRY

    def as_challenge(self) -> Challenge:
        return challenge_from(self.task, self.run.actions, self.aid)

    def play(self, action: Action) -> Change:
        """After a change with News.GOAL, the session is in the next round."""
        if action.is_move and self.finished:
            raise MoveRefused("this run has ended", cause=Refusal.ATTEMPT_HAS_ENDED)
        step, news = self.run.play(action), News.NONE
        if self.finished:  # the player is only looking round the cube
            return Change([step])
        if step.after.won:
            self.game, news = self._round(), News.GOAL
        elif self.run.over:
            news = News.OVER
        actions = f"{self.result.actions}{action.byte:02x}"
        self._keep(
            self.result._replace(actions=actions, cleared=self.run.cleared, finished=self.run.over)
        )
        return Change([step], news=news)

    def give_up(self) -> None:
        self._keep(self.result._replace(finished=True))

    def catch_up(self) -> bool:
        """Takes over what another window played just before this one began. True if it had."""
        stored = self._library.results(SurvivalResult)[self.id]
        if stored == self.result:
            return False
        self.result, self.run = stored, run_of(stored)
        self.game = self._round()
        return True

    def leave(self) -> None:
        """Lets another window take the run up, with every move that was made here."""
        self._library.let_go(self.id)

    def _round(self) -> KeptGame:
        return KeptGame(self.run.rounds[-1], "set-up")

    def _keep(self, result: SurvivalResult) -> None:
        self.result = result
        self._library.offer(self.id, result)
        self._library.save_now()  # the usual pause would let a kill take a move back

    def _check_help_is_allowed(self) -> None:
        raise HelpRefused(tr("Survival has no undo and no hints."))
