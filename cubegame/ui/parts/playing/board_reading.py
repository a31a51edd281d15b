"""A board for a screen reader: its table, what each action did, and the keys that read it out."""

from collections.abc import Callable, Sequence
from functools import partial

from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.ui.board.marks import pairs_to_mark
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.playing import board_words as words
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.passages import Cell, Passage, spoken
from cubegame.wording import tr


class BoardReading:
    """A key that is pressed again reads on. After any change of the tiles it starts afresh."""

    def __init__(self, shell: Shell, view: Callable[[], BoardView]) -> None:
        self._shell, self._view = shell, view
        self._chosen: int | None = None  # the square whose cell the reader last moved to
        self._last: tuple[Command, State] | None = None
        self._presses = 0

    def commands(self) -> Commands:
        return {
            Command.READ_ROW: self._read_row,
            Command.READ_FRONT: self.read_front,
            Command.READ_FACE: self._read_face,
            Command.READ_PARTNERS: self._read_partners,
        }

    def announce(self, steps: Sequence[Step], undone: Step | None = None) -> None:
        if not self._shell.messages.listening:
            return
        if undone:
            self._say(words.undoing_in_words(undone))
        elif steps:
            self._say(words.step_in_words(max(reversed(steps), key=lambda s: s.action.is_move)))

    def describe(self, canvas: Canvas) -> None:
        """Adds the front face as a table, then the other faces and what is marked on them."""
        view = self._view()
        state, board = view.state, view.state.board
        rows = tuple(tuple(map(self._cell, row)) for row in board.rows("front"))
        canvas.tell(Passage(words.face_name(state, "front"), "table", note=self._keys(), rows=rows))
        for face in self._other_faces():
            seat = view.camera.faces.get(face)
            area = view.camera.rect_of(seat, board.size) if seat else view.area
            canvas.tell(Passage(words.face_in_words(state, face), "text", rect=area))
        for pair in pairs_to_mark(state) if view.marks_pairs else ():
            canvas.tell(Passage(words.pair_in_words(state, pair), "text", rect=view.area))
        if view.hinted:
            marked = words.squares_in_words(state, view.hinted)
            canvas.tell(Passage(tr("Marked: {squares}", squares=marked), "news", rect=view.area))

    def read_front(self) -> None:
        self._last = None
        self._say(words.face_in_words(self._view().state, "front"))

    def _read_row(self) -> None:
        state = self._view().state
        row = self._count(Command.READ_ROW) % state.board.size
        self._say(words.row_in_words(state, "front", row))

    def _read_face(self) -> None:
        faces = self._other_faces() or ["front"]
        face = faces[self._count(Command.READ_FACE) % len(faces)]
        self._say(words.face_in_words(self._view().state, face))

    def _read_partners(self) -> None:
        """Each value in turn from the highest, or from the tile that the reader is on."""
        view = self._view()
        state = view.state
        values = sorted({*state.tiles} - {0}, reverse=True)
        if not values:
            self._say(tr("There are no tiles."))
            return
        chosen = next((state.tiles[n] for n in state.board.front if n == self._chosen), 0)
        first = values.index(chosen) if chosen else 0
        tile = values[(first + self._count(Command.READ_PARTNERS)) % len(values)]
        pairs = pairs_to_mark(state) if view.marks_pairs else ()
        marked = [words.pair_in_words(state, p) for p in pairs if state.tiles[p[0]] == tile]
        self._say(spoken([*marked, words.partners_in_words(state, tile)]))

    def _count(self, command: Command) -> int:
        """How often this key has just been pressed before, in this position."""
        press = command, self._view().state
        self._last, self._presses = press, self._presses + 1 if press == self._last else 0
        return self._presses

    def _other_faces(self) -> list[str]:
        return [] if self._view().state.board.flat else list(words.FACES)[1:]

    def _cell(self, square: int) -> Cell:
        view = self._view()
        state, camera = view.state, view.camera
        rect = camera.rect_of(camera.seats[square])
        name = words.tile_name(state.tiles[square])
        return Cell(name, words.place_of(state, square), rect, partial(self._choose, square))

    def _choose(self, square: int) -> None:
        self._chosen, self._last = square, None

    def _keys(self) -> str:
        keys_for = self._shell.keymap.keys_for
        return tr(
            "{row} reads the next row, {front} all rows, {face} the next face, "
            "{partners} where equal tiles lie, and {score} the score.",
            row=keys_for(Command.READ_ROW),
            front=keys_for(Command.READ_FRONT),
            face=keys_for(Command.READ_FACE),
            partners=keys_for(Command.READ_PARTNERS),
            score=keys_for(Command.READ_SCORE),
        )

    def _say(self, text: str) -> None:
        self._shell.messages.announce(text)
