"""What a move is about: the few tiles that a hint's question, outline and reason all share."""

from typing import NamedTuple

from cubegame.coach.merges import Merge, merges_in, merges_on_offer
from cubegame.rules.actions import Action, first_move
from cubegame.rules.orientations import orientation_after
from cubegame.rules.state import State

MOST_TILES = 4  # more than these cannot be taken in at a glance


class Focus(NamedTuple):
    """The merges that a plan's first move makes or prepares."""

    now: tuple[Merge, ...] = ()  # its largest, and the next largest if that counts
    later: Merge | None = None  # one that would not happen without it

    @property
    def squares(self) -> frozenset[int]:
        merges = filter(None, (*self.now, self.later))
        return frozenset(square for merge in merges for square in merge.squares)

    @property
    def is_chain(self) -> bool:
        """Whether the sum that is made now goes into the later merge."""
        return bool(self.now and self.later and self.now[0].squares < self.later.squares)


def focus_of(state: State, plan: tuple[Action, ...], least: int) -> Focus:
    """Tiles below `least` are spare: a merge of theirs is the point only for want of another."""
    merges = merges_in(state, plan)
    now = [merge for merge in merges if merge.move == 1]
    if len(now) > 1 and now[1].tile > least:
        return Focus((now[0], now[1]))
    prepared = _prepared(state, plan, merges)
    if now:
        prepared = [merge for merge in prepared if _goes_with(state, plan, now[0], merge)]
    # A pair that could merge already is only taken along, so it is the last choice.
    ready = {merge.squares for merge in merges_on_offer(state)} if prepared else set()
    later = min(
        (merge for merge in prepared if not (now and merge.squares in ready)),
        key=lambda merge: (merge.tile <= least, merge.squares in ready, merge.move),
        default=None,
    )
    return Focus(tuple(now[:1]), later)


def _prepared(state: State, plan: tuple[Action, ...], merges: list[Merge]) -> list[Merge]:
    """The later merges of a few tiles that fail when the first move is left out."""
    later = [merge for merge in merges if merge.move > 1 and len(merge.squares) <= MOST_TILES]
    if not later:
        return []
    length = len(first_move(plan))
    anyway = {merge.squares for merge in merges_in(state, plan[: length - 1] + plan[length:])}
    return [merge for merge in later if merge.squares not in anyway]


def _goes_with(state: State, plan: tuple[Action, ...], now: Merge, later: Merge) -> bool:
    """Whether the later merge is worth telling beside the one that the move makes."""
    if now.squares < later.squares:
        soon = later.move == 2 or keeps_the_sum(state, plan, now, later)
        return soon and later.tile == 2 * now.tile
    return later.tile > now.tile and len(now.squares | later.squares) <= MOST_TILES


def keeps_the_sum(state: State, plan: tuple[Action, ...], now: Merge, later: Merge) -> bool:
    """Whether a merge over an edge is made from the face on which its sum's partner lies."""
    held = orientation_after(state.board, first_move(plan)[:-1])
    front = {held[square] for square in state.board.front}
    return now.over_edge and now.squares < later.squares <= now.squares | front
