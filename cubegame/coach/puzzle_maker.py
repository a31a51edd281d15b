"""New puzzles, with par proved by the solver, which loads at the first one."""

from typing import TYPE_CHECKING

from cubegame.errors import PlainError
from cubegame.game.formats.file_contents import GameFile
from cubegame.game.timeline import Timeline
from cubegame.jobs import report_progress
from cubegame.rules.board import CUBE, Board
from cubegame.wording import tr

if TYPE_CHECKING:
    from cubegame.coach.search.ideas import Idea

_TRIES_AN_IDEA = 100


def par_range(board: Board) -> range:
    """The pars that can be made. Higher ones take too long to prove, or are too rare."""
    return range(2, 11 if board.flat else 9)


def make_puzzle(board: Board, par: int, seed: int) -> GameFile:
    """Makes a puzzle, always the same for the same arguments.

    Raises PlainError for a par out of range.
    """
    pars = par_range(board)
    if par not in pars:
        raise PlainError(
            tr(
                "On {board}, par must be from {least} to {most}, not {par}.",
                board=board.name,
                least=pars[0],
                most=pars[-1],
                par=par,
            )
        )
    from cubegame.coach.search.ideas import ideas_for

    return _puzzle_from(ideas_for(board, par), board, par, seed)


def make_endless_puzzle(par: int, seed: int, edge_merges: bool) -> GameFile:
    """A puzzle on the cube that keeps to this rule, and from par 3 uses more than one face."""
    from cubegame.coach.search.ideas import endless_ideas

    return _puzzle_from(endless_ideas(par, edge_merges), CUBE, par, seed)


def _puzzle_from(ideas: "list[Idea]", board: Board, par: int, seed: int) -> GameFile:
    from cubegame.coach.search.ideas import proved_line
    from cubegame.coach.search.scatter import Dice, scattered
    from cubegame.coach.search.still_moves import as_actions

    dice = Dice(seed, first=par << 32)
    ideas = dice.shuffled(ideas)
    line, tried = None, 0
    while line is None:
        report_progress()
        idea = ideas[tried // _TRIES_AN_IDEA % len(ideas)]
        start, goal = scattered(board, par, idea.recipe, dice)
        line = proved_line(idea, start, goal, par)
        tried += 1
    return GameFile(Timeline(start), True, idea.title.value, goal, par, as_actions(board, line))
