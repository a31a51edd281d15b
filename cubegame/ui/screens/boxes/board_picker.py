"""Choosing a board: going to its game in progress, or beginning a new one."""

import re
from functools import partial

from cubegame.files.values import as_number
from cubegame.game.keeping.scorecard import Category
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.words import board_title
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.parts.board_kinds import flat_boards, kind_of, kinds
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect, faded, mixed
from cubegame.ui.toolkit.text_field import TextField
from cubegame.wording import marked, number, tr, trn

# By board and edge-merge rule.
_HOW_HARD = {
    ("cube3", True): marked("Relaxed. Hard to lose, so race to 2048."),
    ("cube3", False): marked("Tricky. Careless play fills it up."),
    ("cube2", True): marked("Tight. With edge merges off, the expert’s game."),
    ("cube2", False): marked("The expert’s game. Even 512 is a feat."),
    ("flat4", False): marked("Hard. The original 2048."),
    ("flat5", False): marked("Gentle. Room to mend a mistake."),
    ("flat6", False): marked("Easy, and long. How high can you go?"),
}
_RULES = {"on": True, "off": False}
_GROUPED_DIGITS = re.compile(r"\d{1,3}([,.'’\s])\d{3}(\1\d{3})*")


class BoardPicker(Dialog):
    width = 768.0
    field: TextField

    def __init__(self, shell: Shell, to_switch: bool, chosen: Board | None = None) -> None:
        """Enter begins a new game at once, unless the box was opened `to_switch` boards."""
        super().__init__(shell)
        self._playing = shell.free_play.session.state
        self._moves = shell.free_play.moves_in_progress()
        self._rules = {board: shell.free_play.rule_for(board) for board in BOARDS.values()}
        self._flat = shell.free_play.last_flat_board()
        self.board = self._board_of(chosen or kind_of(self._playing.board))
        self.focused = kind_of(self.board).name if to_switch else "begin"
        self.field = TextField(
            "seed", tr("Seed"), tr("Random"), 40, self._begin, self._seed_changed
        )
        self._remark, self._fault = "", ""
        self._bests: dict[tuple[Board, bool], tuple[Category, int]] = {}

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        column.beside_heading(tr("Each board and size keeps its own game"))
        column.heading(tr("Choose a board"))
        for rect, kind in zip(column.split(len(kinds()), 242, gap=16), kinds(), strict=True):
            self._draw_card(canvas, rect, kind)
        self._draw_rule(canvas, column.take(38, gap=12))
        self._draw_seed(canvas, column.take(38, gap=10))
        if self._fault:
            column.warning(self._fault)
        else:
            column.paragraph(self._remark or self._what_happens(), soft=True)
        column.y -= 8

    def buttons(self) -> list[Button]:
        resumes = self.board in self._moves
        return [
            Button("begin", tr("New game"), self._begin, primary=not self._enter_resumes()),
            Button("resume", tr("Continue"), self._resume, self._enter_resumes(), resumes),
            Button("cancel", tr("Cancel"), self.close),
        ]

    def _enter_resumes(self) -> bool:
        return (
            self.board in self._moves
            and not self.field.text
            and (self.board is not self._playing.board or self.focused in BOARDS)
        )

    def _what_happens(self) -> str:
        if self.board in self._moves:
            return tr(
                "A new game moves your {board} game to Past games.", board=board_title(self.board)
            )
        return tr("A seed always deals the same tiles, so friends can race each other.")

    def _board_of(self, kind: Board) -> Board:
        return self._flat if kind.flat else kind

    def _choose(self, kind: Board) -> None:
        """Marks the board. A second click, or Enter, goes to it."""
        if (kind, kind.name) == (kind_of(self.board), self.focused):
            self._resume() if self._enter_resumes() else self._begin()
        self._mark(kind)

    def _step(self, by: int) -> None:
        place = kinds().index(kind_of(self.board)) + by
        self._mark(kinds()[min(max(place, 0), len(kinds()) - 1)])

    def _mark(self, kind: Board) -> None:
        self.board, self.focused, self._remark = self._board_of(kind), kind.name, ""

    def _choose_size(self, name: str) -> None:
        self.board = self._flat = BOARDS[name]

    def _begin(self) -> None:
        typed = self.field.text.strip()
        digits = re.sub(r"\D", "", typed) if _GROUPED_DIGITS.fullmatch(typed) else typed
        seed = as_number(digits, 0, MAX_SEED)
        if typed and seed is None:
            self._fault, self.focused = (
                tr("A seed is a whole number from 0 to {most}.", most=MAX_SEED),
                self.field.id,
            )
            return
        self.shell.free_play.new_game(self.board, self._rules[self.board], seed)
        self.shell.go.play()

    def _seed_changed(self) -> None:
        self._fault = ""

    def _resume(self) -> None:
        self.shell.free_play.open_board(self.board)
        self.shell.go.play()

    def _copy_seed(self) -> None:
        def after(copied: bool, words: str) -> None:
            self._fault, self._remark = "", words

        self.shell.copy(str(self._playing.seed), tr("The seed is copied."), after)

    def _draw_card(self, canvas: Canvas, rect: Rect, kind: Board) -> None:
        board = self._board_of(kind)
        theme, chosen, (middle, _) = canvas.theme, board is self.board, rect.centre
        fill = theme.button_hover if canvas.hovered == kind.name else theme.button
        canvas.surface(
            rect, mixed(theme.button, theme.accent, 0.1) if chosen else faded(fill, 0.6), 12
        )
        if chosen:
            canvas.box(rect, theme.accent_line, 12, stroke=2)
        canvas.reuse(draw_emblem, Rect(rect.x, rect.y + 14, rect.width, 108), board)
        canvas.text(board_title(kind), (middle, rect.y + 140), 20, weight="bold", align="centre")
        line = tr(_HOW_HARD[board.name, self._rules[board]])
        canvas.paragraph(
            line, (rect.x + 8, rect.y + 154), rect.width - 16, 14, theme.soft_text, "centre"
        )
        standing = self._best_on(board)
        canvas.text(
            standing, (middle, rect.bottom - 37), 15, None, "semibold", "centre", rect.width - 12
        )
        progress = ""
        if board in self._moves:
            progress = trn("{count} move in", "{count} moves in", self._moves[board])
            canvas.text(progress, (middle, rect.bottom - 17), 14, theme.accent_line, align="centre")
        control = Control(
            kind.name,
            rect,
            "option",
            board_title(kind),
            partial(self._choose, kind),
            self._step,
            value=" · ".join(filter(None, [line, standing, progress])),
            selected=chosen,
            part_of=None if chosen else kind_of(self.board).name,
        )
        widgets.register(canvas, control, 12)

    def _best_on(self, board: Board) -> str:
        rule = self._rules[board]
        if (board, rule) not in self._bests:
            self._bests[board, rule] = self.shell.free_play.best_under(board, rule)
        category, best = self._bests[board, rule]
        if not best:
            return tr("No best yet")
        if category.edge_merges != rule:
            return tr("Best {score} with edge merges", score=number(best))
        return tr("Best {score}", score=number(best))

    def _draw_rule(self, canvas: Canvas, row: Rect) -> None:
        board, theme, middle = self.board, canvas.theme, row.centre[1]
        if board.flat:
            canvas.text(tr("Size"), (row.x, middle), 17, weight="semibold")
            sizes = {each.name: f"{each.size}×{each.size}" for each in flat_boards()}
            place = _control_place(canvas, row)
            widgets.choice(canvas, place, "size", tr("Size"), sizes, board.name, self._choose_size)
            return

        def change(rule: str) -> None:
            self._rules[board] = _RULES[rule]

        on = self._rules[board]
        canvas.text(tr("Edge merges"), (row.x, middle), 17, weight="semibold")
        place = _control_place(canvas, row)
        widgets.choice(
            canvas,
            place,
            "rule",
            tr("Edge merges"),
            {"on": tr("On"), "off": tr("Off")},
            "on" if on else "off",
            change,
        )
        meaning = (
            tr("A slide also takes an equal tile over the edge.")
            if on
            else tr("Tiles merge only on the front face.")
        )
        left = place.right + 16
        canvas.text(meaning, (left, middle), 16, theme.soft_text, fit=row.right - left)

    def _draw_seed(self, canvas: Canvas, row: Rect) -> None:
        middle, field = row.centre[1], _control_place(canvas, row)
        canvas.text(tr("Seed"), (row.x, middle), 17, weight="semibold")
        self.draw_field(canvas, field)
        own = tr("This game’s seed: {seed}", seed=self._playing.seed)
        width = round(canvas.text_width(tr("Copy"), 16, "semibold")) + 32
        copy, left = Rect(row.right - width, row.y, width, row.height), field.right + 16
        canvas.text(own, (left, middle), 16, canvas.theme.soft_text, fit=copy.x - 8 - left)
        widgets.button(
            canvas,
            copy,
            Button("copy_seed", tr("Copy"), self._copy_seed, name=tr("Copy this game’s seed")),
            16,
        )


def _control_place(canvas: Canvas, row: Rect) -> Rect:
    """Beside the longest of the rows' labels, so that the controls line up."""
    labels = tr("Size"), tr("Edge merges"), tr("Seed")
    indent = round(max(canvas.text_width(label, 17, "semibold") for label in labels)) + 18
    return Rect(row.x + indent, row.y, 210, row.height)
