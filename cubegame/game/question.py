"""All that the coach is told about a game."""

from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.state import State, Tiles

# Each move of a known solution, with the tiles before it.
Route = tuple[tuple[Tiles, Action], ...]


class Question(NamedTuple):
    """A request for a hint."""

    state: State  # without its seed, so that no hint can see the future
    goal: int | None = None  # None is 2048, and then each next tile
    par: int | None = None
    route: Route = ()  # for a puzzle that is too deep to solve afresh
