"""What a game file or a code holds, within which limits, and playing it through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cubegame.files.text import Unreadable
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused

MAX_MIB = 32
MAX_TILE = 2**48
MAX_PAR = 1_000_000
MAX_TITLE = 80
_ACTIONS_A_REPORT = 2048

# Is told how much has been read, from 0 to 1. It may raise, to cancel.
Progress = Callable[[float], None]


@dataclass(frozen=True)
class GameFile:
    timeline: Timeline  # with all of the file's actions played
    set_up: bool  # the file gave the starting tiles
    title: str = ""
    goal: int | None = None
    par: int | None = None
    solution: tuple[Action, ...] = ()  # legal from the position after the actions
    warnings: tuple[str, ...] = ()  # sentences on what may not be as its writer meant


class ActionRefused(Unreadable):
    def __init__(self, key: str, number: int, action: Action, refusal: Exception) -> None:
        super().__init__(f'number {number} in {key}, "{action.name}", is refused: {refusal}')
        self.key = key


def is_set_up(start: State) -> bool:
    """The seed alone does not give these tiles."""
    return not start.dealt or start.tiles != starting_state(start.seed, board=start.board).tiles


def played(
    start: State, actions: Sequence[Action], solution: Sequence[Action], progress: Progress | None
) -> Timeline:
    """The game after `actions`; the solution is only tried. Raises ActionRefused."""
    total = len(actions) + len(solution)

    def play(key: str, state: State, line: Sequence[Action], done: int) -> Timeline:
        timeline = Timeline(state)
        for number, action in enumerate(line):
            if progress and number % _ACTIONS_A_REPORT == 0:
                progress((done + number) / total)
            try:
                timeline.play(action)
            except (MoveRefused, ValueError) as refusal:
                raise ActionRefused(key, number + 1, action, refusal) from None
        return timeline

    timeline = play("actions", start, actions, 0)
    play("solution", timeline.state, solution, len(actions))
    if progress:
        progress(1.0)
    return timeline
