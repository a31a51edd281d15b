"""A screen that fills the window and shows a board."""

from cubegame.ui.board.view import BoardView
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Screen


class BoardScreen(Screen):
    view: BoardView

    def board_picture(self) -> BoardPicture | None:
        return self.view.picture
