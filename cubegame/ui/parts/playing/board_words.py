"""A board and what happens on it, in words for a player who cannot see it."""

from collections.abc import Iterable

from cubegame.rules.board import Board, Pair
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.rules.words import action_label, layer_number
from cubegame.ui.toolkit.passages import spoken
from cubegame.wording import marked, tr, trn

# In the order in which they are read.
FACES = {
    "front": marked("Front face"),
    "top": marked("Top face"),
    "right": marked("Right face"),
    "bottom": marked("Bottom face"),
    "left": marked("Left face"),
    "back": marked("Back face"),
}


def face_name(state: State, face: str) -> str:
    return tr("Board") if state.board.flat else tr(FACES[face])


def tile_name(tile: int) -> str:
    return str(tile) if tile else tr("empty")


def place_of(state: State, square: int) -> str:
    """Its row and column as the faces lie unfolded, and its face unless that is the front."""
    board = state.board
    row, column = board.row_of(square) + 1, _column_number(board, square)
    if square in board.front:
        return tr("row {row}, column {column}", row=row, column=column)
    face = face_name(state, board.face_of(square).name)
    return tr("{face}, row {row}, column {column}", face=face, row=row, column=column)


def row_in_words(state: State, face: str, index: int) -> str:
    tiles = [state.tiles[square] for square in state.board.rows(face)[index]]
    if not any(tiles):
        return tr("Row {row} is empty.", row=index + 1)
    return tr("Row {row}: {tiles}.", row=index + 1, tiles=", ".join(map(tile_name, tiles)))


def face_in_words(state: State, face: str) -> str:
    name = face_name(state, face)
    if not any(state.tiles[square] for square in state.board.face_squares[face]):
        return tr("{face}: no tiles.", face=name)
    return spoken([name, *(row_in_words(state, face, row) for row in range(state.board.size))])


def squares_in_words(state: State, squares: Iterable[int]) -> str:
    """What each holds, and where it is."""
    return spoken(
        tr("{tile} at {place}.", tile=tile_name(state.tiles[square]), place=place_of(state, square))
        for square in _front_first(state, squares)
    )


def pair_in_words(state: State, pair: Pair) -> str:
    first, second = (place_of(state, square) for square in _front_first(state, pair))
    tile = state.tiles[pair[0]]
    return tr("A pair of {tile}: {first} and {second}.", tile=tile, first=first, second=second)


def partners_in_words(state: State, tile: int) -> str:
    """Where all the tiles of this value lie."""
    squares = _front_first(state, (n for n, value in enumerate(state.tiles) if value == tile))
    places = "; ".join(place_of(state, square) for square in squares)
    if len(squares) == 1:
        return tr("The {tile} at {place} has no partner.", tile=tile, place=places)
    return trn(
        "{count} tile of {tile}: {places}.",
        "{count} tiles of {tile}: {places}.",
        len(squares),
        tile=tile,
        places=places,
    )


def step_in_words(step: Step) -> str:
    """What merged, or else the action; then the new tile, or after a turn the new front."""
    after, action = step.after, step.action
    parts = [] if step.merges else [action_label(action)]
    pulled = {target for source, target in step.travels if source not in after.board.front}
    for square in sorted(step.merges, key=lambda square: -after.tiles[square]):
        tile, place = after.tiles[square], place_of(after, square)
        parts.append(
            tr("Merged {tile} over the edge, at {place}.", tile=tile, place=place)
            if square in pulled
            else tr("Merged {tile} at {place}.", tile=tile, place=place)
        )
    if (new := step.new_tile) is not None:
        place = place_of(after, new)
        parts.append(tr("New {tile} at {place}.", tile=after.tiles[new], place=place))
    if action.kind == "turn":
        parts.append(face_in_words(after, "front"))
    return spoken(parts)


def undoing_in_words(step: Step) -> str:
    return tr("Undone: {action}.", action=action_label(step.action))


def _column_number(board: Board, square: int) -> int:
    """A column that can be twisted goes by its layer's number, and any other by its place."""
    if board.face_of(square).name not in ("left", "right"):
        for twist in board.twists:
            if not twist.sideways and board.rotations[twist].carries(board.centres[square]):
                return layer_number(twist)
    return board.column_of(square) + 1


def _front_first(state: State, squares: Iterable[int]) -> list[int]:
    return sorted(squares, key=lambda square: (square not in state.board.front, square))
