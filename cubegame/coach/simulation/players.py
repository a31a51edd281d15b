"""The players that `simulate` knows. Each gives turns and one move for a game that is not over."""

from collections.abc import Callable, Iterator
from random import Random

from cubegame.coach.hint import analyse
from cubegame.rules.actions import Action
from cubegame.rules.orientations import face_views
from cubegame.rules.slide import slide
from cubegame.rules.state import State

Actions = tuple[Action, ...]
Player = Callable[[State, int, Random], Actions]


def _allowed_moves(state: State) -> Iterator[tuple[Actions, int]]:
    """Each slide and twist from each face, with its number of merges."""
    board = state.board
    for turns, orientation in face_views(board).items():
        turned = [state.tiles[square] for square in orientation]
        for action in board.slides:
            slid = slide(board, turned, action.direction, state.edge_merges)
            if slid.travels:
                yield (*turns, action), len(slid.merges)
        if not state.full:
            yield from (((*turns, twist), 0) for twist in board.twists)


def _pick(choices: list[Actions], dice: Random) -> Actions:
    # Of Random's methods, only random() is promised to stay the same across Python versions.
    return choices[int(dice.random() * len(choices))]


def _coach(state: State, goal: int, dice: Random) -> Actions:
    return analyse(state, goal).actions


def _greedy(state: State, goal: int, dice: Random) -> Actions:
    merges = dict(_allowed_moves(state))
    most = max(merges.values())
    return _pick([actions for actions in merges if merges[actions] == most], dice)


def _random(state: State, goal: int, dice: Random) -> Actions:
    return _pick([actions for actions, _ in _allowed_moves(state)], dice)


PLAYERS: dict[str, Player] = {"coach": _coach, "greedy": _greedy, "random": _random}
