"""The boards that a player has set up in the editor, and how the store keeps them.

Each draft has a key of its own, so that any number of windows can add to the collection.
"""

import time
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple, Self

from cubegame.game.game_file import MAX_TILE, GameFile, GameFileError, read_game_text
from cubegame.game.share_code import code_for
from cubegame.game.timeline import Timeline
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State, Tiles, starting_state
from cubegame.storage.library import Library

_PREFIX = "draft:"
_LAST_OPEN = "draft_on_screen"
_ONLY_DRAFT = "editor_draft"  # the code of the one draft that earlier releases kept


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


class Drafts:
    """The stored drafts, by id. Each is read only when it is asked for."""

    def __init__(self, library: Library) -> None:
        self._library = library
        if code := library.recall(_ONLY_DRAFT):
            id = blake2b(code.encode(), digest_size=12).hexdigest()  # the same in every window
            self._store(id, code)
            self.note_open(id)
            library.remember(_ONLY_DRAFT, None)

    def ids(self) -> list[str]:
        """The oldest first."""
        stored = self._library.recall_all(_PREFIX)
        return sorted(stored, key=lambda id: (stored[id]["begun"], id))

    def get(self, id: str) -> Draft | None:
        """None if there is no such draft, or if a newer release wrote it."""
        if stored := self._library.recall(_PREFIX + id):
            with suppress(GameFileError):
                return Draft.of(read_game_text(stored["code"]))
        return None

    def id_of(self, draft: Draft) -> str | None:
        """The id of a stored draft that equals this one."""
        code, stored = code_for(draft.as_file()), self._library.recall_all(_PREFIX)
        return next((id for id, each in stored.items() if each["code"] == code), None)

    def save(self, id: str, draft: Draft) -> None:
        self._store(id, code_for(draft.as_file()))

    def remove(self, id: str) -> None:
        self._library.remember(_PREFIX + id, None)

    def last_open(self) -> str | None:
        """The id of the draft that an editor showed last."""
        id: str | None = self._library.recall(_LAST_OPEN)
        return id

    def note_open(self, id: str) -> None:
        if id != self.last_open():
            self._library.remember(_LAST_OPEN, id)

    def _store(self, id: str, code: str) -> None:
        stored = self._library.recall(_PREFIX + id)
        begun = stored["begun"] if stored else time.time()
        self._library.remember(_PREFIX + id, {"code": code, "begun": begun})
