"""Survival as a mode: a run on a seed is its task. The rules are in `game/contests/survival.py`."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cubegame.game.contests.challenge import Contest, ContestKind, run_contest
from cubegame.game.contests.survival import Run
from cubegame.game.keeping.attempt import Attempt, in_progress
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.session import Change, HelpRefused, News, Policy
from cubegame.game.timeline import Recording
from cubegame.modes.tasks import AttemptSession, Report, Task, Today
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import MAX_SEED, random_seed
from cubegame.rules.state import WINNING_TILE
from cubegame.rules.step import Step
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import tr, trn


class SurvivalRecord(NamedTuple):
    """Of the player's own runs that have ended."""

    runs: int
    best: int  # the most rounds cleared


@dataclass(frozen=True)
class Survival(Task):
    seed: int
    known: bool = False  # it was sent, so its rounds may be known and it sets no best

    mode = "survival"
    has_cards = True

    @property
    def name(self) -> str:
        return str(self.seed)

    @cached_property
    def contest(self) -> Contest:
        return run_contest(self.seed)

    @property
    def policy(self) -> Policy:
        return Policy(WINNING_TILE, allows_help=False)

    def notes(self) -> dict[str, Any]:
        return {"known": True} if self.known else {}

    def ending(self, ended: list[Attempt]) -> Attempt | None:
        return max(ended, key=lambda each: (each.card.result or 0, each.card.started), default=None)

    def session(self, library: Library, attempt: Attempt | None, today: Today) -> "SurvivalSession":
        return SurvivalSession(self, library, attempt, today)

    @classmethod
    def of(cls, card: Scorecard, model: Model) -> Task:
        is_unplayed = card.is_blank and _counts(card)
        return own_run(model) if is_unplayed else cls(int(card.task_name), not _counts(card))

    @classmethod
    def for_contest(cls, contest: Contest) -> Task | None:
        return cls(contest.seed, known=True) if contest.kind is ContestKind.SURVIVAL else None

    @classmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        card, seed = attempt.card, int(attempt.card.task_name)
        if not 0 <= seed <= MAX_SEED or str(seed) != card.task_name or attempt.recording.start:
            return False
        if not attempt.recording.line:
            return True
        return Run(seed, attempt.recording.actions).cleared == card.result or not card.ended

    @classmethod
    def counted(cls, count: int) -> str:
        return trn("{count} Survival run", "{count} Survival runs", count)

    @classmethod
    def report(cls, model: Model) -> Report:
        record = survival_record(model)
        runs = trn("{count} run", "{count} runs", record.runs)
        best = trn("{count} round", "{count} rounds", record.best)
        lines = ["Survival", f"  {runs}, best {best}"] if record.runs else []
        return Report({"survival": record._asdict()}, lines)


def own_run(model: Model) -> Survival:
    """The player's own run to go on with, or else a new one."""
    attempt = model.worked_out(Survival.mode, _own_attempt)
    return Survival(int(attempt.card.task_name) if attempt else random_seed())


def run_under_way(model: Model) -> Run | None:
    """The player's own, once it has had a move. Do not change it."""
    return model.worked_out(Survival.mode, _run_under_way)


def survival_record(model: Model, but_for: str = "") -> SurvivalRecord:
    """`but_for` is the id of an attempt to leave out."""
    return model.worked_out(Survival.mode, _record_of, but_for)


def _counts(card: Scorecard) -> bool:
    return not card.notes.get("known")


def _own_attempt(attempts: list[Attempt]) -> Attempt | None:
    return in_progress(each for each in attempts if _counts(each.card))


def _run_under_way(attempts: list[Attempt]) -> Run | None:
    attempt = _own_attempt(attempts)
    if attempt is None or attempt.card.is_blank:
        return None
    return Run(int(attempt.card.task_name), attempt.recording.actions)


def _record_of(attempts: list[Attempt], but_for: str) -> SurvivalRecord:
    cards = [card for card, _ in attempts if card.ended and _counts(card) and card.id != but_for]
    best = max((card.result or 0 for card in cards), default=0)
    return SurvivalRecord(len({card.family for card in cards}), best)


class _KeptRun(KeptGame):
    """A whole run under one scorecard. Its timeline is the present round."""

    def __init__(self, seed: int) -> None:
        self.run = Run(seed)
        super().__init__(self.run.rounds[-1], "puzzle")

    def as_attempt(self) -> Attempt:
        return Attempt(self.card.copy(), Recording.of(self.run.actions))

    def _make(self, action: Action) -> Step:
        step = self.run.play(action)
        self.timeline = self.run.rounds[-1]
        return step


class SurvivalSession(AttemptSession):
    """A run. After a change with News.GOAL, it is in the next round."""

    task: Survival
    game: _KeptRun

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def result(self) -> int:
        return self.run.cleared

    @property
    def counts(self) -> bool:
        return _counts(self.card)

    @property
    def best_before(self) -> int:
        """The best of the player's other runs."""
        return survival_record(self.library, but_for=self.card.id).best

    @property
    def is_best(self) -> bool:
        return self.counts and self.run.cleared > self.best_before

    @property
    def smallest_piece(self) -> int:
        """Of this round. Lower tiles are new ones, which are only in the way."""
        return min(filter(None, self.game.timeline.start.tiles))

    def play(self, action: Action) -> Change:
        change = super().play(action)
        if change.steps[0].after.won:
            return change._replace(news=News.GOAL)
        return change._replace(news=News.OVER if action.is_move and self.finished else News.NONE)

    def _game_of(self, attempt: Attempt | None) -> KeptGame:
        return self._replayed(_KeptRun(self.task.seed), attempt)

    def _is_over(self) -> bool:
        return self.run.over

    def _check_help_is_allowed(self) -> None:
        raise HelpRefused(tr("Survival has no undo and no hints."))
