"""What the window can ask of the coach. Answers are plain values, so it loads no search tables."""

from collections.abc import Callable
from typing import Any

from cubegame.coach.advice import advise, next_goal
from cubegame.coach.judging import judge
from cubegame.coach.puzzle_hint import puzzle_hint
from cubegame.coach.simulation.games import play_game
from cubegame.coach.suggestion import Suggestion
from cubegame.rules.state import Tiles


def hint(tiles: Tiles, edge_merges: bool, goal: int | None) -> Suggestion | None:
    return advise(tiles, edge_merges, goal or next_goal(tiles))


def review(
    moves: list[tuple[Tiles, bool, str]], goal: int | None
) -> list[tuple[float, Suggestion | None]]:
    verdicts = (judge(tiles, rule, move, goal or next_goal(tiles)) for tiles, rule, move in moves)
    return [(float(verdict.cost), verdict.better) for verdict in verdicts]


def race(seed: int, goal: int) -> int | None:
    """The coach's moves to the goal. The seed only deals its tiles; the search never sees it."""
    result = play_game("coach", seed, True, goal)
    return result.moves if result.reached else None


JOBS: dict[str, Callable[..., Any]] = {
    "hint": hint,
    "review": review,
    "race": race,
    "puzzle": puzzle_hint,
}
