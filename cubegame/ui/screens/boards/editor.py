"""Placing tiles, with the solver's verdict beside them."""

from functools import partial

from cubegame.game.game_file import GameFile
from cubegame.modes.editor import Editor
from cubegame.modes.free_play import game_from
from cubegame.modes.puzzles import puzzle_from
from cubegame.rules.actions import WAYS, Action
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.board_screen import BoardScreen
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command, Digit
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import Event, PointerDown, Scroll
from cubegame.ui.toolkit.shapes import HEADINGS, Rect
from cubegame.ui.toolkit.widgets import Button, register
from cubegame.wording import tr

PALETTE = (0, *(2**rank for rank in range(1, 12)))
_SWATCH, _PITCH = 44, 54
_KEYS = "Click, or arrows and Space: place   ·   0–9, Page keys or wheel: choose a tile"


class EditorScreen(BoardScreen):
    title = "Editor"
    foot_height = 54
    needs_map = True

    def __init__(self, shell: Shell, file: GameFile | None) -> None:
        super().__init__(shell)
        self.editor = Editor(shell.library, shell.host.coach, file)
        self.tile = PALETTE[1]
        self.cursor: int | None = None  # shown once a key has moved it
        self.view = BoardView(shell, self.editor.draft.state)

    def open_set_up(self) -> None:
        self.shell.go.editor_set_up(self.editor)

    def buttons(self) -> list[Button]:
        editor = self.editor
        return [
            Button("set_up", "Board and goal", self.open_set_up),
            Button("undo", "Undo", editor.undo, enabled=editor.can_undo),
            Button("clear", "Clear", editor.clear, enabled=any(editor.draft.tiles)),
            *super().buttons(),
        ]

    def result(self) -> Card:
        proof, draft = self.editor.proof, self.editor.draft
        ready = bool(proof and proof.playable)
        buttons = (
            Button("play", "Play", self._play, primary=True, enabled=ready),
            Button("share", "Save or share", self._share, enabled=any(draft.tiles) and bool(proof)),
        )
        heading, words = proof[:2] if proof else ("Solving…", "Looking for the shortest way.")
        return Card(
            heading, words, "accent" if ready else "plain", tile=draft.goal or 0, buttons=buttons
        )

    def footer(self) -> str:
        return _KEYS

    def commands(self) -> Commands:
        moves: Commands = {Action("slide", way): partial(self._move_cursor, way) for way in WAYS}
        return (
            super().commands()
            | moves
            | {Digit(n): partial(setattr, self, "tile", PALETTE[n]) for n in range(10)}
            | {
                Command.UNDO: self.editor.undo,
                Command.REDO: self.editor.redo,
                Command.PAGE_BACK: partial(self._step_tile, 1),
                Command.PAGE_FORWARD: partial(self._step_tile, -1),
                Command.ERASE: partial(self._place_at_cursor, 0),
                Command.ADVANCE: partial(self._place_at_cursor, self.tile),
            }
        )

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown):
            self.cursor = None
            if (square := self.view.square_at(event.x, event.y)) is not None:
                self.editor.place(square, 0 if event.right_button else self.tile)
        elif isinstance(event, Scroll):
            self._step_tile(-1 if event.lines > 0 else 1)

    def tick(self) -> None:
        if self.editor.poll(self.shell.now):
            self.shell.invalidate()

    def draw(self, canvas: Canvas) -> None:
        state = self.editor.draft.state
        if state.board is not self.view.state.board:
            self.cursor = None
        if state != self.view.state:
            self.view.jump_to(state)
        self.view.hinted = frozenset(() if self.cursor is None else [self.cursor])
        super().draw(canvas)
        if not self.editor.proof:
            canvas.redraw_at(canvas.now + 2 * POLL_SECONDS)

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        theme, left = canvas.theme, rect.centre[0] - _PITCH * (len(PALETTE) - 1) / 2
        for number, tile in enumerate(PALETTE):
            swatch = Rect.around((round(left + _PITCH * number), rect.centre[1]), _SWATCH, _SWATCH)
            if tile:
                draw_tile(canvas, swatch, tile)
            else:
                canvas.surface(swatch, theme.map_square, 7)
                canvas.text("Erase", swatch.centre, 13, theme.text, "semibold", "centre")
            if tile == self.tile or canvas.hovered == ("tile", tile):
                ring = theme.accent_line if tile == self.tile else theme.soft_text
                canvas.box(swatch.inset(-4), ring, 11, stroke=2)
            choose = partial(setattr, self, "tile", tile)
            control = Control(("tile", tile), swatch, "option", str(tile or tr("Erase")), choose)
            register(canvas, control._replace(selected=tile == self.tile))

    def _step_tile(self, by: int) -> None:
        self.tile = PALETTE[(PALETTE.index(self.tile) + by) % len(PALETTE)]

    def _move_cursor(self, way: str) -> None:
        """Over the map, as it is drawn."""
        board = self.editor.draft.board
        if self.cursor is None:
            self.cursor = board.front[0]
            return
        (x, y), (dx, dy) = board.map_cell(self.cursor), HEADINGS[way]
        beside = (square for square in board.squares if board.map_cell(square) == (x + dx, y + dy))
        self.cursor = next(beside, self.cursor)

    def _place_at_cursor(self, tile: int) -> None:
        if self.cursor is None:
            self.cursor = self.editor.draft.board.front[0]
        self.editor.place(self.cursor, tile)

    def _play(self) -> None:
        file = self.editor.as_file()
        if file.goal:
            self.shell.go.puzzle(puzzle_from(file))
        else:
            self.shell.go.play_on(game_from(file))

    def _share(self) -> None:
        self.shell.go.share(self.editor.as_file())
