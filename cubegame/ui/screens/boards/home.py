"""Home: the saved game, and a card for every other part of the game."""

from collections.abc import Callable
from functools import partial

from cubegame.game.keeping.scorecard import Category
from cubegame.modes.mistakes import count_due
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.words import board_title
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.sketch import MERGE_SKETCH, draw_sketch
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.board_kinds import kind_of, kinds
from cubegame.ui.parts.frames.mode_views import mode_cards
from cubegame.ui.parts.frames.notices import notice_card
from cubegame.ui.parts.frames.page import PROGRESS
from cubegame.ui.parts.playing.pace import pace_phrase
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Commands, Screen, Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space, Stack
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Text
from cubegame.ui.toolkit.theme import Accent
from cubegame.wording import marked, number, tr, trn

_YOUR_GAME = {
    "cube3": marked("Your game on the cube"),
    "cube2": marked("Your game of Pocket"),
    "flat4": marked("Your game of Classic"),
    "flat5": marked("Your game of Classic 5×5"),
    "flat6": marked("Your game of Classic 6×6"),
}
_WIDEST, _TALLEST = 1500, 940
_STACKED_FROM = 1000  # an upright window this high has the game over the cards


class HomeScreen(Screen):
    arrows_move_focus = True
    focused = "continue"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.view = BoardView(shell, shell.free_play.session.state, wings=False)
        self.view.marks_pairs = False

    def commands(self) -> Commands:
        go = self.shell.go
        return super().commands() | {
            Command.NEW_GAME: go.new_game,
            Command.HELP: lambda: go.help(self.view.state),
        }

    def board_picture(self) -> BoardPicture:
        return self.view.picture

    def tree(self) -> Node:
        width, height = self.shell.size
        if (state := self.shell.free_play.session.state) is not self.view.state:
            self.view.jump_to(state)
        game, cards = self._game(), self._cards()
        if height > width and height >= _STACKED_FROM:
            return Column(self._bar(), game, cards, pad="l", gap="l")
        body = Row(game, cards, gap="l", align="stretch", grow=1)
        whole = Column(self._bar(), body, pad="l", height=min(height, _TALLEST), widest=_WIDEST)
        return Column(whole, pack="centre")

    def _bar(self) -> Node:
        go = self.shell.go
        return Row(
            Row(Text("Cube 2048", "display", lines=1), words=tr("Home"), kind="heading"),
            Space(),
            Button("open", tr("Open a code or file"), go.open, icon="open"),
            Button("progress", tr("Progress"), partial(go.screen, PROGRESS.first), icon="progress"),
            Button("settings", tr("Settings"), go.settings, icon="settings"),
            Button("quit", tr("Quit"), self.shell.quit, icon="quit", bare=True),
            gap="s",
        )

    def _game(self) -> Node:
        shell, state = self.shell, self.view.state
        go, game = shell.go, shell.free_play.session.game
        label = tr("See result") if state.over else tr("Continue") if state.moves else tr("Play")
        pace = pace_phrase(shell.free_play.latest_split())
        more = (
            Button("review", tr("Review"), partial(go.review, game), icon="review", quiet=True),
            Button("share", tr("Share"), partial(go.share_game, game), icon="share", quiet=True),
        )
        return Column(
            Stack(Drawing(self._draw_board), Column(notice_card(shell)), grow=1),
            Column(
                Text(tr(_YOUR_GAME[state.board.name]), "title", align="centre"),
                Text(self._figures(), tone="soft", align="centre"),
                Text(pace, tone="soft", align="centre") if pace else None,
                gap="xs",
            ),
            Row(
                Button("continue", label, go.play, primary=True, icon="play", grow=1.2),
                Button("new_game", tr("New game"), go.new_game, icon="plus", grow=1),
                gap="s",
                widest=380,
            ),
            Row(*more, gap="s", pack="centre")
            if state.moves
            else Space(height=shell.scale.control),
            grow=4,
        )

    def _draw_board(self, canvas: Canvas, area: Rect) -> None:
        # The camera keeps a margin for key caps, which Home does not show.
        spread = Rect(area.x - 22, area.y - 40, area.width + 64, area.height + 52)
        self.view.draw(canvas, area.inset(-14) if self.view.state.board.flat else spread, False)
        if not self.shell.messages.notices:
            board = Control("game", area, "item", tr("Continue"), self.shell.go.play)
            canvas.register(board._replace(part_of="continue"))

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

    def _cards(self) -> Node:
        first, *others = (cards.home_card(self.shell) for cards in mode_cards())
        first.grow = 1
        line = tr("Lessons")
        if due := count_due(self.shell.library, self.shell.host.today()):
            line = trn("{count} to practise", "{count} to practise", due)
        picture = Drawing(draw_sketch, MERGE_SKETCH, still=True, grow=1)
        learn = _small_card("learn", picture, tr("Learn"), line, self.shell.go.learn, "pink")
        return Column(
            first,
            Row(*others, align="stretch", grow=1),
            Row(*map(self._board_card, kinds()), learn, align="stretch", grow=0.9),
            grow=5.4,
        )

    def _board_card(self, kind: Board) -> Node:
        boards = [board for board in BOARDS.values() if kind_of(board) is kind]
        categories = (Category(board, rule) for board in boards for rule in board.rules)
        if best := max(map(self.shell.library.best, categories)):
            line = tr("Best {score}", score=number(best))
        else:
            line = "4×4 – 6×6" if kind.flat else "×".join([str(kind.size)] * 3)
        picture = Drawing(draw_emblem, kind, still=True, grow=1)
        return _small_card(kind.name, picture, board_title(kind), line, partial(self._go_to, kind))

    def _go_to(self, board: Board) -> None:
        if board.flat:  # its size is to be chosen
            self.shell.go.boards(board)
        else:
            self.shell.free_play.open_board(board)
            self.shell.go.play()


def _small_card(
    id: str,
    picture: Node,
    title: str,
    line: str,
    press: Callable[[], object],
    accent: Accent | None = None,
) -> Card:
    words = Column(
        Text(title, "strong", align="centre", lines=1),
        Text(line, "small", "soft", align="centre", lines=1),
        gap="none",
    )
    return Card(picture, words, id=id, name=title, press=press, accent=accent, pad="m", grow=1)
