"""One run of Survival whose first rounds are known."""

from cubegame.modes.survival import Survival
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


def play_run(library, names, seed=SEED):
    """The session of a run with those actions, which is saved in the library."""
    session = Survival(seed).begin_again(library)
    for action in actions(names):
        session.play(action)
    return session
