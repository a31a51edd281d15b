"""One run of Survival whose first rounds are known."""

from cubegame.game.results import SurvivalResult
from cubegame.game.survival import Run
from cubegame.rules.actions import ACTION_NAMED

SEED = 7
ROUND_1 = "turn-right left down turn-up up"
ROUND_2 = (
    "col2-up turn-left turn-left down turn-right col3-up turn-left up turn-left row2-left"
    " turn-right down right"
)


def actions(names):
    return [ACTION_NAMED[name] for name in names.split()]


def idle(moves):
    """Twists, which merge nothing."""
    return " ".join(["row1-left", "col2-down"][number % 2] for number in range(moves))


def stored(names, **fields):
    codes = bytes(action.byte for action in actions(names)).hex()
    cleared = Run(SEED, actions(names)).cleared
    return SurvivalResult(SEED, 1.0, actions=codes, cleared=cleared)._replace(**fields)
