"""A game as a line of actions, with undo, redo and quick access to any earlier position."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple, Self

from cubegame.rules.actions import ACTION_STORED_AS, Action, setting_action
from cubegame.rules.orientations import fewest_turns
from cubegame.rules.state import State
from cubegame.rules.step import Step, apply, steps_of

# Actions between checkpoints. It is part of the store's format.
CHUNK = 256


def _is_move(code: int) -> bool:
    return ACTION_STORED_AS[code].is_move


def _actions(codes: Iterable[int]) -> list[Action]:
    return [ACTION_STORED_AS[code] for code in codes]


class Recording(NamedTuple):
    """A timeline as a value. See `Timeline` for the fields."""

    line: bytes = b""
    cursor: int = 0
    detour: bytes = b""
    # The position before every CHUNK-th action. There are none where a task has to give the start.
    checkpoints: tuple[State, ...] = ()

    @classmethod
    def of(cls, actions: Iterable[Action]) -> Self:
        line = bytes(action.byte for action in actions)
        return cls(line, len(line))

    @property
    def start(self) -> State | None:
        return self.checkpoints[0] if self.checkpoints else None

    @property
    def actions(self) -> list[Action]:
        return _actions(self.line[: self.cursor] + self.detour)


class Undone(NamedTuple):
    turns: list[Step]  # these bring the cube back to the way it faced after the move
    move: Step  # the move that was taken back


class Timeline:
    """A game's start and its actions, with undo and redo.

    The game so far is `line[:cursor] + detour`, and redo can bring back `line[cursor:]`.
    The detour holds the turns and settings made since an undo. Keeping them off the line lets
    the player look around without losing redo.
    """

    def __init__(self, start: State) -> None:
        self.state = start
        self.cursor = 0
        self.detour = bytearray()
        self._line = bytearray()
        self._checkpoints = [start]  # the position before every CHUNK-th action of the line

    @classmethod
    def restored(cls, recording: Recording) -> Self:
        """From a recording with all its checkpoints. It replays less than one chunk."""
        timeline = cls(recording.checkpoints[0])
        timeline._checkpoints = list(recording.checkpoints)
        timeline._line = bytearray(recording.line)
        timeline.cursor = recording.cursor
        timeline.state = timeline.state_at(recording.cursor)
        for action in _actions(recording.detour):
            timeline.play(action)
        return timeline

    @property
    def start(self) -> State:
        return self._checkpoints[0]

    @property
    def actions(self) -> list[Action]:
        return _actions(self._line[: self.cursor] + self.detour)

    @property
    def can_undo(self) -> bool:
        return self.state.moves > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._line)

    def play(self, action: Action) -> Step:
        step = apply(self.state, action)
        code = action.byte
        if self.can_redo and not action.is_move:
            self.detour.append(code)
        else:
            if self.can_redo:
                self._give_up_redo()
            self._append(code, step.after)
        self.state = step.after
        return step

    def undo(self) -> Undone | None:
        """Go back to just before the last move, keeping the present edge-merge setting."""
        if not self.can_undo:
            return None
        position = next(n for n in reversed(range(self.cursor)) if _is_move(self._line[n]))
        turns = self._turning_back(self._line[position : self.cursor] + self.detour)
        before = self.state_at(position)
        self._jump(position, before)
        return Undone(turns, apply(before, self.action_at(position)))

    def redo(self) -> list[Step]:
        """Make the undone move again, and the turns that followed it. Empty if there is none."""
        if not self.can_redo:
            return []
        turns = self._turning_back(self.detour)
        later = range(self.cursor + 1, len(self._line))
        end = next((n for n in later if _is_move(self._line[n])), len(self._line))
        steps = list(steps_of(self.state_at(self.cursor), _actions(self._line[self.cursor : end])))
        self._jump(end, steps[-1].after)
        return turns + steps

    def state_at(self, position: int) -> State:
        """The position after that many actions of the line."""
        state = self._checkpoints[position // CHUNK]
        for code in self._line[position - position % CHUNK : position]:
            state = apply(state, ACTION_STORED_AS[code]).after
        return state

    def action_at(self, position: int) -> Action:
        return ACTION_STORED_AS[self._line[position]]

    def step_at(self, position: int) -> Step:
        return apply(self.state_at(position), self.action_at(position))

    def position_after(self, moves: int) -> int:
        """How many actions of the line it takes to have made that many moves."""
        if moves == 0:
            return 0
        number = bisect_left(self._checkpoints, moves, key=lambda state: state.moves) - 1
        position, made = number * CHUNK, self._checkpoints[number].moves
        while made < moves:
            made += _is_move(self._line[position])
            position += 1
        return position

    def copy_up_to(self, position: int) -> "Timeline":
        """A separate game that has played that many actions of the line."""
        copy = Timeline(self.state_at(position))
        copy._line = self._line[:position]
        copy._checkpoints = self._checkpoints[: position // CHUNK + 1]
        copy.cursor = position
        return copy

    def copy_as_played(self) -> "Timeline":
        """A separate game in the present position, with nothing to redo."""
        copy = self.copy_up_to(self.cursor)
        for action in _actions(self.detour):
            copy.play(action)
        return copy

    def recording(self) -> Recording:
        checkpoints = tuple(self._checkpoints)
        return Recording(bytes(self._line), self.cursor, bytes(self.detour), checkpoints)

    def _append(self, code: int, after: State) -> None:
        self._line.append(code)
        self.cursor += 1
        if self.cursor % CHUNK == 0:
            self._checkpoints.append(after)

    def _give_up_redo(self) -> None:
        del self._line[self.cursor :]
        del self._checkpoints[self.cursor // CHUNK + 1 :]
        if self.detour:
            for step in steps_of(self.state_at(self.cursor), _actions(self.detour)):
                self._append(step.action.byte, step.after)
            self.detour.clear()

    def _turning_back(self, codes: Iterable[int]) -> list[Step]:
        back = [action.reverse for action in reversed(_actions(codes)) if action.kind == "turn"]
        return list(steps_of(self.state, fewest_turns(self.state.board, back)))

    def _jump(self, position: int, state: State) -> None:
        edge_merges = self.state.edge_merges
        self.cursor, self.state = position, state
        self.detour.clear()
        if state.edge_merges != edge_merges:
            self.play(setting_action(edge_merges))
