"""Placing tiles, with the solver's proof beside them."""

from functools import partial

from cubegame.coach.proof import Finding, Proof
from cubegame.game.formats.game_file import GameFile
from cubegame.modes.puzzle.drafts import Draft
from cubegame.modes.puzzle.editor import Editor
from cubegame.rules.actions import WAYS, Action
from cubegame.ui.board.view import BoardView
from cubegame.ui.pad.prompts import prompt, prompt_line, to_the_buttons
from cubegame.ui.parts.frames.page import PUZZLES
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.board_screen import BoardScreen
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.palette import Palette
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command, Digit
from cubegame.ui.toolkit.events import Event, PointerDown
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.pad import PadButton
from cubegame.ui.toolkit.shapes import HEADINGS
from cubegame.ui.toolkit.texts import Tone
from cubegame.wording import marked, tr, trn


class EditorScreen(BoardScreen):
    title = marked("Editor")
    accent = PUZZLES.accent

    def __init__(self, shell: Shell, file: GameFile | None) -> None:
        super().__init__(shell)
        self.editor = Editor(shell.library, shell.host.coach, file, partial(shell.watch, self))
        self.palette = Palette()
        self.cursor: int | None = None  # shown once a key has moved it
        self.view = BoardView(shell, self.editor.draft.state, wings=True)  # to reach every square

    def closed(self) -> None:
        self.editor.close()

    def open_set_up(self) -> None:
        self.shell.go.editor_set_up(self.editor)

    def buttons(self) -> list[Button]:
        editor = self.editor
        return [
            Button(
                "undo", tr("Undo"), editor.undo, enabled=editor.can_undo, icon="undo", bare=True
            ),
            Button("set_up", tr("Board and goal"), self.open_set_up, icon="settings"),
            Button(
                "clear", tr("Clear"), self._clear, enabled=any(editor.draft.tiles), icon="trash"
            ),
            *super().buttons(),
        ]

    def head(self) -> Node:
        return self.palette.card(self.shell.scale.control + 2)

    def cards(self) -> list[SideCard]:
        editor, proof, draft = self.editor, self.editor.proof, self.editor.draft
        ready = proof.playable if proof else editor.solver_failed
        settled = any(draft.tiles) and bool(proof or editor.solver_failed)
        buttons = [
            Button("play", tr("Play"), self._play, primary=True, enabled=ready),
            Button("share", tr("Save or share"), self._share, enabled=settled),
        ]
        if proof:
            heading, text = _in_words(proof, draft)
        elif editor.solver_failed:
            heading, text = tr("The solver stopped"), tr("Try again, or play it without a par.")
            buttons[1:] = [
                Button("prove", tr("Retry"), editor.prove),
                buttons[1].but(label=tr("Share")),
            ]
        else:
            heading, text = tr("Solving…"), tr("Looking for the shortest way.")
        tone: Tone = "accent" if ready else "plain"
        return [SideCard(heading, text, tone, award=draft.goal, buttons=tuple(buttons))]

    def footer(self) -> Node:
        if pad := self.shell.pad:
            return prompt_line(
                prompt(pad, tr("Choose a square"), "dpad"),
                prompt(pad, tr("Choose a tile"), PadButton.LB, PadButton.RB),
                prompt(pad, tr("Place it"), PadButton.A),
                prompt(pad, tr("Erase"), PadButton.Y),
                to_the_buttons(pad),
            )
        keys_for = self.shell.keymap.keys_for
        up, down = keys_for(Command.PAGE_BACK), keys_for(Command.PAGE_FORWARD)
        return key_line(
            tr("Click, or arrows and {key}: place", key=keys_for(Command.ADVANCE)),
            tr("0–9, {up} or {down}: choose a tile", up=up, down=down),
        )

    def commands(self) -> Commands:
        moves: Commands = {Action("slide", way): partial(self._move_cursor, way) for way in WAYS}
        return (
            super().commands()
            | moves
            | {Digit(n): partial(self.palette.choose_place, n) for n in range(10)}
            | {
                Command.UNDO: self.editor.undo,
                Command.REDO: self.editor.redo,
                Command.PAGE_BACK: partial(self.palette.step, 1),
                Command.PAGE_FORWARD: partial(self.palette.step, -1),
                Command.NEXT_TAB: partial(self.palette.step, 1),
                Command.PREVIOUS_TAB: partial(self.palette.step, -1),
                Command.ERASE: partial(self._place_at_cursor, 0),
                Command.ADVANCE: partial(self._place_at_cursor, self.palette.tile),
            }
        )

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown):
            self.cursor = None
            if (square := self.view.camera.pick(event.x, event.y)) is not None:
                self.editor.place(square, 0 if event.right_button else self.palette.tile)

    def draw(self, canvas: Canvas) -> None:
        state = self.editor.draft.state
        if state.board is not self.view.state.board:
            self.cursor = None
        if state != self.view.state:
            self.view.jump_to(state)
        self.view.hinted = frozenset(() if self.cursor is None else [self.cursor])
        super().draw(canvas)

    def _clear(self) -> None:
        self.editor.begin_new_draft()
        self.shell.say(tr("This is a new draft. The last one is in My puzzles."))

    def _move_cursor(self, way: str) -> None:
        """Moves it over the faces as they lie unfolded, which is how the wings hang."""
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
        self.shell.go.file(self.editor.as_file())

    def _share(self) -> None:
        self.shell.go.share(self.editor.as_file())


def _in_words(proof: Proof, draft: Draft) -> tuple[str, str]:
    """A heading, and the text under it."""
    goal, figure = draft.goal, proof.figure
    match proof.finding:
        case Finding.NO_TILES:
            sentences = [tr("Choose a tile, then the squares to place it on.")]
            if goal:
                sentences.append(tr("The goal is {goal}.", goal=goal))
            return tr("Place some tiles"), " ".join(sentences)
        case Finding.NO_GOAL:
            return tr("A set-up board"), tr("With no goal, it is played as a game, with new tiles.")
        case Finding.GOAL_ON_BOARD if draft.board.flat:
            return tr("Nothing to solve"), tr(
                "The goal, {goal}, is on the board already.", goal=goal
            )
        case Finding.GOAL_ON_BOARD:
            return tr("Nothing to solve"), tr(
                "The goal, {goal}, is on the cube already.", goal=goal
            )
        case Finding.TILES_TOO_SMALL if not figure:
            text = tr("Every tile is larger than the goal. Change it under Board and goal.")
            return tr("No solution"), text
        case Finding.TILES_TOO_SMALL:
            text = tr("The tiles below {goal} add up to only {total}.", goal=goal, total=figure)
            return tr("No solution"), text
        case Finding.NO_WAY:
            text = trn(
                "There is no way to {goal} within {count} move.",
                "There is no way to {goal} within {count} moves.",
                figure,
                goal=goal,
            )
            return tr("No solution"), text
        case Finding.GAVE_UP:
            text = trn(
                "There is no way in under {count} move. It can be played without a par.",
                "There is no way in under {count} moves. It can be played without a par.",
                figure,
            )
            return tr("The solver gave up"), text
        case Finding.SOLVED:
            text = tr("Proved: there is no shorter way to {goal}.", goal=goal)
            return tr("Par {par}", par=figure), text
