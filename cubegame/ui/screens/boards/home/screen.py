"""Home's screen: the top bar, the saved game with its buttons, and the cards."""

from collections.abc import Callable
from functools import partial

from cubegame.game.scorecard import Category
from cubegame.modes.catalogue import MODES
from cubegame.modes.mistakes import count_due
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.words import board_title
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.bars import draw_top_bar
from cubegame.ui.parts.board_kinds import kind_of, kinds
from cubegame.ui.parts.cards import Card, card_height, draw_card
from cubegame.ui.parts.mode_cards import Sizes, draw_button_card
from cubegame.ui.parts.mode_views import mode_cards
from cubegame.ui.parts.pace import pace_phrase
from cubegame.ui.picture import BoardPicture
from cubegame.ui.screens.boards.home import cards
from cubegame.ui.screens.boards.home.layout import HomeLayout, home_layout
from cubegame.ui.shell import Commands, Screen, Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import marked, number, tr, trn

_YOUR_GAME = {
    "cube3": marked("Your game on the cube"),
    "cube2": marked("Your game of Pocket"),
    "flat4": marked("Your game of Classic"),
    "flat5": marked("Your game of Classic 5×5"),
    "flat6": marked("Your game of Classic 6×6"),
}


class HomeScreen(Screen):
    arrows_move_focus = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        free_play = shell.free_play
        is_new = not (free_play.best or free_play.session.state.moves)
        waiting = (mode.mode for mode in MODES if mode.reminder(shell.library, shell.host.today()))
        self.focused = next(waiting, "continue") if is_new else "continue"
        self.view = BoardView(shell, free_play.session.state)
        self.view.marks_pairs = False
        self._summed_up: object = None
        self.tick()

    def commands(self) -> Commands:
        go = self.shell.go
        return super().commands() | {
            Command.NEW_GAME: go.new_game,
            Command.HELP: lambda: go.help(self.view.state),
        }

    def uncovered(self) -> None:
        self.tick()

    def tick(self) -> None:
        library, today = self.shell.library, self.shell.host.today()
        if (state := self.shell.free_play.session.state) is not self.view.state:
            self.view.jump_to(state)
            self._summed_up = None
        if self._summed_up != (library.changes, today):
            self._summed_up = library.changes, today
            self._split = self.shell.free_play.latest_split()
            self.shell.invalidate()

    def board_picture(self) -> BoardPicture:
        return self.view.picture

    def draw(self, canvas: Canvas) -> None:
        go, modes = self.shell.go, mode_cards()
        layout = home_layout(canvas.width, canvas.height, len(modes))
        canvas.focused = self.focused if self.shell.top is self else None
        canvas.tell(Passage(tr("Home"), "heading"))
        self._draw_game(canvas, layout.game, layout.sizes)
        for mode, rect in zip(modes, layout.modes, strict=True):
            mode.draw_home_card(canvas, rect, layout.sizes, self.shell)
        self._draw_cards(canvas, layout)
        buttons = [
            Button("open", tr("Open"), go.open),
            Button("progress", tr("Progress"), go.records),
            Button("settings", tr("Settings"), go.settings),
            Button("quit", tr("Quit"), self.shell.quit),
        ]
        draw_top_bar(canvas, "Cube 2048", "", None, buttons)

    def _draw_game(self, canvas: Canvas, area: Rect, sizes: Sizes) -> None:
        go, game, state = self.shell.go, self.shell.free_play.session.game, self.view.state
        middle, wide = area.centre[0], min(area.width - 24, 360)
        links = Rect(middle - wide / 2, area.bottom - 32, wide, 32)
        high = sizes.between(44, 52)
        buttons = links._replace(y=links.y - 12 - high, height=high)
        y = buttons.y - sizes.between(22, 30)
        if pace := pace_phrase(self._split):
            ink, room = canvas.theme.soft_text, area.width - 12
            canvas.text(pace, (middle, y), sizes.text, ink, "regular", "centre", room)
            y -= sizes.between(20, 23)
        canvas.text(
            self._figures(),
            (middle, y),
            sizes.text,
            canvas.theme.soft_text,
            "regular",
            "centre",
            area.width - 12,
        )
        y -= sizes.between(24, 29)
        title = tr(_YOUR_GAME[state.board.name])
        canvas.text(
            title, (middle, y), sizes.title - 1, None, "semibold", "centre", area.width - 12
        )
        self._draw_board(canvas, area._replace(height=y - 22 - area.y))

        label = tr("See result") if state.over else tr("Continue") if state.moves else tr("Play")
        first = buttons._replace(width=round(wide * 0.56))
        widgets.button(canvas, first, Button("continue", label, go.play, primary=True), 18)
        second = buttons._replace(x=first.right + 10, width=wide - first.width - 10)
        widgets.button(canvas, second, Button("new_game", tr("New game"), go.new_game))
        for place, spec in enumerate(
            [
                Button("review", tr("Review"), partial(go.review, game), enabled=state.moves > 0),
                Button("autoplay", tr("Autoplay"), go.autoplay, enabled=not state.over),
                Button("share", tr("Share"), partial(go.share_game, game)),
            ]
        ):
            rect = Rect(links.x + place * wide / 3, links.y, wide / 3, links.height)
            widgets.link(canvas, rect.inset(2), spec)

    def _draw_board(self, canvas: Canvas, area: Rect) -> None:
        messages = self.shell.messages
        if messages.notices and self.shell.top is self:
            notice = Card("", messages.notices[0], "warning", close=messages.dismiss_notice)
            draw_card(canvas, notice, area.x, area.y, area.width - 8)
            canvas.redraw_at(messages.notice_until(canvas.now))
            taken = card_height(canvas, notice, area.width - 8) + 8
            area = area._replace(y=area.y + taken, height=area.height - taken)
        # The camera keeps a margin for key caps, which Home does not show.
        spread = (
            area.inset(-14)
            if self.view.state.board.flat
            else Rect(area.x - 22, area.y - 40, area.width + 74, area.height + 52)
        )
        self.view.draw(canvas, spread, None, has_pointer=False)
        board = Control("game", area, "item", tr("Continue"), self.shell.go.play)
        canvas.controls.append(board._replace(part_of="continue"))

    def _figures(self) -> str:
        state = self.view.state
        if not state.moves:
            return tr("Merge equal tiles to make 2048.")
        return trn(
            "Score {score} in {count} move",
            "Score {score} in {count} moves",
            state.moves,
            score=number(state.score),
        )

    def _draw_cards(self, canvas: Canvas, layout: HomeLayout) -> None:
        go, sizes = self.shell.go, layout.sizes

        def card(id: str, rect: Rect, title: str, line: str, press: Callable[[], object]) -> None:
            draw_button_card(canvas, Control(id, rect, "button", title, press, value=line))

        *boards, learn = layout.bottom
        others = [board for board in kinds() if board is not kind_of(self.view.state.board)]
        for rect, board in zip(boards, others, strict=True):
            title, line = board_title(board), self._standing_on(board)
            card(board.name, rect, title, line, partial(self._go_to, board))
            canvas.reuse(cards.draw_board, rect, sizes, title, line, board)
        line = tr("Lessons and tips")
        if due := count_due(self.shell.library, self.shell.host.today()):
            line = trn("{count} mistake to practise", "{count} mistakes to practise", due)
        card("learn", learn, tr("Learn"), line, go.learn)
        canvas.reuse(cards.draw_learn, learn, sizes, tr("Learn"), line)

    def _standing_on(self, kind: Board) -> str:
        boards = [board for board in BOARDS.values() if kind_of(board) is kind]
        library = self.shell.library
        if best := max(
            library.best(Category(each, rule)) for each in boards for rule in each.rules
        ):
            return tr("Best score {score}", score=number(best))
        if kind.flat:
            return tr("4×4, 5×5 or 6×6")
        return tr("The full cube") if kind.size == 3 else tr("A tight little cube")

    def _go_to(self, board: Board) -> None:
        if board.flat:  # its size is to be chosen
            self.shell.go.boards(board)
        else:
            self.shell.free_play.open_board(board)
            self.shell.go.play()
