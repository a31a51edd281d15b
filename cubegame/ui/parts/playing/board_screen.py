"""A screen that fills the window: the top bar, a board, and beside it figures, map and cards."""

from collections.abc import Callable, Sequence
from functools import cached_property

from cubegame.game.keeping.scorecard import Category
from cubegame.modes.endless.task import notice_copy
from cubegame.rules.actions import Action
from cubegame.ui.board.layout import GAP, Layout, layout_for
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand
from cubegame.ui.pad import prompts
from cubegame.ui.parts.playing.bars import draw_footer, draw_objection, draw_top_bar
from cubegame.ui.parts.playing.board_reading import BoardReading
from cubegame.ui.parts.playing.cards import Card, card_height, card_in_words, draw_card
from cubegame.ui.parts.playing.moment import Moment, draw_flight, draw_stage
from cubegame.ui.parts.playing.panel import Figure, draw_figures, draw_progress, is_crowded
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Commands, Screen
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.outline import words_on
from cubegame.ui.toolkit.passages import Passage, spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.theme import THEMES
from cubegame.wording import tr

_CARD_ROOM = 100  # kept free under the map, so that a hint does not move it


class BoardScreen(Screen):
    """Lays out a board with its bars, figures and cards. Subclasses say what they hold."""

    view: BoardView
    title = "Cube 2048"  # a subclass marks its own, which is translated as it is drawn
    foot_height = 0
    needs_map = False  # whatever the setting says
    is_rated = False  # it plays the endless run, so its board is no copy of that puzzle
    goal: int | None = None
    _checked: object = None  # the last position that was looked at for being one
    moment: Moment | None = None  # in which the result's award arrives
    _last_ids: Sequence[object] = ()  # of the cards' buttons

    def open_chip(self) -> Callable[[], object] | None:
        return None

    def buttons(self) -> list[Button]:
        return [Button("back", tr("Back"), self.close)]

    def figures(self) -> list[Figure]:
        return []

    def result(self) -> Card | None:
        """A card that takes the place of the figures, such as a game's outcome."""
        return None

    def cards(self) -> list[Card]:
        return []

    def footer(self) -> str:
        return ""

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        """Draws in the strip under the board, which is `foot_height` high."""

    def draw_in_place_of_map(self, canvas: Canvas, room: Rect) -> float:
        """Draws in the side's spare room where there is no map. Returns the height that it took."""
        return 0

    def board_picture(self) -> BoardPicture:
        return self.view.picture

    def draw_keys(self, canvas: Canvas) -> None:
        """The bottom line, while there is nothing else to say."""
        if (pad := self.shell.pad) and self.pad_moves_focus:
            draw_footer(canvas, prompts.choosing(pad, self.tabbed), strong=False)
        else:
            draw_footer(canvas, self.footer(), strong=False)

    @cached_property
    def reading(self) -> BoardReading:
        return BoardReading(self.shell, lambda: self.view)

    def commands(self) -> Commands:
        commands = super().commands()
        if self.shell.messages.listening:
            commands |= self.reading.commands() | {Command.READ_SCORE: self._read_score}
        return commands

    def _read_score(self) -> None:
        """Reads out what stands at the head of the side panel, and then the cards."""
        shell, words = self.shell, [card_in_words(card) for card in self._all_cards()]
        if not self.result():
            theme = THEMES[shell.settings.theme]
            canvas = Canvas(theme, *shell.size, shell.now, shell.host.text_width, listening=True)
            self.draw_head(canvas, layout_for(*shell.size, with_map=False).side)
            words[:0] = words_on(canvas)
        shell.messages.announce(spoken(words))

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

    def draw(self, canvas: Canvas) -> None:
        state, on_top = self.view.state, self.shell.top is self
        with_map = False
        layout = layout_for(canvas.width, canvas.height, with_map, self.foot_height)
        self._look_for_copy()
        self._focus_new_card()
        out_of_reach = self.shell.pad and not (self.played or self.tabbed)  # A is for the board
        canvas.focused = self.focused if on_top and not out_of_reach else None
        canvas.tell(Passage(tr(self.title), "heading"))
        if canvas.listening and (result := self.result()):  # drawn last, but read first
            canvas.tell(Passage(card_in_words(result), "news", rect=layout.side))
        self.draw_side(canvas, layout)
        with canvas.unread():
            self.view.draw(canvas, layout.board, on_top)
        if canvas.listening:
            self.reading.describe(canvas)
        chip = Category(state.board, state.edge_merges).title
        draw_top_bar(canvas, tr(self.title), chip, self.open_chip(), self.buttons())
        self.draw_foot(canvas, layout.foot)
        if on_top:  # under a box, the keys of the bottom line do not work
            self._draw_words(canvas)
        if result := self.result():
            with canvas.unread():
                self._draw_result(canvas, result, layout)

    def _draw_result(self, canvas: Canvas, card: Card, layout: Layout) -> None:
        """It comes last, to stay bright in its moment, but its buttons are first for Tab."""
        moment, side, others = self.moment, layout.side, canvas.controls[:]
        canvas.controls.clear()
        if moment:
            draw_stage(canvas, moment, card, layout.board)
        landed = not (moment and moment.holds_award(canvas.now))
        place = draw_card(canvas, card, side.x, side.y, side.width, with_award=landed)
        if moment:
            draw_flight(canvas, moment, card, layout.board, place)
        canvas.controls += others

    def _look_for_copy(self) -> None:
        state = self.view.state
        if state is not self._checked and not self.is_rated:
            self._checked = state
            if notice_copy(state, self.shell.library):
                notice = tr("This is your endless puzzle. Seeing it here counts as a hint there.")
                self.shell.messages.notices.append(notice)

    def _notices(self) -> list[Card]:
        messages = self.shell.messages
        close = messages.dismiss_notice
        return [Card("", text, "warning", close=close) for text in messages.notices[:1]]

    def _all_cards(self) -> list[Card]:
        return [*self._notices(), *filter(None, [self.result()]), *self.cards()]

    def _focus_new_card(self) -> None:
        """When the cards' buttons change, the first of them gets the focus."""
        ids = [spec.id for card in self._all_cards() for spec in card.buttons if spec.enabled]
        if ids != self._last_ids and (self.focused not in ids or ids[0] not in self._last_ids):
            self.focused, self.tabbed = next(iter(ids), None), False
        self._last_ids = ids

    def draw_side(self, canvas: Canvas, layout: Layout) -> Rect | None:
        """Draws the figures and cards, leaving a result its place. Returns the map's room."""
        side, result, messages = layout.side, self.result(), self.shell.messages
        if result:
            top = side.y + card_height(canvas, result, side.width) + GAP
        else:
            top = self.draw_head(canvas, side) + GAP
        if messages.notices and self.shell.top is self:
            canvas.redraw_at(messages.notice_until(canvas.now))
        else:
            messages.keep_notice()

        cards = self._notices() + self.cards()
        heights = [card_height(canvas, card, side.width) + GAP for card in cards]
        while len(cards) > 1 and sum(heights) > side.bottom - top - 150 * (layout.map == side):
            place = next((place for place, card in enumerate(cards) if card.gives_way), -1)
            canvas.tell(Passage(card_in_words(cards[place]), "news", rect=side))
            del cards[place], heights[place]
        y, map_area = top + GAP, layout.map
        if layout.map == side:
            room = max(sum(heights), 0 if result else _CARD_ROOM)
            map_area = Rect(
                side.x, top, side.width, min(side.bottom - room - top, side.width * 0.8)
            )
            y = map_area.bottom + GAP
        elif not layout.map:
            spare = Rect(side.x, y, side.width, side.bottom - y - sum(heights))
            if taken := self.draw_in_place_of_map(canvas, spare):
                y += taken + GAP
        for card, height in zip(cards, heights, strict=True):
            draw_card(canvas, card, side.x, y, side.width)
            y += height
        return map_area if map_area and map_area.height >= 90 else None

    def draw_head(self, canvas: Canvas, side: Rect) -> float:
        """Draws the figures and the way to the goal, and returns where they end."""
        roomy = side.width >= 370 and side.height >= 520
        inset, figures, tiles, gap = (14, 58, 38, 18) if roomy else (4, 48, 32, 10)
        row = Rect(side.x + inset, side.y, side.width - 2 * inset, figures)
        draw_figures(canvas, row, self.figures(), lead=1.2)
        row = row._replace(y=row.bottom + gap, height=tiles)
        self.draw_aim(canvas, row)
        return row.bottom + gap / 3

    def draw_aim(self, canvas: Canvas, row: Rect) -> None:
        """The strip under the figures, which shows what is being played for."""
        state = self.view.state
        free = state.tiles.count(0)
        canvas.reuse(draw_progress, row, max(state.tiles), self.goal, free, is_crowded(state))

    def _draw_words(self, canvas: Canvas) -> None:
        messages, pending = self.shell.messages, self.view.pending
        if messages.remark:
            canvas.redraw_at(messages.remark_until)
        objects, pad = messages.remark and messages.is_objection, self.shell.pad
        if pad and (layer := pad.layer(self.played)) and not objects:
            draw_footer(canvas, prompts.twisting(pad, layer), strong=True)
        elif pending and not objects:
            label = self.shell.keymap.label(pending)
            how = (
                tr("Click: {action}", action=label)
                if canvas.hovered
                else tr("Release: {action}", action=label)
            )
            draw_footer(canvas, how, strong=True)
        elif not messages.remark:
            self.draw_keys(canvas)
        elif messages.is_objection:
            draw_objection(canvas, messages.remark, self.view.area.centre[0])
        else:
            draw_footer(canvas, messages.remark, strong=True)
