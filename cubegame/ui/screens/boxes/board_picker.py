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
from cubegame.ui.parts.frames.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.inputs import Choice, Switch
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space, Stack
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.texts import Text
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
_CARD_HEIGHT = 262
_GROUPED_DIGITS = re.compile(r"\d{1,3}([,.'’\s])\d{3}(\1\d{3})*")


class BoardPicker(Dialog):
    """Its `field`, for a seed, is there only while the player has that open."""

    width = 800.0

    def __init__(self, shell: Shell, to_switch: bool, chosen: Board | None = None) -> None:
        """Enter begins a new game at once, unless the box was opened `to_switch` boards."""
        super().__init__(shell)
        self._playing = shell.free_play.session.state
        self._moves = shell.free_play.moves_in_progress()
        self._rules = {board: shell.free_play.rule_for(board) for board in BOARDS.values()}
        self._flat = shell.free_play.last_flat_board()
        self.board = self._board_of(chosen or kind_of(self._playing.board))
        self.focused = kind_of(self.board).name if to_switch else "begin"
        self._remark, self._seed_is_wrong = "", False
        self._bests: dict[tuple[Board, bool], tuple[Category, int]] = {}

    @property
    def _typed_seed(self) -> str:
        return self.field.text.strip() if self.field else ""

    def heading(self) -> str:
        return tr("Choose a board")

    def content(self) -> list[Node]:
        option = self._sizes() if self.board.flat else self._edge_rule()
        return [
            Row(*map(self._card, kinds()), align="stretch", height=_CARD_HEIGHT),
            Stack(Space(height=self.shell.scale.control), option),
            self._seed(),
            self._note(),
        ]

    def buttons(self) -> list[Button]:
        resumes = self.board in self._moves
        return [
            Button("begin", tr("New game"), self._begin, not self._enter_resumes(), icon="plus"),
            Button(
                "resume", tr("Continue"), self._resume, self._enter_resumes(), resumes, icon="play"
            ),
            Button("cancel", tr("Cancel"), self.close),
        ]

    def _enter_resumes(self) -> bool:
        return (
            self.board in self._moves
            and not self._typed_seed
            and (self.board is not self._playing.board or self.focused in BOARDS)
        )

    def _note(self) -> Node:
        if self._seed_is_wrong:
            rule = tr("A seed is a whole number from 0 to {most}.", most=MAX_SEED)
            return Text(rule, tone="warning")
        if self.board in self._moves:
            board = board_title(self.board)
            note = tr("A new game moves your {board} game to Past games.", board=board)
        elif self.field:
            note = tr("A seed always deals the same tiles, so friends can race each other.")
        else:
            note = tr("Each board and size keeps its own game.")
        return Text(self._remark or note, tone="soft", kind="news")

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
        typed = self._typed_seed
        digits = re.sub(r"\D", "", typed) if _GROUPED_DIGITS.fullmatch(typed) else typed
        seed = as_number(digits, 0, MAX_SEED)
        if typed and seed is None:
            self._seed_is_wrong, self.focused = True, "seed"
            return
        self.shell.free_play.new_game(self.board, self._rules[self.board], seed)
        self.shell.go.play()

    def _seed_changed(self) -> None:
        self._seed_is_wrong = False

    def _resume(self) -> None:
        self.shell.free_play.open_board(self.board)
        self.shell.go.play()

    def _copy_seed(self) -> None:
        def after(copied: bool, words: str) -> None:
            self._seed_is_wrong, self._remark = False, words

        self.shell.copy(str(self._playing.seed), tr("The seed is copied."), after)

    def _card(self, kind: Board) -> Node:
        board = self._board_of(kind)
        moves, is_chosen = self._moves.get(board, 0), board is self.board
        progress = trn("{count} move in", "{count} moves in", moves) if board in self._moves else ""
        how_hard = tr(_HOW_HARD[board.name, self._rules[board]])
        return Card(
            Drawing(draw_emblem, board, still=True, height=_CARD_HEIGHT * 0.38),
            Text(board_title(kind), "title", align="centre", lines=1),
            Column(Text(how_hard, "small", "soft", "centre"), grow=1),
            Text(self._best_on(board), "small", align="centre", lines=1),
            Text(progress, "small", "accent", "centre", lines=1),
            id=kind.name,
            name=board_title(kind),
            press=partial(self._choose, kind),
            adjust=self._step,
            role="option",
            selected=is_chosen,
            part_of=None if is_chosen else kind_of(self.board).name,
            pad="m",
            gap="xs",
            grow=1,
        )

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

    def _sizes(self) -> Node:
        sizes = {each.name: f"{each.size}×{each.size}" for each in flat_boards()}
        choice = Choice("size", tr("Size"), sizes, self.board.name, self._choose_size)
        return Row(Text(tr("Size"), "strong", lines=1), choice)

    def _edge_rule(self) -> Node:
        name, on = tr("Edge merges"), self._rules[self.board]
        if on:
            meaning = tr("A slide also takes an equal tile over the edge.")
        else:
            meaning = tr("Tiles merge only on the front face.")
        switch = Switch("rule", name, on, partial(self._rules.__setitem__, self.board))
        return Row(Text(name, "strong", lines=1), switch, Text(meaning, tone="soft", grow=1))

    def _seed(self) -> Node:
        disclosure = Button("show_seed", tr("Seed"), self._show_or_hide_seed, quiet=True)
        if self.field is None:
            return Row(disclosure.but(icon="right"))
        own = tr("This game’s seed: {seed}", seed=self._playing.seed)
        copy = tr("Copy this game’s seed")
        return Row(
            disclosure.but(icon="down"),
            self.field_node(self.field),
            Text(own, "small", "soft", lines=1),
            Button("copy_seed", copy, self._copy_seed, icon="copy", bare=True),
        )

    def _show_or_hide_seed(self) -> None:
        if self.field:
            self.field, self._seed_is_wrong = None, False
        else:
            self.field = TextField(
                "seed", tr("Seed"), tr("Random"), 40, self._begin, self._seed_changed
            )
            self.focused = self.field.id
