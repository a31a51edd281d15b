"""Putting a searched line into one sentence. Every claim is read off the rules' own steps."""

from collections.abc import Sequence

from cubegame.coach import survival
from cubegame.rules.actions import Action
from cubegame.rules.orientations import face_views
from cubegame.rules.slide import slide
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply

Line = Sequence[Sequence[Action]]  # for each move: its turns, then the move
_NO_MERGE, _NO_HURRY = "no merge is in sight yet", "the merge on offer can wait"


def explain(state: State, goal: int, line: Line) -> tuple[str, tuple[Action, ...]]:
    """What the first move is for, and the line's actions as far as its largest merge."""
    steps = _played(state._replace(new_tiles=False), goal, line)
    merges = [step.highest_merge for step in steps]
    plan = line[: merges.index(max(merges)) + 1]
    return _with_care(_purpose(steps), steps[0]), tuple(action for move in plan for action in move)


def made_of(steps: Sequence[Step]) -> frozenset[int]:
    """The squares, before the steps, of the tiles that end up in their largest merge."""
    peak = max(steps, key=lambda step: step.highest_merge)
    squares = {n for n in peak.merges if peak.after.tiles[n] == peak.highest_merge}
    for step in reversed(steps[: steps.index(peak) + 1]):
        if step.action.rotates:
            squares = {step.after.board.sources[step.action][square] for square in squares}
        else:
            arrived = {target for _, target in step.travels}
            squares = squares - arrived | {s for s, target in step.travels if target in squares}
    return frozenset(squares)


def instruction(actions: Sequence[Action]) -> str:
    *turns, move = actions
    if not turns:
        return move.in_words
    ways = [turn.direction for turn in turns]
    turning = f"{ways[0]} twice" if ways == [ways[0]] * 2 else " and ".join(ways)
    return f"turn the cube {turning}, then {move.in_words}"


def _played(state: State, goal: int, line: Line) -> list[Step]:
    """The line's moves, up to the goal or a dead end."""
    steps: list[Step] = []
    for *turns, move in line:
        for turn in turns:
            state = apply(state, turn).after
        try:
            steps.append(apply(state, move))
        except MoveRefused:
            break
        state = steps[-1].after
        if steps[-1].highest_merge == goal:
            break
    return steps


def _purpose(steps: list[Step]) -> str:
    now = steps[0]
    peak = max(step.highest_merge for step in steps)
    if not peak:
        on_offer = any(_can_merge(now.before, tile) for tile in set(now.before.tiles) - {0})
        return _NO_HURRY if on_offer else _NO_MERGE
    if now.highest_merge == peak:
        return f"it {_merging(now)}"
    setting_up = _setting_up(steps)
    if now.merges:
        if setting_up:
            return f"it {_merging(now)}{',' * (len(now.merges) > 1)} and {setting_up}"
        return f"it {_merging(now)}, on the way to {peak}"
    if setting_up:
        return f"it {setting_up}"
    moves = 1 + [step.highest_merge for step in steps].index(peak)
    return f"it starts a plan to make {peak} in {moves} moves"


def _with_care(purpose: str, now: Step) -> str:
    if not survival.can_be_lost(now.before.board):
        return purpose
    if survival.risk(now.after):
        return f"{purpose}; the new tile could end the game"
    if not (care := _care(now)):
        return purpose
    if purpose in (_NO_MERGE, _NO_HURRY):
        return f"it {care}"
    return f"{purpose}; it also {care}" if " and " in purpose else f"{purpose}, and {care}"


def _care(now: Step) -> str | None:
    """What the move does for staying alive, the most pressing first."""
    before, after = now.before, now.after
    outcomes = []
    if before.board.flat or survival.is_tight(before):
        outcomes = list(survival.outcomes(before))
    if len(outcomes) == 1:
        return "is the only move there is"
    if any(map(survival.risk, outcomes)):
        return "is safe, where another move could end the game"
    if survival.holds_corner(after) and not survival.holds_corner(before):
        return f"puts the {max(after.tiles)} in a corner"
    if now.merges and survival.is_tight(before):
        return "makes room"
    if survival.holds_corner(after) and not all(map(survival.holds_corner, outcomes)):
        return f"keeps the {max(after.tiles)} in the corner"
    disorder = survival.disorder(after)
    if 4 * disorder < 3 * survival.disorder(before):
        return "puts the tiles in better order"
    if not now.merges and sum(survival.disorder(each) <= disorder for each in outcomes) == 1:
        return "leaves the tiles in the best order"
    return None


def _merging(step: Step) -> str:
    half = step.highest_merge // 2
    if len(step.merges) > 1:
        halves = sorted((step.after.tiles[square] // 2 for square in step.merges), reverse=True)
        if halves[-1] == half:
            return f"merges {len(halves)} pairs of {half}s"
        *larger, smallest = (f"the {tile}s" for tile in dict.fromkeys(halves))
        return f"merges {', '.join(larger)} and {smallest}"
    over_edge = any(travel.source not in step.before.board.front for travel in step.travels)
    return f"merges the {half}s over the edge" if over_edge else f"merges the {half}s"


def _setting_up(steps: list[Step]) -> str | None:
    """What the first move does for the largest merge of the second, if it is plain to see."""
    now, then = steps[0], steps[1]
    half = then.highest_merge // 2
    if not half or then.highest_merge <= now.highest_merge:
        return None
    if _side_by_side(now.after, half) and not _side_by_side(now.before, half):
        return f"brings the {half}s together"
    return None if _can_merge(now.before, half) else f"lines up the {half}s"


def _side_by_side(state: State, tile: int) -> bool:
    return any(state.tiles[a] == tile for a, _ in state.equal_neighbours())


def _can_merge(state: State, tile: int) -> bool:
    for view in face_views(state.board).values():
        turned = [state.tiles[square] for square in view]
        for direction in state.board.lines:
            slid = slide(state.board, turned, direction, state.edge_merges)
            if any(slid.tiles[square] == 2 * tile for square in slid.merges):
                return True
    return False
