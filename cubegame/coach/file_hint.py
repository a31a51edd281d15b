"""The hint for a game file's last position: exact for a puzzle, the coach's otherwise."""

from cubegame.coach.advice import advise, next_goal
from cubegame.coach.puzzle_hint import puzzle_hint
from cubegame.coach.suggestion import Suggestion
from cubegame.game.game_file import GameFile
from cubegame.modes.puzzles import puzzle_from


def hint_for(file: GameFile) -> Suggestion:
    """With no actions when there is nothing to suggest; the reason then says why."""
    state = file.timeline.state
    if file.goal and not state.new_tiles:
        puzzle = puzzle_from(file)
        return puzzle_hint(puzzle.start, puzzle.goal, puzzle.par, puzzle.route())
    advice = advise(state.tiles, state.edge_merges, file.goal or next_goal(state.tiles))
    return advice or Suggestion((), "The game is over: no move is left.")
