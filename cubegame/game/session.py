"""One game being played: what counts as help, when the win is told, and when it is saved."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from cubegame.errors import PlainError
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.question import Question, Route
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Refusal, Step
from cubegame.wording import tr

LONGEST_PAUSE = 60.0  # seconds; no more than this counts between two actions


class HelpRefused(PlainError):
    """This session allows no undo or hints."""


class News(Flag):
    """What a change brought about."""

    NONE = 0
    HIGHEST = auto()  # a merge made this game's highest tile yet
    BEST = auto()  # the score passed the player's Best
    WON = auto()  # told once a game
    GOAL = auto()
    OVER = auto()
    FIRST_HELP = auto()  # in a game that could still have set records


class Change(NamedTuple):
    """What an action, an undo or a redo did."""

    steps: list[Step]
    undone: Step | None = None  # a move that was taken back, after the steps
    news: News = News.NONE


class Policy(NamedTuple):
    """What a mode asks and allows in its games."""

    goal: int | None = None  # a tile that ends the session; None plays to 2048 and beyond
    allows_help: bool = True
    par: int | None = None
    route: Route = ()
    best_to_beat: int = 0


FREE_PLAY = Policy()


class Session:
    """One game being played, under a policy.

    `save` gets the game after every change, before anything else can go wrong.
    """

    def __init__(
        self,
        game: KeptGame,
        policy: Policy = FREE_PLAY,
        save: Callable[[KeptGame], None] = lambda game: None,
    ) -> None:
        self.game, self.policy = game, policy
        self._save = save
        self._paused = 0.0  # seconds counted since the last action

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def reached_goal(self) -> bool:
        return self.policy.goal in self.state.tiles

    @property
    def finished(self) -> bool:
        return self.reached_goal or self.state.over

    @property
    def help_would_end_records(self) -> bool:
        """Whether the game can still set records for moves and time, which help puts an end to."""
        card = self.game.card
        return card.counts and not (card.helped or self.finished)

    @property
    def can_undo(self) -> bool:
        return self.policy.allows_help and self.game.timeline.can_undo

    @property
    def can_redo(self) -> bool:
        return self.game.timeline.can_redo

    def play(self, action: Action) -> Change:
        """Makes an action. Raises MoveRefused, and ValueError if the board lacks it."""
        if action.is_move and self.reached_goal:
            raise MoveRefused("the goal is made", cause=Refusal.GOAL_IS_MADE)
        card = self.game.card
        best, highest = card.best, card.highest
        step = self.game.play(action)
        news = self._news_of(step)
        if step.highest_merge > highest:
            news |= News.HIGHEST
        if card.counts and best < self.policy.best_to_beat < card.best:
            news |= News.BEST
        return self._changed(Change([step], news=news))

    def undo(self) -> Change | None:
        """Takes back the last move; None if there is none. Raises HelpRefused."""
        self._check_help_is_allowed()
        if not self.game.timeline.can_undo:
            return None
        news = self._take_help()
        undone = self.game.undo()
        return undone and self._changed(Change(undone.turns, undone.move, news))

    def redo(self) -> Change | None:
        """Makes the undone move again; None if there is none. Raises HelpRefused."""
        self._check_help_is_allowed()
        if not (steps := self.game.redo()):
            return None
        move = next(step for step in steps if step.action.is_move)
        return self._changed(Change(steps, news=self._news_of(move)))

    def ask_for_hint(self) -> tuple[Question, News]:
        """The question to put to the coach. Asking counts as help. Raises HelpRefused."""
        news, policy = self.count_coaching(), self.policy
        return Question(self.state.without_seed(), policy.goal, policy.par, policy.route), news

    def count_coaching(self) -> News:
        """Notes that the coach shows moves from this game: in a hint, autoplay or a review.

        That is help, unless the game has ended. Raises HelpRefused.
        """
        self._check_help_is_allowed()
        news = News.NONE
        if not self.finished:
            news, self.game.card.hinted = self._take_help(), True
        self.save()
        return news

    def pass_time(self, seconds: float) -> None:
        """Counts time that the game had the player's attention, from the first move on."""
        card, counted = self.game.card, max(0.0, min(seconds, LONGEST_PAUSE - self._paused))
        if card.seconds is not None and card.begun and not self.finished:
            card.seconds += counted
            self._paused += counted

    def save(self) -> None:
        self._save(self.game)

    def _changed(self, change: Change) -> Change:
        """Every change ends here. A mode extends it to keep its own results."""
        self._paused = 0.0
        self.save()
        return change

    def _news_of(self, step: Step) -> News:
        card, news = self.game.card, News.NONE
        if step.action.is_move and self.reached_goal:
            return News.GOAL
        if self.state.over and not step.before.over:
            news |= News.OVER
        if step.after.won and not (step.before.won or card.win_told or self.policy.goal):
            card.win_told = True
            news |= News.WON
        return news

    def _check_help_is_allowed(self) -> None:
        if not self.policy.allows_help:
            raise HelpRefused(
                tr("The attempt that counts has no undo or hints. Practice has both.")
            )

    def _take_help(self) -> News:
        card = self.game.card
        first = card.counts and not card.helped
        card.note_help()
        return News.FIRST_HELP if first else News.NONE
