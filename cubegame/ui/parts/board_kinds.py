"""The boards as a player chooses them: Cube, Pocket, and Classic with its sizes."""

from cubegame.rules.board import BOARDS, Board


def flat_boards() -> list[Board]:
    return [board for board in BOARDS.values() if board.flat]


def kind_of(board: Board) -> Board:
    """The board that stands for it: Classic for every flat one."""
    return flat_boards()[0] if board.flat else board


def kinds() -> list[Board]:
    return [board for board in BOARDS.values() if kind_of(board) is board]
