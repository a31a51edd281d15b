"""A task, and the one way in which an attempt at it is begun, saved, resumed and given up."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar, NamedTuple

from cubegame.game.contests.challenge import Aid, Challenge, Contest, challenge_from
from cubegame.game.keeping.attempt import Attempt, in_progress
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Origin, Scorecard, new_id
from cubegame.game.session import Change, HelpRefused, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.step import MoveRefused, Refusal
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import tr

Today = Callable[[], date]
RACE = "race"  # the mode in which any other task can come back, as a challenge


class Report(NamedTuple):
    """A mode's part of `cubegame records`."""

    fields: dict[str, object]  # of its JSON
    lines: list[str]


class Task(ABC):
    """Something to attempt: a start, a goal and what help is allowed.

    A subclass is a mode, and its class methods speak for all the mode's tasks.
    """

    mode: ClassVar[str]  # part of the store's format, and the name of its package in `ui.modes`
    has_cards: ClassVar[bool] = False  # on Home and under Records

    @property
    @abstractmethod
    def name(self) -> str:
        """Which of its mode's tasks it is. It is part of the store's format."""

    @property
    @abstractmethod
    def contest(self) -> Contest:
        """The task as a challenge carries it, which has its start."""

    @property
    def key(self) -> str:
        return f"{self.mode}:{self.name}"

    @property
    def policy(self) -> Policy:
        return Policy(self.contest.goal, par=self.contest.par)

    def notes(self) -> dict[str, Any]:
        """Those that a new attempt begins with."""
        return {}

    def attempts(self, model: Model) -> list[Attempt]:
        return model.attempts_at(self.key)

    def tries(self, model: Model) -> list[Attempt]:
        """Every attempt that shows the player this start, in any mode."""
        return self.attempts(model)

    def ending(self, ended: list[Attempt]) -> Attempt | None:
        """Which of them is shown when the task is opened again. With None, a new one begins."""
        return None

    def opens_on(self) -> date:
        """The first day on which it can be begun."""
        return date.min

    @abstractmethod
    def session(self, library: Library, attempt: Attempt | None, today: Today) -> AttemptSession:
        """Goes on with the attempt, or begins one."""

    def take_up(self, library: Library, today: Today = date.today) -> AttemptSession:
        """The attempt under way, or else the one that has ended, or else a new one."""
        attempts = self.attempts(library)
        attempt = in_progress(attempts)
        if attempt is None or attempt.card.is_blank:
            attempt = self.ending([each for each in attempts if each.card.ended]) or attempt
        return self.session(library, attempt, today)

    def begin_again(self, library: Library, today: Today = date.today) -> AttemptSession:
        """An attempt from the start. A blank one is used again, without its turns."""
        blank = in_progress(each for each in self.attempts(library) if each.card.is_blank)
        if blank is None:
            return self.session(library, None, today)
        library.put(unturned := Attempt(blank.card), blank)
        return self.session(library, unturned, today)

    @classmethod
    def of(cls, card: Scorecard, model: Model) -> Task | None:
        """The task of an attempt that was on screen, if the next launch is to open on it."""
        return None

    @classmethod
    def for_contest(cls, contest: Contest) -> Task | None:
        """The task as which a challenge is played, if that is one of this mode's."""
        return None

    @classmethod
    @abstractmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        """Whether the screens can trust an imported attempt. Raising `NONSENSE` says no too."""

    @classmethod
    @abstractmethod
    def counted(cls, count: int) -> str:
        """So many attempts in words, for an export or an import."""

    @classmethod
    def report(cls, model: Model) -> Report:
        return Report({}, [])

    @classmethod
    def reminder(cls, model: Model, today: date) -> str:
        """A sentence about what is waiting to be played. It is asked for on every frame."""
        return ""


