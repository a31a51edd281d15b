"""The public face of a game. It is thin on purpose: whatever is here is promised for good."""

import os
from collections.abc import Iterable

from cubegame.game.timeline import Timeline
from cubegame.rules.state import starting_state


def random_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> 1


class Game:
    """One game of Cube 2048, in memory.

    The same `seed` (0 to 2**63 - 1; random if left out) always deals the same tiles. `tiles`
    gives a set-up board: 54 values in the order top, right, front, bottom, left, back.
    """

    def __init__(
        self, seed: int | None = None, edge_merges: bool = True, tiles: Iterable[int] | None = None
    ) -> None:
        seed = random_seed() if seed is None else seed
        self._timeline = Timeline(starting_state(seed, edge_merges, tiles))

    def play(self, action: str) -> None:
        """Raises MoveRefused if the rules refuse the action, and ValueError if it is unknown."""
        if not isinstance(action, str):
            raise ValueError(f"unknown action {action!r}")
        self._timeline.play(action)

    def undo(self) -> bool:
        """Take back the last slide or twist. False if there is none."""
        return self._timeline.undo() is not None

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        return bool(self._timeline.redo())

    @property
    def tiles(self) -> list[int]:
        """A copy of the 54 values; 0 is an empty square."""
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
        return self._timeline.actions

    def __repr__(self) -> str:
        return f"<Game seed={self.seed} score={self.score} moves={self.moves}>"
