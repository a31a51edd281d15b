"""The rules of Survival. The draws are fixed for good: a seed is the same run in every release."""

from collections.abc import Iterable

from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import draw, scattered, splitmix64
from cubegame.rules.state import WINNING_TILE, State, starting_state
from cubegame.rules.step import MoveRefused, Refusal, Step

MOVES_AT_FIRST = 8
MOVES_PER_ROUND = 12
_SMALLEST_PIECE = 32
_MOST_PIECES = 40
_FIRST_SPLIT = 2**33  # far from the draws that place the pieces and deal the new tiles


def round_start(run_seed: int, number: int) -> State:
    """The cube on which a round begins. Rounds count from 1."""
    seed, pieces = splitmix64(run_seed, number) >> 1, [WINNING_TILE]
    for split in range(min(number + 2, _MOST_PIECES) - 1):
        least = max(2 * _SMALLEST_PIECE, pieces[0] // 4)
        count = sum(piece >= least for piece in pieces)
        half = pieces.pop(int(draw(seed, _FIRST_SPLIT + split) * count)) // 2
        pieces = sorted([*pieces, half, half], reverse=True)
    return starting_state(seed, edge_merges=True, tiles=scattered(pieces, seed))


class Run:
    """A run of Survival, which its seed and its actions tell in full.

    The move that clears a round begins the next one, so the action after it is made there.
    Raises MoveRefused or ValueError if `actions` cannot be played.
    """

    def __init__(self, seed: int, actions: Iterable[Action] = ()) -> None:
        self.seed = seed
        self.rounds = [Timeline(round_start(seed, 1))]  # the last is being played, or was lost
        self.moves_left = MOVES_AT_FIRST + MOVES_PER_ROUND
        for action in actions:
            self.play(action)

    @property
    def state(self) -> State:
        return self.rounds[-1].state

    @property
    def cleared(self) -> int:
        """The rounds cleared, which is the run's result."""
        return len(self.rounds) - 1

    @property
    def over(self) -> bool:
        return not self.moves_left or self.state.over

    @property
    def actions(self) -> list[Action]:
        return [action for each in self.rounds for action in each.actions]

    def play(self, action: Action) -> Step:
        """Makes an action. The step has cleared a round if `step.after.won`."""
        if action.kind == "setting":
            raise ValueError("edge merges are always on in Survival")
        if action.is_move and self.over:
            raise MoveRefused("this run has ended", cause=Refusal.ATTEMPT_HAS_ENDED)
        step = self.rounds[-1].play(action)
        self.moves_left -= action.is_move
        if step.after.won:
            self.rounds.append(Timeline(round_start(self.seed, len(self.rounds) + 1)))
            self.moves_left += MOVES_PER_ROUND
        return step
