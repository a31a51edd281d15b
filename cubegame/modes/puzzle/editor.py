"""The editor: the draft that is being worked on, its undo, and the solver's proof of it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from cubegame.coach.process import Coach
from cubegame.coach.proof import Proof, proof_without_search, prove
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.scorecard import new_id
from cubegame.jobs import Job
from cubegame.modes.puzzle.drafts import Draft
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.rules.state import State
from cubegame.storage.library import Library


class _Version(NamedTuple):
    """A step of undo: which draft was open, and as what."""

    id: str
    draft: Draft


class Editor:
    """Opens on `file`, or else on an empty cube. Call `close` when done.

    Every edit is saved. Whatever would replace a draft begins another one instead: opening a file,
    clearing, a board that has no room for its tiles, or editing a puzzle that was sent.
    `on_search` is given each job of the solver as it starts.
    """

    def __init__(
        self,
        library: Library,
        coach: Coach,
        file: GameFile | None = None,
        on_search: Callable[[Job[Proof]], object] = lambda job: None,
    ) -> None:
        self._library, self._coach, self._on_search = library, coach, on_search
        self._mine = MyPuzzles(library)
        self._seen: dict[str, Draft] = {}  # what each id held when it was last read or saved here
        self._earlier: list[_Version] = []
        self._later: list[_Version] = []
        self._proofs: dict[tuple[State, int | None], Proof] = {}
        self._search: Job[Proof] | None = None
        draft = Draft.of(file) if file else Draft()
        same = (kept.id for kept in self._mine.all() if Draft.of(kept.file) == draft)
        self._open = self._stored(next(same, None)) or _Version(new_id(), draft)
        self._save()
        self.prove()

    @property
    def draft(self) -> Draft:
        return self._open.draft

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def proof(self) -> Proof | None:
        """None while the solver is at work, and if it failed."""
        if self._search and self._search.succeeded:
            return self._search.result
        return proof_without_search(*self._task) or self._proofs.get(self._task)

    @property
    def solver_failed(self) -> bool:
        return bool(self._search and self._search.error)

    def as_file(self) -> GameFile:
        file, proof = self.draft.as_file(), self.proof
        return replace(file, par=proof.par, solution=proof.solution) if proof else file

    def place(self, square: int, tile: int) -> None:
        """Placing the tile that is there already takes it away."""
        tiles = list(self.draft.tiles)
        tiles[square] = 0 if tiles[square] == tile else tile
        self._go_to(self._open._replace(draft=self.draft._replace(tiles=tuple(tiles))))

    def begin_new_draft(self) -> None:
        """An empty board with the same rule and goal."""
        self.change(tiles=(0,) * len(self.draft.tiles), title="")

    def change(self, **fields: Any) -> None:
        self.change_to(self.draft._replace(**fields))

    def change_to(self, draft: Draft) -> None:
        """If tiles would be lost, the draft is kept as it is and the change begins a new one."""
        loses_tiles = draft.tile_count < self.draft.tile_count
        self._go_to(_Version(new_id() if loses_tiles else self._open.id, draft))

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    def prove(self) -> None:
        """Sets the solver to work on the draft, unless its proof is known."""
        self._end_search()
        if self.draft.goal and not self.proof:
            self._search = self._coach.ask(prove, self.draft.state, self.draft.goal)
            self._on_search(self._search)

    def close(self) -> None:
        self._end_search()

    @property
    def _task(self) -> tuple[State, int | None]:
        return self.draft.state, self.draft.goal

    def _end_search(self) -> None:
        search, self._search = self._search, None
        if search:
            search.cancel()
            if search.succeeded:
                self._proofs[self._task] = search.result
        if self._seen.get(self._open.id) == self.draft and self.proof and self.proof.par:
            self._save_par()

    def _save_par(self) -> None:
        if self._may_write(self._open.id):
            self._mine.save(self._open.id, self.as_file())

    def _stored_draft(self, id: str | None) -> Draft | None:
        kept = self._mine.get(id)
        return Draft.of(kept.file) if kept else None

    def _stored(self, id: str | None) -> _Version | None:
        if not (id and (draft := self._stored_draft(id))):
            return None
        self._seen[id] = draft
        return _Version(id, draft)

    def _go_to(self, version: _Version) -> None:
        if version != self._open:
            self._later = [version]
            self.redo()

    def _step(self, source: list[_Version], target: list[_Version]) -> None:
        if not source:
            return
        self._end_search()
        target.append(self._open)
        self._open = source.pop()
        self._save()
        self.prove()

    def _may_write(self, id: str) -> bool:
        """False if it was sent, or if an import has changed it."""
        if (kept := self._mine.get(id)) and kept.sent:
            return False
        return self._stored_draft(id) == self._seen.get(id)

    def _save(self) -> None:
        """An empty board is not worth keeping."""
        wanted = self.draft if self.draft.tile_count else None
        if self._stored_draft(self._open.id) != wanted:
            if not self._may_write(self._open.id):
                self._go_on_with_a_copy()
            if wanted:
                self._mine.save(self._open.id, wanted.as_file())
                self._seen[self._open.id] = wanted
            else:
                self._mine.remove(self._open.id)
                self._seen.pop(self._open.id, None)

    def _go_on_with_a_copy(self) -> None:
        """Gives the open draft a new id, in undo and redo too."""
        original, copy = self._open.id, new_id()
        self._open = self._open._replace(id=copy)
        for versions in self._earlier, self._later:
            versions[:] = [v._replace(id=copy) if v.id == original else v for v in versions]