class AttemptSession(Session):
    """An attempt being played, and saved with every change until it has ended."""

    origin: ClassVar[Origin] = "puzzle"

    def __init__(self, task: Task, library: Library, attempt: Attempt | None, today: Today) -> None:
        self.task, self.library, self.today = task, library, today
        super().__init__(self._game_of(attempt), task.policy, lambda game: self._keep())
        if attempt is None:
            self._begin()
        self._end_if_over()
        self.card.from_elsewhere = False
        self._keep()

    @property
    def card(self) -> Scorecard:
        return self.game.card

    @property
    def finished(self) -> bool:
        return self.card.ended or super().finished

    @property
    def is_outdated(self) -> bool:
        """Whether an import has brought a copy that goes on from this one."""
        return self.library.attempt(self.card.id) is not self.game.saved

    @property
    def result(self) -> int | None:
        """So far, as a challenge is judged."""
        if self.policy.goal:
            return self.state.moves if self.reached_goal else None
        return self.state.score

    @property
    def aid(self) -> Aid:
        return aid_of(self.card, self.task.tries(self.library))

    def as_challenge(self) -> Challenge:
        """Raises Unreadable if it is too long."""
        actions = self.game.as_attempt().recording.actions
        return challenge_from(self.task.contest, actions, self.aid)

    def play(self, action: Action) -> Change:
        if action.is_move and self.card.ended and not self.reached_goal:
            raise MoveRefused("this attempt has ended", cause=Refusal.ATTEMPT_HAS_ENDED)
        return super().play(action)

    def give_up(self) -> None:
        if not self.card.ended:
            self._end()
            self._keep()

    def note(self, **notes: Any) -> None:
        """Adds to the attempt's notes, even once it has ended."""
        self.card.notes |= notes
        if saved := self.game.saved:
            self.game.saved = saved._replace(card=replace(saved.card, notes=dict(self.card.notes)))
            self.library.put(self.game.saved, saved)

    def _game_of(self, attempt: Attempt | None) -> KeptGame:
        if attempt and attempt.recording.start == self.task.contest.start:
            return KeptGame.restored(attempt)
        return self._replayed(KeptGame(Timeline(self.task.contest.start), self.origin), attempt)

    @staticmethod
    def _replayed(game: KeptGame, attempt: Attempt | None) -> KeptGame:
        """The game at the task's start, brought to where the attempt stands."""
        if attempt:
            game.card = replace(attempt.card.copy(), board=game.card.board)
            with suppress(MoveRefused, ValueError):  # an imported one may have been edited
                for action in attempt.recording.actions:
                    game.play(action)
            game.card.played, game.saved = attempt.card.played, attempt
        return game

    def _begin(self) -> None:
        """Makes the game on the board a new attempt."""
        card, self.game.saved = self.card, None
        card.id, card.started, card.notes = new_id(), time.time(), self.task.notes()
        card.task, card.goal = self.task.key, self.policy.goal
        card.ended, card.result = False, None

    def _is_over(self) -> bool:
        return self.finished

    def _end_if_over(self) -> None:
        if not self.card.ended and self._is_over():
            self._end()

    def _end(self) -> None:
        self.card.ended, self.card.result = True, self.result

    def _changed(self, change: Change) -> Change:
        self._end_if_over()
        return super()._changed(change)

    def _keep(self) -> None:
        if not (self.game.saved and self.game.saved.card.ended):
            self.library.save(self.game)
            self.library.save_now()  # the usual pause would let a kill take a move back

    def _check_help_is_allowed(self) -> None:
        super()._check_help_is_allowed()
        if self.card.ended:
            raise HelpRefused(tr("This try has ended."))


def aid_of(card: Scorecard, tries: list[Attempt]) -> Aid:
    """What made an attempt easier: its own help, and the tries before it with theirs."""
    earlier = earlier_tries(card, tries)
    aid = Aid(card.notes.get("aid", 0))
    if earlier:
        aid |= Aid.SECOND_TRY
    if any(each.helped or Aid.HELP in Aid(each.notes.get("aid", 0)) for each in (card, *earlier)):
        aid |= Aid.HELP
    return aid


def earlier_tries(card: Scorecard, tries: list[Attempt]) -> list[Scorecard]:
    """Those begun before its last move, since an attempt can wait while others are made."""
    last_move = max(card.started, card.played)
    others = (other for other, _ in tries if other.family != card.family)
    return [other for other in others if other.started < last_move and not other.is_blank]
