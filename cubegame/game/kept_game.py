"""A game that is worth saving: a timeline, and a scorecard that is kept in step with it."""

import time
from typing import NamedTuple, Self

from cubegame.game.scorecard import Origin, Scorecard, new_id
from cubegame.game.timeline import Chunk, Timeline, Undone
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step


class Snapshot(NamedTuple):
    """A whole game at one moment. It never changes, so another thread may take its time over it.

    Successive snapshots share `filled`, which makes taking one equally cheap in any game.
    """

    card: Scorecard
    filled: tuple[tuple[Chunk, int], ...]  # every chunk but the last, with the revision that set it
    last: Chunk
    cursor: int
    detour: bytes
    revision: int  # grows with every change, over the game's whole life
    copy_id: str  # names the KeptGame that took it, since a game can be loaded more than once
    loaded_at: int  # the revision that this copy started from

    def chunks_since(self, revision: int) -> list[Chunk]:
        return [*(chunk for chunk, set_at in self.filled if set_at > revision), self.last]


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
        self._copy_id = new_id()
        self._loaded_at = 0
        self._latest: Snapshot | None = None
        self._note_position()

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        game = cls(Timeline(snapshot.last.checkpoint), snapshot.card.origin)
        chunks = snapshot.chunks_since(0)
        game.timeline = Timeline.from_chunks(chunks, snapshot.cursor, snapshot.detour)
        game.card = snapshot.card.copy()
        game._loaded_at = snapshot.revision
        game._latest = snapshot
        return game

    @property
    def state(self) -> State:
        return self.timeline.state

    def play(self, action: Action) -> Step:
        step = self.timeline.play(action)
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

    def snapshot(self) -> Snapshot:
        """The game as it is now; the very same object for as long as nothing changes."""
        *changed, last = self.timeline.take_changes()
        tail = (last, self.timeline.cursor, bytes(self.timeline.detour))
        before = self._latest
        unchanged = before and not changed and tail == (before.last, before.cursor, before.detour)
        if before and unchanged and before.card == self.card:
            return before

        revision = before.revision + 1 if before else 1
        filled = before.filled if before else ()
        if changed or len(filled) != last.number:
            kept = filled[: last.number - len(changed)]
            filled = kept + tuple((chunk, revision) for chunk in changed)
        if len(filled) != last.number:
            raise ValueError("the timeline belongs to another kept game; give this one a copy")
        self._latest = Snapshot(
            self.card.copy(), filled, *tail, revision, self._copy_id, self._loaded_at
        )
        return self._latest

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
