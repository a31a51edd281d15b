"""The 24 ways to hold the cube, and the fewest turns that reach each."""

from collections.abc import Iterable

from cubegame.rules.actions import SOURCES, TURNS
from cubegame.rules.geometry import FACE_SQUARES, FRONT, SQUARES

# For each square, where its tile was before the turns.
Orientation = tuple[int, ...]


def orientation_after(turns: Iterable[str]) -> Orientation:
    orientation = tuple(SQUARES)
    for turn in turns:
        orientation = tuple(orientation[source] for source in SOURCES[turn])
    return orientation


def _breadth_first() -> dict[Orientation, tuple[str, ...]]:
    found: dict[Orientation, tuple[str, ...]] = {}
    queue: list[tuple[str, ...]] = [()]
    for turns in queue:
        orientation = orientation_after(turns)
        if orientation not in found:
            found[orientation] = turns
            queue.extend((*turns, turn) for turn in TURNS)
    return found


# In order of the number of turns.
ORIENTATIONS = _breadth_first()


def fewest_turns(turns: Iterable[str]) -> tuple[str, ...]:
    """The shortest sequence with the same effect."""
    return ORIENTATIONS[orientation_after(turns)]


def turns_to_front(face: str) -> tuple[str, ...]:
    return next(
        turns
        for orientation, turns in ORIENTATIONS.items()
        if orientation[FRONT[4]] in FACE_SQUARES[face]
    )
