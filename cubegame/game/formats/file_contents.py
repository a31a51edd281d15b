"""What a game file or a code holds, within which limits, and playing it through."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from cubegame.files.progress import slices, stage
from cubegame.files.text import Unreadable
from cubegame.game.contests.challenge import Challenge
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused
from cubegame.rules.words import refusal_sentence
from cubegame.wording import tr

MAX_MIB = 32
MAX_TILE = 2**48
MAX_PAR = 1_000_000
MAX_TITLE = 80
_ACTIONS_A_REPORT = 2048


@dataclass(frozen=True)
class GameFile:
    timeline: Timeline  # with all of the file's actions played
    set_up: bool  # the file gave the starting tiles
    title: str = ""
    goal: int | None = None
    par: int | None = None
    solution: tuple[Action, ...] = ()  # legal from the position after the actions
    warnings: tuple[str, ...] = ()  # sentences on what may not be as its writer meant
    challenge: Challenge | None = None  # then the timeline has only its start, to spoil nothing


class ActionRefused(Unreadable):
    """The rules do not allow one of the actions under this key of a game file."""

    def __init__(self, key: str, number: int, action: Action, why: str) -> None:
        refused = tr(
            'Number {number} in {key}, "{action}", is refused.',
            number=number,
            key=key,
            action=action.name,
        )
        super().__init__(f"{refused} {why}")
        self.key = key


def is_set_up(start: State) -> bool:
    """Whether the starting tiles were placed by hand, and not dealt by the seed."""
    return not start.dealt or start.tiles != starting_state(start.seed, board=start.board).tiles


def fingerprint_of(start: State, goal: int) -> str:
    """A puzzle's name, which is the same in every release."""
    facts = (start.tiles, start.edge_merges, start.new_tiles, start.seed, goal)
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()


def file_for(challenge: Challenge) -> GameFile:
    contest = challenge.contest
    start, set_up = Timeline(contest.start), is_set_up(contest.start)
    return GameFile(start, set_up, contest.title, contest.goal, contest.par, challenge=challenge)


def played(start: State, actions: Sequence[Action], solution: Sequence[Action]) -> Timeline:
    """The game after `actions`; the solution is only tried. Raises ActionRefused."""
    share = len(actions) / (len(actions) + len(solution) or 1)
    with stage(0, share):
        timeline = _play("actions", start, actions)
    with stage(share, 1):
        _play("solution", timeline.state, solution)
    return timeline


def _play(key: str, start: State, actions: Sequence[Action]) -> Timeline:
    timeline = Timeline(start)
    for part in slices(len(actions), _ACTIONS_A_REPORT):
        for number, action in enumerate(actions[part], part.start + 1):
            try:
                timeline.play(action)
            except MoveRefused as refusal:
                raise ActionRefused(key, number, action, refusal_sentence(refusal.cause)) from None
            except ValueError:
                why = tr("The board {board} has no such action.", board=start.board.name)
                raise ActionRefused(key, number, action, why) from None
    return timeline
