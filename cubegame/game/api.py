"""The public face of a game. It is thin on purpose: whatever is here is promised for good."""

from collections.abc import Iterable

from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTION_NAMED
from cubegame.rules.board import CUBE, board_named
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import starting_state


class Game:
    """One game of Cube 2048, in memory.

    The same `seed` (0 to 2**63 - 1; random if left out) always deals the same tiles. `tiles`
    gives a set-up board: one value a square, in the order top, right, front, bottom, left, back.
    `board` is "cube3", "cube2", "flat4", "flat5" or "flat6"; a flat one has only a front.
    """

    def __init__(
        self,
        seed: int | None = None,
        edge_merges: bool = True,
        tiles: Iterable[int] | None = None,
        board: str = CUBE.name,
    ) -> None:
        seed = random_seed() if seed is None else seed
        self._timeline = Timeline(
            starting_state(seed, edge_merges, tiles, board=board_named(board))
        )

    def play(self, action: str) -> None:
        """Raises MoveRefused if the rules refuse the action, and ValueError if there is no such."""
        if not isinstance(action, str) or action not in ACTION_NAMED:
            raise ValueError(f"unknown action {action!r}")
        self._timeline.play(ACTION_NAMED[action])

    def undo(self) -> bool:
        """Take back the last slide or twist. False if there is none."""
        return self._timeline.undo() is not None

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        return bool(self._timeline.redo())

    @property
    def board(self) -> str:
        return self._timeline.state.board.name

    @property
    def tiles(self) -> list[int]:
        """A copy of the values, one a square; 0 is an empty square."""
        return list(self._timeline.state.tiles)

    @property
    def score(self) -> int:
        return self._timeline.state.score

    @property
    def moves(self) -> int:
        return self._timeline.state.moves

    @property
    def won(self) -> bool:
        return self._timeline.state.won

    @property
    def over(self) -> bool:
        return self._timeline.state.over

    @property
    def seed(self) -> int:
        return self._timeline.state.seed

    @property
    def edge_merges(self) -> bool:
        return self._timeline.state.edge_merges

    @property
    def actions(self) -> list[str]:
        """Every action that leads from the start to the present position."""
        return [action.name for action in self._timeline.actions]

    def __repr__(self) -> str:
        return f"<Game seed={self.seed} score={self.score} moves={self.moves}>"
