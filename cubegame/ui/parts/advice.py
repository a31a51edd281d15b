"""What to tell a player whose move did nothing, or whose cube is full. Every word is checked."""

from cubegame.rules.actions import Action
from cubegame.rules.slide import slide
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.wording import listed


def after_refusal(state: State, action: Action) -> str:
    board = state.board
    if state.over:
        return "No moves left."
    slides = (slide(board, state.tiles, way, state.edge_merges) for way in board.lines)
    ways = [way for way, slid in zip(board.lines, slides, strict=True) if slid.travels]
    cause = "Nothing moves that way." if action.kind == "slide" else "A full cube cannot twist."
    if ways:
        return f"{cause} Slide {listed(ways, 'or')}{' to make room' * state.full}."
    if state.full:
        return f"{cause} Turn the cube to a pair on the {listed(_faces_with_pairs(state), 'or')}."
    return f"{cause} Twist a layer, or turn the cube." if board.twists else cause


def after_step(step: Step) -> str:
    """Empty if there is nothing to say."""
    after, board = step.after, step.after.board
    if after.over or board.flat:
        return ""
    if after.full:
        return (
            f"The cube is full. There is a pair on the {listed(_faces_with_pairs(after), 'and')}."
        )
    if step.new_tile is not None and step.new_tile not in board.front:
        face = board.face_of(step.new_tile).name
        return f"The front was full, so the new tile landed on the {face}."
    return ""


def _faces_with_pairs(state: State) -> list[str]:
    squares = sorted({square for pair in state.equal_neighbours() for square in pair})
    return list(dict.fromkeys(state.board.face_of(square).name for square in squares))
