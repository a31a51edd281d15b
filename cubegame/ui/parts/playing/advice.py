"""What to tell a player whose move was refused, or whose cube is full."""

from cubegame.rules.slide import slide
from cubegame.rules.state import State
from cubegame.rules.step import Refusal, Step
from cubegame.rules.words import refusal_sentence
from cubegame.wording import marked, tr

_SLIDES = {
    ("left",): marked("Slide left."),
    ("right",): marked("Slide right."),
    ("up",): marked("Slide up."),
    ("down",): marked("Slide down."),
    ("left", "right"): marked("Slide left or right."),
    ("left", "up"): marked("Slide left or up."),
    ("left", "down"): marked("Slide left or down."),
    ("right", "up"): marked("Slide right or up."),
    ("right", "down"): marked("Slide right or down."),
    ("up", "down"): marked("Slide up or down."),
    ("left", "right", "up"): marked("Slide left, right or up."),
    ("left", "right", "down"): marked("Slide left, right or down."),
    ("left", "up", "down"): marked("Slide left, up or down."),
    ("right", "up", "down"): marked("Slide right, up or down."),
    ("left", "right", "up", "down"): marked("Slide any way."),
}
_PAIRS = {
    "front": marked("There is a pair on the front."),
    "top": marked("There is a pair on the top."),
    "right": marked("There is a pair on the right."),
    "left": marked("There is a pair on the left."),
    "bottom": marked("There is a pair on the bottom."),
    "back": marked("There is a pair on the back."),
}
_LANDINGS = {
    "top": marked("The front was full, so the new tile landed on the top."),
    "right": marked("The front was full, so the new tile landed on the right."),
    "left": marked("The front was full, so the new tile landed on the left."),
    "bottom": marked("The front was full, so the new tile landed on the bottom."),
    "back": marked("The front was full, so the new tile landed on the back."),
}


def explain_refusal(state: State, cause: Refusal, with_advice: bool = True) -> str:
    """Why the move was refused and, with advice, what can be played instead."""
    if cause in (Refusal.GOAL_IS_MADE, Refusal.ATTEMPT_HAS_ENDED):
        return refusal_sentence(cause)
    if state.over:
        return tr("No moves left.")
    return " ".join([refusal_sentence(cause), *(_way_on(state) if with_advice else [])])


def after_step(step: Step) -> str:
    """A remark on a full cube or a full front, or "" if there is nothing to say."""
    after, board = step.after, step.after.board
    if after.over or board.flat:
        return ""
    if after.full:
        return " ".join([tr("The cube is full."), _nearest_pair(after)])
    if step.new_tile is not None and step.new_tile not in board.front:
        return tr(_LANDINGS[board.face_of(step.new_tile).name])
    return ""


def _way_on(state: State) -> list[str]:
    board = state.board
    ways = (way for way in board.lines if slide(board, state.tiles, way, state.edge_merges).travels)
    if advice := _SLIDES.get(tuple(ways)):
        return [tr(advice), tr("That makes room.")] if state.full else [tr(advice)]
    if state.full:
        return [_nearest_pair(state), tr("Turn the cube to it.")]
    return [tr("Twist a layer, or turn the cube.")] if board.twists else []


def _nearest_pair(state: State) -> str:
    """Names one face that has a pair, preferring those that the player can see."""
    faces = {state.board.face_of(n).name for pair in state.equal_neighbours() for n in pair}
    return next(tr(message) for face, message in _PAIRS.items() if face in faces)
