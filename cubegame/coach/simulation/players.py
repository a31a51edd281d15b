"""The players that `simulate` knows. Each gives turns and one move for a game that is not over."""

from collections.abc import Callable, Iterator
from random import Random

from cubegame.coach.advice import consider
from cubegame.rules.actions import SLIDES, TWISTS
from cubegame.rules.geometry import FACE_SQUARES
from cubegame.rules.orientations import orientation_after, turns_to_front
from cubegame.rules.slide import slide
from cubegame.rules.state import Tiles

Actions = tuple[str, ...]
Player = Callable[[Tiles, bool, int, Random], Actions]

_FACE_TURNS = {turns: orientation_after(turns) for turns in map(turns_to_front, FACE_SQUARES)}


def _allowed_moves(tiles: Tiles, edge_merges: bool) -> Iterator[tuple[Actions, int]]:
    """Each slide and twist from each face, with its number of merges."""
    for turns, orientation in _FACE_TURNS.items():
        turned = [tiles[square] for square in orientation]
        for direction in SLIDES:
            slid = slide(turned, direction, edge_merges)
            if slid.travels:
                yield (*turns, direction), len(slid.merges)
        if 0 in tiles:
            yield from (((*turns, twist), 0) for twist in TWISTS)


def _pick(choices: list[Actions], dice: Random) -> Actions:
    # Of Random's methods, only random() is promised to stay the same across Python versions.
    return choices[int(dice.random() * len(choices))]


def _coach(tiles: Tiles, edge_merges: bool, goal: int, dice: Random) -> Actions:
    return consider(tiles, edge_merges, goal).actions


def _greedy(tiles: Tiles, edge_merges: bool, goal: int, dice: Random) -> Actions:
    merges = dict(_allowed_moves(tiles, edge_merges))
    most = max(merges.values())
    return _pick([actions for actions in merges if merges[actions] == most], dice)


def _random(tiles: Tiles, edge_merges: bool, goal: int, dice: Random) -> Actions:
    return _pick([actions for actions, _ in _allowed_moves(tiles, edge_merges)], dice)


PLAYERS: dict[str, Player] = {"coach": _coach, "greedy": _greedy, "random": _random}
