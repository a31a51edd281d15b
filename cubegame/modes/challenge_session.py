"""A try at a challenge's game or puzzle. It is never among the past games, and sets no record."""

from contextlib import suppress

from cubegame.game.challenge import Aid, Challenge, Kind, Task, challenge_from
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import ChallengeTry
from cubegame.game.session import Change, HelpRefused, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.modes.my_puzzles import MyPuzzles
from cubegame.modes.puzzles import Puzzle, all_puzzles, best_result
from cubegame.rules.actions import ACTION_STORED_AS, Action
from cubegame.rules.step import MoveRefused, Refusal
from cubegame.storage.library import Library
from cubegame.wording import tr


class ChallengeSession(Session):
    """The player's latest try, or with `again` a new one.

    Raises GameUnavailable if another window is playing it. Call `leave` when done.
    """

    def __init__(self, task: Task, library: Library, again: bool = False) -> None:
        self.task, self._library = task, library
        library.hold(task.id)
        stored = library.results(ChallengeTry).get(task.id)
        if stored is None or again:
            aid = Aid.SECOND_TRY if stored or self._was_solved() else Aid.NONE
            stored = ChallengeTry(stored.number + 1 if stored else 1, aid=aid.value)
        self._try = stored
        game = KeptGame(Timeline(task.start), "puzzle")
        with suppress(MoveRefused, KeyError, ValueError):  # an imported try may have been edited
            for code in bytes.fromhex(stored.actions):
                game.play(ACTION_STORED_AS[code])
        super().__init__(game, Policy(task.goal, par=task.par), lambda game: self._keep())
        self._offer(stored)
        self._keep()

    @property
    def finished(self) -> bool:
        return self._try.finished or super().finished

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.finished

    @property
    def can_redo(self) -> bool:
        return super().can_redo and not self.finished

    @property
    def aid(self) -> Aid:
        return Aid(self._try.aid & (~Aid.NONE).value)

    @property
    def result(self) -> int | None:
        """As a challenge's."""
        if self.task.goal:
            return self.state.moves if self.reached_goal else None
        return self.state.score

    @property
    def puzzle(self) -> Puzzle | None:
        task = self.task
        if task.kind is not Kind.PUZZLE or not task.goal:
            return None
        return Puzzle(None, task.title, "", task.start, task.goal, task.par, ())

    def as_challenge(self) -> Challenge:
        """Raises Unreadable if it is too long."""
        return challenge_from(self.task, self.game.timeline.actions, self.aid)

    def play(self, action: Action) -> Change:
        if action.is_move and self.finished:
            raise MoveRefused("this try has ended", cause=Refusal.ATTEMPT_HAS_ENDED)
        return super().play(action)

    def give_up(self) -> None:
        self._keep(ends=True)

    def leave(self) -> None:
        """Lets another window take the try up, with every move that was made here."""
        self._library.let_go(self.task.id)

    def _keep(self, ends: bool = False) -> None:
        held = self._try
        if held.finished:
            return
        actions = bytes(action.byte for action in self.game.timeline.actions).hex()
        aid = self.aid | Aid.HELP if self.game.card.helped else self.aid
        now = held._replace(finished=ends or self.finished, actions=actions, aid=aid.value)
        if now != held:
            self._offer(now._replace(changes=held.changes + 1))
        if now.finished and (puzzle := self.puzzle):
            MyPuzzles(self._library).keep(puzzle)

    def _offer(self, own: ChallengeTry) -> None:
        self._try = own
        self._library.offer(self.task.id, own)
        self._library.save_now()

    def _was_solved(self) -> bool:
        """Whether it is a puzzle that the player has solved in the chapters or elsewhere."""
        if not (puzzle := self.puzzle):
            return False
        same = (each for each in all_puzzles() if each.fingerprint == puzzle.fingerprint)
        return any(best_result(each, self._library) for each in (puzzle, *same))

    def _check_help_is_allowed(self) -> None:
        if self.finished:
            raise HelpRefused(tr("This try has ended."))
