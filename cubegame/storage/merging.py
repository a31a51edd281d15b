"""The union of two players' progress, by the rules in docs/storage.md. It touches no disk."""

from collections import defaultdict
from dataclasses import replace
from hashlib import blake2b

from cubegame.game.attempt import Attempt
from cubegame.game.entries import Entry, EntryKey, OwnPuzzle, digest_of
from cubegame.game.scorecard import Scorecard
from cubegame.rules.actions import ACTION_STORED_AS
from cubegame.rules.board import BOARDS
from cubegame.storage.progress import BEST, CURRENT, LAST_BOARD, Progress, current_key

_NO_MOVES = bytes(code for code, action in ACTION_STORED_AS.items() if not action.is_move)


def additions(held: Progress, offered: Progress) -> Progress:
    """What has to be put into `held` so that it has all that is offered too."""
    added = Progress()
    kept_as = _add_attempts(held, offered, added)
    for key, entry in offered.entries.items():
        if entry != held.entries.get(key):
            added.entries |= _entry_to_add(key, entry, held.entries)
    for name, value in offered.facts.items():
        if name.startswith(BEST):
            if value > held.facts.get(name, 0):
                added.facts[name] = value
        elif name not in held.facts and name != LAST_BOARD and not name.startswith(CURRENT):
            added.facts[name] = value
    _continue_games(held, offered, added, kept_as)
    return added


def _add_attempts(held: Progress, offered: Progress, added: Progress) -> dict[str, str]:
    """Returns the id that each offered attempt is kept under."""
    families: defaultdict[str, dict[str, Attempt]] = defaultdict(dict)
    for attempt in held.attempts.values():
        families[attempt.card.family][attempt.card.id] = attempt
    kept_as = {}
    for offered_id, attempt in offered.attempts.items():
        family = families[attempt.card.family]
        copies = sorted(family.values(), key=lambda copy: copy.card.from_elsewhere)
        if further := next((copy for copy in copies if _covers(copy, attempt)), None):
            kept_as[offered_id] = further.card.id
            continue
        if earlier := next((copy for copy in copies if _covers(attempt, copy)), None):
            attempt = _in_place_of(earlier.card, attempt)
        elif offered_id in family:
            attempt = _as_a_fork(attempt)
        kept_as[offered_id] = attempt.card.id
        family[attempt.card.id] = added.attempts[attempt.card.id] = attempt
    return kept_as


def _covers(attempt: Attempt, other: Attempt) -> bool:
    """Whether nothing is lost if the attempt stands for that other copy of itself."""
    card, other_card = attempt.card, other.card
    if card.task != other_card.task or not _holds_records_of(card, other_card):
        return False
    if card.deleted:  # only what was played on after the deletion is worth bringing back
        return card.played >= other_card.played and _ends_like(card, other_card)
    if other_card.deleted:
        return card.played > other_card.played and _ends_like(card, other_card)
    start, other_start = attempt.recording.start, other.recording.start
    moves, other_moves = _up_to_last_move(attempt), _up_to_last_move(other)
    if (start and other_start and start != other_start) or not moves.startswith(other_moves):
        return False
    if other_card.ended or moves != other_moves:
        return _ends_like(card, other_card)
    if card.ended:  # giving up is no move, so it does not end a copy that is being played here
        return other_card.from_elsewhere
    return card.helped >= other_card.helped and card.hinted >= other_card.hinted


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


def _in_place_of(earlier: Scorecard, attempt: Attempt) -> Attempt:
    from_elsewhere = attempt.card.from_elsewhere and earlier.from_elsewhere
    return attempt._replace(
        card=replace(attempt.card, id=earlier.id, from_elsewhere=from_elsewhere)
    )


def _as_a_fork(attempt: Attempt) -> Attempt:
    """Under an id of its own in its family."""
    digits = blake2b(repr(attempt).encode(), digest_size=6).hexdigest()
    return attempt._replace(card=replace(attempt.card, id=attempt.card.family + digits))


def _entry_to_add(
    key: EntryKey, entry: Entry, held: dict[EntryKey, Entry]
) -> dict[EntryKey, Entry]:
    if isinstance(entry, OwnPuzzle):
        return _own_puzzle_to_add(key, entry, held)
    own = held.get(key)
    joined = entry.joined(own) if own else entry  # type: ignore[arg-type]
    return {} if joined == own else {key: joined}


def _own_puzzle_to_add(
    key: EntryKey, puzzle: OwnPuzzle, held: dict[EntryKey, Entry]
) -> dict[EntryKey, Entry]:
    """An edit takes the place of what it was made from. Edits that part ways are both kept."""
    copies = {
        place: copy
        for place, copy in held.items()
        if isinstance(copy, OwnPuzzle) and _original(place) == _original(key)
    }
    if any(copy.history.startswith(puzzle.history) for copy in copies.values()):
        return {}
    for place, copy in copies.items():
        if puzzle.history.startswith(copy.history):
            return {place: puzzle}
    if key in held:
        key = key[0], f"{_original(key)}-{digest_of(puzzle.history)}"
    return {key: puzzle}


def _original(key: EntryKey) -> str:
    return key[1].partition("-")[0]


def _continue_games(
    held: Progress, offered: Progress, added: Progress, kept_as: dict[str, str]
) -> None:
    """A board with no game under way here takes up the one that was under way there."""
    own_games = {board: held.current(board) for board in BOARDS.values()}
    for board, own in own_games.items():
        theirs = offered.current(board)
        if theirs and (game_id := kept_as[theirs.card.id]) in added.attempts:
            is_free = own is None or (own.card.is_blank and not theirs.card.is_blank)
            if is_free:
                added.facts[current_key(board)] = game_id
    is_newcomer = all(own is None or own.card.is_blank for own in own_games.values())
    is_taken_up = current_key(offered.last_board) in added.facts
    if is_taken_up and (is_newcomer or LAST_BOARD not in held.facts):
        added.facts[LAST_BOARD] = offered.last_board.name
