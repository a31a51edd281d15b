"""The 22 actions, by name, and the squares that each one works on."""

from typing import NamedTuple

from cubegame.rules.geometry import CENTRES, FRONT, SQUARES, Rotation, Vector, X, Y, over_the_edge

DIRECTIONS: dict[str, Vector] = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
_AXIS_AND_SIGN = {"left": (Y, -1), "right": (Y, 1), "up": (X, -1), "down": (X, 1)}


class Line(NamedTuple):
    """A row or column of the front face, as a slide sees it."""

    beyond: int  # the square just over the edge
    squares: tuple[int, ...]  # from the wall outwards


def _lines(direction: Vector) -> tuple[Line, ...]:
    along, across = (X, Y) if direction[X] else (Y, X)
    from_the_wall = sorted(FRONT, key=lambda square: -CENTRES[square][along] * direction[along])
    lines = (
        tuple(square for square in from_the_wall if CENTRES[square][across] == offset)
        for offset in (-2, 0, 2)
    )
    return tuple(Line(over_the_edge(squares[0], direction), squares) for squares in lines)


SLIDES = {name: _lines(direction) for name, direction in DIRECTIONS.items()}
TWISTS = {
    f"row{number}-{way}": Rotation(*_AXIS_AND_SIGN[way], layer=2 - number)
    for number in (1, 2, 3)
    for way in ("left", "right")
} | {
    f"col{number}-{way}": Rotation(*_AXIS_AND_SIGN[way], layer=number - 2)
    for number in (1, 2, 3)
    for way in ("down", "up")
}
TURNS = {f"turn-{way}": Rotation(*_AXIS_AND_SIGN[way], layer=None) for way in DIRECTIONS}
SETTINGS = {"edge-merges-on": True, "edge-merges-off": False}

ROTATIONS = TWISTS | TURNS
MOVES = (*SLIDES, *TWISTS)
# Saved games hold positions in this tuple: only ever add to its end.
ACTIONS = (*MOVES, *TURNS, *SETTINGS)

DESTINATIONS = {
    name: tuple(rotation.destination(square) for square in SQUARES)
    for name, rotation in ROTATIONS.items()
}
SOURCES = {
    name: tuple(destinations.index(square) for square in SQUARES)
    for name, destinations in DESTINATIONS.items()
}


def direction_of(action: str) -> str:
    """The way the front face's tiles travel in a slide, twist or turn."""
    return action.rpartition("-")[2]


def reverse_of(action: str) -> str:
    """The same slide, twist or turn, made the other way."""
    way = direction_of(action)
    return action.removesuffix(way) + OPPOSITE[way]


def action_in_words(action: str) -> str:
    way = direction_of(action)
    if action in SLIDES:
        return f"slide {way}"
    if action in TURNS:
        return f"turn the cube {way}"
    return f"twist {'row' if action.startswith('row') else 'column'} {action[3]} {way}"


def setting_action(edge_merges: bool) -> str:
    return "edge-merges-on" if edge_merges else "edge-merges-off"
