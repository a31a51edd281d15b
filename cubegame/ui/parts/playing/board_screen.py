"""A screen that fills the window: the top bar, a board, and beside it figures and cards."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from cubegame.game.keeping.scorecard import Category
from cubegame.modes.endless.task import notice_copy
from cubegame.rules.actions import Action
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand
from cubegame.ui.pad import prompts
from cubegame.ui.parts.awards import Award, draw_award
from cubegame.ui.parts.playing.arrangement import arranged
from cubegame.ui.parts.playing.bars import key_line, objection_line, remark_line, top_bar
from cubegame.ui.parts.playing.board_reading import BoardReading
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.figures import figures_card
from cubegame.ui.parts.playing.moment import Moment, draw_flight, draw_stage
from cubegame.ui.parts.playing.side import SideColumn
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Commands, Screen
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Column, Drawing, Node
from cubegame.ui.toolkit.outline import words_on
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.ui.toolkit.theme import THEMES
from cubegame.wording import tr


class BoardScreen(Screen):
    """Subclasses say what its bars and its side hold."""

    view: BoardView
    title = "Cube 2048"  # a subclass marks its own, which is translated as it is drawn
    shows_free_squares = True
    is_rated = False  # it plays the endless run, so its board is no copy of that puzzle
    goal: int | None = None
    moment: Moment | None = None  # in which the result's award arrives
    _checked: object = None  # the last position that was looked at for being such a copy
    _last_ids: Sequence[object] = ()  # of the cards' buttons

    def subtitle(self) -> Node | None:
        """The board and its edge rule."""
        state = self.view.state
        return Text(Category(state.board, state.edge_merges).title, "small", "soft", lines=2)

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def back_button(self) -> Button:
        return Button("back", tr("Back"), self.close, icon="back")

    def figures(self) -> list[Figure]:
        return []

    def head(self) -> Node:
        """The card at the top of the side."""
        return Kept(
            figures_card, self.figures(), self.view.state, self.goal, self.shows_free_squares
        )

    def result(self) -> SideCard | None:
        """A card that takes the head's place, such as a game's outcome."""
        return None

    def panel(self) -> Node | None:
        """What stands under the head, if the cards leave it room."""
        return None

    def cards(self) -> list[SideCard]:
        """The news, at the foot of the side."""
        return []

    def foot(self) -> Node | None:
        """A strip under the board and the side. Its height must not change."""
        return None

    def footer(self) -> Node:
        """The keys that work here."""
        return key_line()

    def resting_line(self, hovered: Hashable) -> Node:
        """The bottom line, while there is nothing else to say."""
        if (pad := self.shell.pad) and self.pad_moves_focus:
            return prompts.choosing(pad, self.tabbed)
        return self.footer()

    @cached_property
    def reading(self) -> BoardReading:
        return BoardReading(self.shell, lambda: self.view)

    def board_picture(self) -> BoardPicture:
        return self.view.picture

    def commands(self) -> Commands:
        commands = super().commands()
        if self.shell.messages.listening:
            commands |= self.reading.commands() | {Command.READ_SCORE: self._read_score}
        return commands

    def obey(self, command: AnyCommand) -> bool:
        """Back first closes a card that has a cross."""
        cards = self._all_cards() if command is Command.BACK else []
        if close := next((card.close for card in cards if card.close), None):
            close()
            return True
        if isinstance(command, Action):
            self.release_focus()
        return super().obey(command)

    def release_focus(self) -> None:
        super().release_focus()
        if self.focused not in self._last_ids:
            self.focused = next(iter(self._last_ids), None)

    def tick(self) -> None:
        state = self.view.state
        if state is not self._checked and not self.is_rated:
            self._checked = state
            if notice_copy(state, self.shell.library):
                notice = tr("This is your endless puzzle. Seeing it here counts as a hint there.")
                self.shell.messages.notices.append(notice)
                self.shell.invalidate()

    def tree(self) -> Node:
        shell, result, cards = self.shell, self.result(), self.cards()
        self._focus_new_card([result, *cards] if result else cards)
        return arranged(
            shell.size,
            Kept(top_bar, shell.scale, tr(self.title), self.subtitle(), self.buttons()),
            Drawing(self._draw_board, result),
            Drawing(self._draw_side, result or self.head(), cards),
            self.foot(),
            Drawing(self._draw_bottom_line),
        )

    def draw(self, canvas: Canvas) -> None:
        shell, tree, on_top = self.shell, self.tree(), self.shell.top is self
        out_of_reach = shell.pad and not (self.played or self.tabbed)  # A is for the board
        canvas.focused = self.focused if on_top and not out_of_reach else None
        tree.place(canvas, Rect(0, 0, canvas.width, canvas.height))
        if on_top and shell.messages.notices:
            shell.messages.note_notice_shown(canvas.now)
        if on_top and shell.messages.remark:
            canvas.redraw_at(shell.messages.remark_until)

    def _draw_board(self, canvas: Canvas, area: Rect, result: SideCard | None) -> None:
        self._board_area = area
        self.view.draw(canvas, area, self.shell.top is self)
        if canvas.listening:
            self.reading.describe(canvas)
        if self.moment and result:  # the side is drawn later, and so stays bright
            draw_stage(canvas, self.moment, result, area)

    def _draw_side(
        self, canvas: Canvas, rect: Rect, head: Node | SideCard, cards: list[SideCard]
    ) -> None:
        Kept(SideColumn, head, self.panel(), self._notices(), cards, self._draw_award).place(
            canvas, rect
        )

    def _draw_award(self, canvas: Canvas, place: Rect, award: Award) -> None:
        moment, result = self.moment, self.result()
        if not (moment and moment.holds_award(canvas.now)):
            draw_award(canvas, place, award)
        if moment and result:
            draw_flight(canvas, moment, result, self._board_area, place)

    def _draw_bottom_line(self, canvas: Canvas, rect: Rect) -> None:
        """Only now has the board worked out what the pointer would do."""
        if self.shell.top is self:  # under a box, its keys do not work
            self._bottom_line(canvas.hovered).place(canvas, rect)

    def _bottom_line(self, hovered: Hashable) -> Node:
        messages, pending, pad = self.shell.messages, self.view.pending, self.shell.pad
        if messages.remark and messages.is_objection:
            return objection_line(messages.remark)
        if pad and (layer := pad.layer(self.played)):
            return prompts.twisting(pad, layer)
        if pending:
            label = self.shell.keymap.label(pending)
            if hovered:
                return remark_line(tr("Click: {action}", action=label))
            return remark_line(tr("Release: {action}", action=label))
        return remark_line(messages.remark) if messages.remark else self.resting_line(hovered)

    def _notices(self) -> list[SideCard]:
        messages = self.shell.messages
        close = messages.dismiss_notice
        return [SideCard("", text, "warning", close=close) for text in messages.notices[:1]]

    def _all_cards(self) -> list[SideCard]:
        return [*self._notices(), *filter(None, [self.result()]), *self.cards()]

    def _focus_new_card(self, cards: list[SideCard]) -> None:
        """When the cards' buttons change, the first of them gets the focus."""
        ids = [button.id for card in cards for button in card.buttons if button.enabled]
        if ids != self._last_ids and (self.focused not in ids or ids[0] not in self._last_ids):
            self.focused, self.tabbed = next(iter(ids), None), False
        self._last_ids = ids

    def _read_score(self) -> None:
        """Reads out the head and the panel of the side, and then the cards."""
        shell, theme = self.shell, THEMES[self.shell.settings.theme]
        canvas = Canvas(theme, *shell.size, shell.now, shell.host.text_width, listening=True)
        if not self.result():
            Column(self.head(), self.panel()).place(canvas, Rect(0, 0, *shell.size))
        cards = (card.in_words for card in self._all_cards())
        shell.messages.announce(spoken([*words_on(canvas), *cards]))
