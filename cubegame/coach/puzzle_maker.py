"""New puzzles, with par proved by the solver, which loads at the first one."""

from cubegame.errors import PlainError
from cubegame.game.file_contents import GameFile
from cubegame.game.timeline import Timeline
from cubegame.rules.board import Board

_TRIES_AN_IDEA = 100


def par_range(board: Board) -> range:
    """Beyond it, a proof takes too long or a scatter seldom needs so many moves."""
    return range(2, 11 if board.flat else 9)


def make_puzzle(board: Board, par: int, seed: int) -> GameFile:
    """The same arguments always give the same puzzle. Raises PlainError for a par out of range."""
    pars = par_range(board)
    if par not in pars:
        raise PlainError(f"On {board.name}, par must be from {pars[0]} to {pars[-1]}, not {par}.")
    from cubegame.coach.search.ideas import ideas_for, proved_line
    from cubegame.coach.search.scatter import Dice, scattered
    from cubegame.coach.search.still_moves import as_actions

    dice = Dice(seed, first=par << 32)
    ideas = dice.shuffled(ideas_for(board, par))
    line, tried = None, 0
    while line is None:
        idea = ideas[tried // _TRIES_AN_IDEA % len(ideas)]
        start, goal = scattered(board, par, idea.recipe, dice)
        line = proved_line(idea, start, goal, par)
        tried += 1
    return GameFile(Timeline(start), True, idea.title, goal, par, as_actions(board, line))
