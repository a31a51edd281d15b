"""A hint for a puzzle, solved afresh from the player's position."""

from collections.abc import Sequence

from cubegame.coach.search.solver import OutOfEffort, solve
from cubegame.coach.search.still_moves import as_actions
from cubegame.coach.suggestion import Suggestion
from cubegame.rules.orientations import ORIENTATIONS
from cubegame.rules.state import State, Tiles

# In positions rather than seconds, so that a hint is the same on every machine.
EFFORT = 1_000_000


def puzzle_hint(
    state: State, goal: int, par: int | None, route: Sequence[tuple[Tiles, str]] = ()
) -> Suggestion:
    """No actions if it finds no way. `route` is the file's solution, for puzzles too deep."""
    advice = " Undo or restart." if state.moves else ""
    try:
        line = solve(state.tiles, state.edge_merges, goal, effort=EFFORT)
    except OutOfEffort as stop:
        found = f"No way to {goal} in under {stop.at_least} moves, and the search stops there."
        return _along(route, state.tiles) or Suggestion((), found + advice)
    if line is None:
        return Suggestion((), f"There is no way to {goal} from here.{advice}")
    if not line:
        return Suggestion((), f"{goal} is made already.")
    reason = f"The shortest way from here takes {len(line)} moves."
    if len(line) == 1:
        reason = f"This makes {goal}."
    if par and state.moves and state.moves + len(line) > par:
        reason += " For par, undo."
    return Suggestion(as_actions(line[:1]), reason)


def _along(route: Sequence[tuple[Tiles, str]], tiles: Tiles) -> Suggestion | None:
    turned = {
        tuple(tiles[square] for square in orientation): turns
        for orientation, turns in reversed(ORIENTATIONS.items())
    }
    for left, (before, move) in enumerate(reversed(route), 1):
        if before in turned:
            reason = f"The puzzle's own solution takes {left} moves from here."
            return Suggestion((*turned[before], move), reason)
    return None
