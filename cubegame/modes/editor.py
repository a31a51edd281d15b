"""A board that the player is setting up, with its undo and the solver's verdict on it."""

from typing import Any, NamedTuple, Self

from cubegame.coach.process import STOPPED, Coach
from cubegame.coach.proof import Proof, evident_fault, prove
from cubegame.game.game_file import MAX_TILE, GameFile, read_game_text
from cubegame.game.share_code import code_for
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State, Tiles, starting_state
from cubegame.storage.library import Library

_DRAFT = "editor_draft"  # as a code
_QUIET_SECONDS = 0.4  # after an edit; a search cannot be called off, so it waits for a pause


class Draft(NamedTuple):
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

    def on(self, board: Board) -> Self:
        """Each tile keeps its face, row and column, if the board has them."""
        old = self.board
        placed = {_place(old, square): self.tiles[square] for square in old.squares}
        tiles = tuple(placed.get(_place(board, square), 0) for square in board.squares)
        return self._replace(
            board=board, tiles=tiles, edge_merges=self.edge_merges and not board.flat
        )


def _place(board: Board, square: int) -> tuple[str, int, int]:
    return board.face_of(square).name, board.row_of(square), board.column_of(square)


class Editor:
    """Opens on `file`, or else on the draft that was last worked on; undo leads back to that."""

    def __init__(self, library: Library, coach: Coach, file: GameFile | None = None) -> None:
        self._library, self._coach = library, coach
        code = library.recall(_DRAFT)
        self.draft = Draft.of(read_game_text(code)) if code else Draft()
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._proofs: dict[tuple[State, int], Proof] = {}
        self._search: tuple[tuple[State, int], Job[Proof]] | None = None
        self._seen: tuple[Draft, float] | None = None
        if file:
            self.become(Draft.of(file))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def proof(self) -> Proof | None:
        """None while the solver is at work."""
        state, goal = self.draft.state, self.draft.goal
        if not any(state.tiles):
            return Proof("Place some tiles", "Choose a tile below, then click squares to put it.")
        if not goal:
            words = "With no goal, it is played as a game, with new tiles."
            return Proof("A set-up board", words, playable=True)
        return evident_fault(state, goal) or self._proofs.get((state, goal))

    def as_file(self) -> GameFile:
        draft, proof = self.draft, self.proof
        par, solution = (proof.par, proof.solution) if proof else (None, ())
        return GameFile(Timeline(draft.state), True, draft.title, draft.goal, par, solution)

    def place(self, square: int, tile: int) -> None:
        """Placing the tile that is there already takes it away."""
        tiles = list(self.draft.tiles)
        tiles[square] = 0 if tiles[square] == tile else tile
        self.change(tiles=tuple(tiles))

    def clear(self) -> None:
        self.change(tiles=(0,) * len(self.draft.tiles))

    def change(self, **fields: Any) -> None:
        self.become(self.draft._replace(**fields))

    def become(self, draft: Draft) -> None:
        if draft != self.draft:
            self._later = [draft]
            self.redo()

    def undo(self) -> None:
        self._shift(self._earlier, self._later)

    def redo(self) -> None:
        self._shift(self._later, self._earlier)

    def poll(self, now: float) -> bool:
        """Keeps the solver at work on the draft. True if it has just answered."""
        if self._search and self._search[1].done:
            (task, answer), self._search = self._search, None
            stopped = Proof("The solver stopped", STOPPED, playable=True)
            self._proofs[task] = stopped if answer.error else answer.result
            return True
        if not self._seen or self._seen[0] != self.draft:
            self._seen = self.draft, now
        is_quiet = now - self._seen[1] >= _QUIET_SECONDS
        if is_quiet and self.draft.goal and not (self._search or self.proof):
            task = self.draft.state, self.draft.goal
            self._search = task, self._coach.ask(prove, *task)
        return False

    def _shift(self, source: list[Draft], target: list[Draft]) -> None:
        if source:
            target.append(self.draft)
            self.draft = source.pop()
            self._library.remember(_DRAFT, code_for(self.as_file()))
