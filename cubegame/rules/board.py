"""A board's shape. Every table is derived, at its first use, from where the squares lie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from cubegame.rules.actions import WAYS, Action, setting_action
from cubegame.rules.geometry import (
    CUBE_FACES,
    DIRECTIONS,
    FRONT_FACE,
    Face,
    Rotation,
    Vector,
    X,
    Y,
)
from cubegame.wording import marked

Pair = tuple[int, int]
Permutation = tuple[int, ...]

_AXIS_AND_SIGN = {"left": (Y, -1), "right": (Y, 1), "up": (X, -1), "down": (X, 1)}


class SlideLine(NamedTuple):
    """A row or column of the front face, as a slide sees it."""

    beyond: int | None  # the square just over the edge; a flat board has none
    squares: tuple[int, ...]  # from the wall outwards


@dataclass(frozen=True, eq=False)
class Board:
    """A cube, or its front face alone. Squares are numbered face by face and row by row."""

    name: str  # in files and on the command line
    title: str = field(repr=False)  # in English; a player reads `board_title(board)`
    size: int = field(repr=False)  # squares to a side
    flat: bool = field(default=False, repr=False)

    def __reduce__(self) -> tuple[Callable[[str], "Board"], tuple[str]]:
        """Another process gets its own copy of the same board, and none of the tables."""
        return board_named, (self.name,)

    @property
    def depth(self) -> int:
        """Cubies from front to back, and so also how far the front lies from the middle."""
        return 1 if self.flat else self.size

    @property
    def faces(self) -> tuple[Face, ...]:
        return (FRONT_FACE,) if self.flat else CUBE_FACES

    @cached_property
    def squares(self) -> range:
        return range(len(self.faces) * self.size**2)

    @cached_property
    def face_squares(self) -> dict[str, range]:
        each = self.size**2
        return {face.name: range(n * each, (n + 1) * each) for n, face in enumerate(self.faces)}

    @cached_property
    def front(self) -> range:
        return self.face_squares["front"]

    def face_of(self, square: int) -> Face:
        return self.faces[square // self.size**2]

    def row_of(self, square: int) -> int:
        return square // self.size % self.size

    def column_of(self, square: int) -> int:
        return square % self.size

    def rows(self, face: str) -> list[range]:
        return [range(first, first + self.size) for first in self.face_squares[face][:: self.size]]

    def map_cell(self, square: int) -> tuple[int, int]:
        """The square's column and row in the unfolded map."""
        across, down = (0, 0) if self.flat else self.face_of(square).in_map
        return across * self.size + self.column_of(square), down * self.size + self.row_of(square)

    @cached_property
    def centres(self) -> tuple[Vector, ...]:
        offsets = range(1 - self.size, self.size, 2)
        return tuple(
            _sum((face.normal, self.depth), (face.right, across), (face.down, down))
            for face in self.faces
            for down, across in product(offsets, repeat=2)
        )

    @cached_property
    def face_pairs(self) -> tuple[Pair, ...]:
        return self._pairs_apart(4)

    @cached_property
    def edge_pairs(self) -> tuple[Pair, ...]:
        return self._pairs_apart(2)

    def neighbour_pairs(self, edge_merges: bool) -> tuple[Pair, ...]:
        """The pairs of squares whose tiles can merge under this rule."""
        return self.face_pairs + self.edge_pairs if edge_merges else self.face_pairs

    @property
    def rules(self) -> tuple[bool, ...]:
        """The values that `edge_merges` can have on this board."""
        return (False,) if self.flat else (True, False)

    @cached_property
    def slides(self) -> tuple[Action, ...]:
        return tuple(Action("slide", way) for way in WAYS)

    @cached_property
    def twists(self) -> tuple[Action, ...]:
        layers = () if self.flat else range(1, self.size + 1)
        return tuple(
            Action("twist", way, layer)
            for ways in (("left", "right"), ("down", "up"))
            for layer, way in product(layers, ways)
        )

    @cached_property
    def turns(self) -> tuple[Action, ...]:
        return () if self.flat else tuple(Action("turn", way) for way in WAYS)

    @cached_property
    def moves(self) -> tuple[Action, ...]:
        return self.slides + self.twists

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        settings = () if self.flat else tuple(map(setting_action, self.rules))
        return self.moves + self.turns + settings

    @cached_property
    def lines(self) -> dict[str, tuple[SlideLine, ...]]:
        """The front face's rows or columns, for each direction of a slide."""
        return {way: self._lines(direction) for way, direction in DIRECTIONS.items()}

    @cached_property
    def rotations(self) -> dict[Action, Rotation]:
        def middle(twist: Action) -> int:
            from_the_left = 2 * twist.layer - 1 - self.size
            return -from_the_left if twist.sideways else from_the_left

        return {
            action: Rotation(
                *_AXIS_AND_SIGN[action.direction], middle(action) if action.layer else None
            )
            for action in self.twists + self.turns
        }

    @cached_property
    def destinations(self) -> dict[Action, Permutation]:
        """For each twist and turn, where the tile of each square goes."""
        return {
            action: tuple(self._square_at[rotation.moved(centre)] for centre in self.centres)
            for action, rotation in self.rotations.items()
        }

    @cached_property
    def sources(self) -> dict[Action, Permutation]:
        """For each twist and turn, where the tile of each square comes from."""
        return {action: self.destinations[action.reverse] for action in self.rotations}

    def carried_by(self, action: Action) -> frozenset[int]:
        carries = self.rotations[action].carries
        return frozenset(square for square in self.squares if carries(self.centres[square]))

    def rotated(self, tiles: Sequence[int], action: Action) -> tuple[int, ...]:
        return self._rotators[action](tiles)

    @cached_property
    def _rotators(self) -> dict[Action, Callable[[Sequence[int]], tuple[int, ...]]]:
        return {action: itemgetter(*sources) for action, sources in self.sources.items()}

    @cached_property
    def _square_at(self) -> dict[Vector, int]:
        return {centre: square for square, centre in enumerate(self.centres)}

    def _pairs_apart(self, squared_distance: int) -> tuple[Pair, ...]:
        return tuple(
            (a, b)
            for (a, (ax, ay, az)), (b, (bx, by, bz)) in combinations(enumerate(self.centres), 2)
            if (ax - bx) ** 2 + (ay - by) ** 2 + (az - bz) ** 2 == squared_distance
        )

    def _lines(self, direction: Vector) -> tuple[SlideLine, ...]:
        along, across = (X, Y) if direction[X] else (Y, X)
        centres, lines = self.centres, []
        from_the_wall = sorted(self.front, key=lambda n: -centres[n][along] * direction[along])
        for offset in range(1 - self.size, self.size, 2):
            squares = tuple(n for n in from_the_wall if centres[n][across] == offset)
            beyond = _sum((centres[squares[0]], 1), (direction, 1), (FRONT_FACE.normal, -1))
            lines.append(SlideLine(self._square_at.get(beyond), squares))
        return tuple(lines)


def _sum(*terms: tuple[Vector, int]) -> Vector:
    x, y, z = (sum(vector[axis] * times for vector, times in terms) for axis in range(3))
    return x, y, z


CUBE = Board("cube3", marked("Cube"), 3)
BOARDS = {
    board.name: board
    for board in (
        CUBE,
        Board("cube2", marked("Pocket"), 2),
        Board("flat4", marked("Classic"), 4, flat=True),
        Board("flat5", marked("Classic 5×5"), 5, flat=True),
        Board("flat6", marked("Classic 6×6"), 6, flat=True),
    )
}
BOARD_CHOICES = " or ".join(", ".join(BOARDS).rsplit(", ", 1))


def board_named(name: object) -> Board:
    """The board of that name, in any letter case. Raises ValueError."""
    board = BOARDS.get(name.strip().lower()) if isinstance(name, str) else None
    if board is None:
        raise ValueError(f"the board must be {BOARD_CHOICES}, not {name!r}")
    return board
