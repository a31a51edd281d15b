"""A game that is worth saving: a timeline, and a scorecard that is kept in step with it."""

import time
from typing import Self

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Origin, Scorecard
from cubegame.game.timeline import Timeline, Undone
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step


class KeptGame:
    """A timeline with its scorecard. Play, undo and redo here, or the scorecard falls behind."""

    def __init__(self, timeline: Timeline, origin: Origin) -> None:
        self.timeline = timeline
        self.card = Scorecard(
            board=timeline.state.board,
            origin=origin,
            seconds=None if timeline.state.moves else 0.0,
            used_edge_merges=_used_edge_merges(timeline),
            win_told=timeline.state.won,
        )
        self.saved: Attempt | None = None  # what it was restored from, or last saved as
        self._note_position()

    @classmethod
    def restored(cls, attempt: Attempt) -> Self:
        """From an attempt that has its checkpoints."""
        game = cls(Timeline(attempt.recording.checkpoints[0]), attempt.card.origin)
        game.timeline = Timeline.restored(attempt.recording)
        game.card, game.saved = attempt.card.copy(), attempt
        return game

    @property
    def state(self) -> State:
        return self.timeline.state

    def play(self, action: Action) -> Step:
        step = self._make(action)
        if step.after.moves > step.before.moves:
            self.card.played = time.time()
            self.card.used_edge_merges |= step.before.edge_merges
            self.card.note_tile(step.highest_merge, step.after.moves)
        self._note_position()
        return step

    def undo(self) -> Undone | None:
        undone = self.timeline.undo()
        if undone:
            self.card.played = time.time()
            self._note_position()
        return undone

    def redo(self) -> list[Step]:
        steps = self.timeline.redo()
        if steps:
            self.card.played = time.time()
            self._note_position()
        return steps

    def branch(self, position: int) -> "KeptGame":
        """A separate game that goes on after that many actions. Like undo, it is a form of help."""
        branch = KeptGame(self.timeline.copy_up_to(position), self.card.origin)
        branch.card.note_help()
        branch.card.branch_of = self.card.branch_of or self.card.id
        # Otherwise the shared moves could stand in the records under both rules.
        branch.card.used_edge_merges |= self.card.used_edge_merges
        return branch

    def as_attempt(self) -> Attempt:
        return Attempt(self.card.copy(), self.timeline.recording())

    def _make(self, action: Action) -> Step:
        return self.timeline.play(action)

    def _note_position(self) -> None:
        card, state = self.card, self.state
        card.score, card.moves, card.over = state.score, state.moves, state.over
        card.best = max(card.best, state.score)
        card.highest = max(card.highest, *state.tiles)
        card.begun |= state.moves > 0


def _used_edge_merges(timeline: Timeline) -> bool:
    switched_on = timeline.start.edge_merges
    for action in timeline.actions:
        if action.kind == "setting":
            switched_on = action.direction == "on"
        elif switched_on and action.is_move:
            return True
    return False
