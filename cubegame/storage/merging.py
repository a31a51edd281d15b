"""The union of two players' progress. It touches no disk.

- Different attempts at a task are all kept.
- Of two copies of one attempt, the one stands that goes on from the other, and has its help,
  records and outcome; otherwise both do. Turns after the last move do not count.
- An attempt given up there and in play here is kept both ways, unless it went further there.
- A board keeps its game in progress, unless that is blank. The other becomes a past game.
- A deleted game stays deleted, unless it is played on elsewhere afterwards.
- Of two edits of an own puzzle, the one made from the other stands; otherwise both do. A puzzle's
  deletion does not travel.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KIND_OF, OwnPuzzle
from cubegame.game.keeping.scorecard import FAMILY_DIGITS, Scorecard, new_id
from cubegame.rules.actions import ACTION_STORED_AS
from cubegame.rules.board import BOARDS
from cubegame.storage.progress import BEST, CURRENT, LAST_BOARD, Progress, current_key

Copy = TypeVar("Copy", Attempt, OwnPuzzle)

_NO_MOVES = bytes(code for code, action in ACTION_STORED_AS.items() if not action.is_move)


def additions(held: Progress, offered: Progress) -> Progress:
    """What has to be put into `held` so that it has all that is offered too."""
    added = Progress()
    kept_as = _add_attempts(held, offered, added)
    _add_entries(held, offered, added)
    for name, value in offered.facts.items():
        if name.startswith(BEST):
            if value > held.facts.get(name, 0):
                added.facts[name] = value
        elif name not in held.facts and name != LAST_BOARD and not name.startswith(CURRENT):
            added.facts[name] = value
    _continue_games(held, offered, added, kept_as)
    return added


def _places(
    held: dict[str, Copy], offered: dict[str, Copy], covers: Callable[[Copy, Copy], bool]
) -> Iterator[tuple[str, str]]:
    """For each offered copy that holds something new, its id and the one to keep it under.

    It takes the place of a copy that it goes on from. If they have parted ways, both are kept.
    """
    families: defaultdict[str, dict[str, Copy]] = defaultdict(dict)
    for id, copy in held.items():
        families[_family_of(id)][id] = copy
    for offered_id, new in offered.items():
        family = families.get(_family_of(offered_id), {})
        if any(covers(copy, new) for copy in family.values()):
            continue
        if earlier := [id for id, copy in family.items() if covers(new, copy)]:
            id = offered_id if offered_id in earlier else earlier[0]
            family[id] = new
        elif offered_id in family:
            id = _family_of(offered_id) + new_id()[FAMILY_DIGITS:]
        else:
            id = offered_id
        yield offered_id, id


def _family_of(id: str) -> str:
    return id[:FAMILY_DIGITS].ljust(FAMILY_DIGITS, "0")


def _add_attempts(held: Progress, offered: Progress, added: Progress) -> dict[str, str]:
    """Returns the id that each new attempt is kept under, by the one that it was offered under."""
    kept_as = dict(_places(held.attempts, offered.attempts, _covers))
    for offered_id, id in kept_as.items():
        attempt = offered.attempts[offered_id]
        if id != offered_id or id in held.attempts:
            former = held.attempts.get(id, attempt)
            from_elsewhere = attempt.card.from_elsewhere and former.card.from_elsewhere
            card = replace(attempt.card, id=id, from_elsewhere=from_elsewhere)
            attempt = attempt._replace(card=card)
        added.attempts[id] = attempt
    return kept_as


def _covers(attempt: Attempt, other: Attempt) -> bool:
    """Whether nothing is lost if the attempt stands for that other copy of itself."""
    card, other_card = attempt.card, other.card
    if card.task != other_card.task or not _holds_records_of(card, other_card):
        return False
    if card.deleted:  # only what was played on after the deletion is worth bringing back
        return card.played >= other_card.played and _ends_like(card, other_card)
    if other_card.deleted:  # it stays, to keep out the earlier copies that other files hold
        return False
    start, other_start = attempt.recording.start, other.recording.start
    moves, other_moves = _up_to_last_move(attempt), _up_to_last_move(other)
    if (start and other_start and start != other_start) or not moves.startswith(other_moves):
        return False
    if other_card.ended or moves != other_moves:
        return _ends_like(card, other_card)
    if card.ended:  # giving up is no move, so it does not end a copy that is being played here
        return other_card.from_elsewhere
    has_its_help = card.helped >= other_card.helped and card.hinted >= other_card.hinted
    return has_its_help and card.notes.items() >= other_card.notes.items()


def _up_to_last_move(attempt: Attempt) -> bytes:
    return attempt.recording.line.rstrip(_NO_MOVES)


def _ends_like(card: Scorecard, other: Scorecard) -> bool:
    """Whether it has the other's outcome, if there is one yet."""
    if not other.ended:
        return True
    is_same = (card.ended, card.result, card.hinted) == (True, other.result, other.hinted)
    return is_same and card.notes.items() >= other.notes.items()


def _holds_records_of(card: Scorecard, other: Scorecard) -> bool:
    if not (other.counts and other.begun):
        return True
    if card.category != other.category or card.best < other.best or card.highest < other.highest:
        return False
    if not (other.milestones_stand and other.milestones):
        return True
    return (
        card.milestones_stand
        and card.milestones.items() >= other.milestones.items()
        and card.milestone_seconds.items() >= other.milestone_seconds.items()
    )


def _add_entries(held: Progress, offered: Progress, added: Progress) -> None:
    puzzles = _own_puzzles(offered)
    for offered_id, id in _places(_own_puzzles(held), puzzles, _is_made_from):
        added.entries[KIND_OF[OwnPuzzle], id] = puzzles[offered_id]
    for key, entry in offered.entries.items():
        if not isinstance(entry, OwnPuzzle):
            own = held.entries.get(key)
            joined = entry.joined(own) if own else entry  # type: ignore[arg-type]
            if joined != own:
                added.entries[key] = joined


def _own_puzzles(progress: Progress) -> dict[str, OwnPuzzle]:
    entries = progress.entries.items()
    return {id: entry for (_, id), entry in entries if isinstance(entry, OwnPuzzle)}


def _is_made_from(puzzle: OwnPuzzle, other: OwnPuzzle) -> bool:
    return puzzle.history.startswith(other.history)


def _continue_games(
    held: Progress, offered: Progress, added: Progress, kept_as: dict[str, str]
) -> None:
    """A board with no game under way here takes up the one that was under way there."""
    own_games = {board: held.current(board) for board in BOARDS.values()}
    for board, own in own_games.items():
        theirs = offered.current(board)
        if theirs and theirs.card.id in kept_as:
            is_free = own is None or (own.card.is_blank and not theirs.card.is_blank)
            if is_free:
                added.facts[current_key(board)] = kept_as[theirs.card.id]
    is_newcomer = all(own is None or own.card.is_blank for own in own_games.values())
    is_taken_up = LAST_BOARD in offered.facts and current_key(offered.last_board) in added.facts
    if is_taken_up and (is_newcomer or LAST_BOARD not in held.facts):
        added.facts[LAST_BOARD] = offered.last_board.name
