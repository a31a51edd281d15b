"""A board that a player is setting up in the editor."""

from typing import NamedTuple, Self

from cubegame.game.formats.game_file import MAX_TILE, GameFile
from cubegame.game.timeline import Timeline
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State, Tiles, starting_state


class Draft(NamedTuple):
    """A puzzle or a set-up board as it stands in the editor."""

    board: Board = CUBE
    tiles: Tiles = (0,) * len(CUBE.squares)
    edge_merges: bool = True
    goal: int | None = 64  # None makes a set-up board, which is played with new tiles
    title: str = ""

    @classmethod
    def of(cls, file: GameFile) -> Self:
        state = file.timeline.state
        tiles = tuple(min(tile, MAX_TILE) for tile in state.tiles)  # merges can pass the limit
        return cls(state.board, tiles, state.edge_merges, file.goal, file.title)

    @property
    def state(self) -> State:
        return starting_state(0, self.edge_merges, self.tiles, not self.goal, self.board)

    @property
    def tile_count(self) -> int:
        return len(self.tiles) - self.tiles.count(0)

    def as_file(self) -> GameFile:
        return GameFile(Timeline(self.state), True, self.title, self.goal)

    def moved_to(self, board: Board) -> Self:
        """The draft on another board. Each tile keeps its face, row and column, if it can."""
        old = self.board
        placed = {_place(old, square): self.tiles[square] for square in old.squares}
        tiles = tuple(placed.get(_place(board, square), 0) for square in board.squares)
        return self._replace(
            board=board, tiles=tiles, edge_merges=self.edge_merges and not board.flat
        )


def _place(board: Board, square: int) -> tuple[str, int, int]:
    return board.face_of(square).name, board.row_of(square), board.column_of(square)
