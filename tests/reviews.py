"""Games whose mistakes are beyond doubt."""

from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from tests.boards import acts, board, position

# A slide left or right makes 2048.
PAIR = board([1024, 1024])
# The same, and after a slide down, a 2 or a 4 in the free square ends the game.
BRINK = [1024, 1024, 8, 16, 32, 64, 128, 256, 8, 16, 32, 64, 32, 0, 128, 256]


def played(state, actions):
    timeline = Timeline(state)
    for action in acts(actions):
        timeline.play(action)
    return timeline


def on_the_brink():
    return position(BRINK, board=BOARDS["flat4"])


def two_detours():
    """A puzzle of one move, in which the first and the fifth move part the pair."""
    moves = "col1-up col1-down row3-left row3-right col1-up col1-down left"
    return played(position(PAIR, new_tiles=False), moves)
