"""Whether progress from elsewhere makes sense. Screens trust the store, so nothing else gets in.

Each check raises one of `NONSENSE`.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cubegame.game.attempt import Attempt
from cubegame.game.entries import Entry, KeptMistake, OwnPuzzle
from cubegame.game.scorecard import CATEGORIES, Scorecard
from cubegame.game.timeline import CHUNK, Recording, Timeline
from cubegame.jobs import report_progress
from cubegame.rules.actions import ACTION_NAMED, ACTION_STORED_AS
from cubegame.rules.board import BOARDS
from cubegame.rules.state import State, is_tile, starting_state
from cubegame.rules.step import MoveRefused, apply
from cubegame.storage.progress import Progress
from cubegame.storage.transfer.portable import PORTABLE_FACTS

NONSENSE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    MoveRefused,
)

_LARGEST = 2**80  # far above any score, and still a float
_LAST_YEAR = 2999  # Windows has no local time much beyond it
_LAST_TIME = (_LAST_YEAR - 1970) * 365 * 24 * 3600
_ID = re.compile(r"[0-9A-Za-z-]{1,64}")
_fields_of: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("no release writes this")


def fits(value: Any, kind: Any) -> bool:
    """Whether the value has that type. No stored number is negative or huge."""
    if kind is Any:  # a note, whose mode knows more
        return any(fits(value, each) for each in (float, bool, str))
    if kind in (int, float):
        return type(value) in (int, kind) and bool(0 <= value < _LARGEST)
    if isinstance(kind, type) or kind is NoneType:
        return type(value) is kind
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is dict:
        return type(value) is dict and all(
            fits(key, parts[0]) and fits(each, parts[1]) for key, each in value.items()
        )
    return type(value) in (list, tuple) and all(fits(each, parts[0]) for each in value)


def check(progress: Progress) -> None:
    """All that can be checked without replaying moves."""
    for id, attempt in progress.attempts.items():
        report_progress()
        _check_attempt(id, attempt)
    for (_, name), entry in progress.entries.items():
        report_progress()
        require(_ID.fullmatch(name))
        _check_fields(entry)
        if isinstance(entry, KeptMistake):
            _check_mistake(entry)
        else:
            require((entry.begun if isinstance(entry, OwnPuzzle) else entry.opened) < _LAST_TIME)
    for key, value in progress.facts.items():
        kind = next(kind for start, kind in PORTABLE_FACTS.items() if key.startswith(start))
        require(key.isprintable() and fits(value, kind))


def replayed(attempt: Attempt) -> Recording:
    """Its recording with every checkpoint, by making each of its moves from its start."""
    card, recording = attempt
    if recording.start is None:
        return recording
    timeline = Timeline(recording.start)
    for position, code in enumerate(recording.line):
        if position % CHUNK == 0:
            report_progress(position / len(recording.line))
        timeline.play(ACTION_STORED_AS[code])
    recording = recording._replace(checkpoints=timeline.recording().checkpoints)
    if recording.cursor < len(recording.line):
        timeline = Timeline.restored(recording)
    require((timeline.state.score, timeline.state.moves) == (card.score, card.moves))
    return recording


def checked_day(text: str) -> date:
    day = date.fromisoformat(text)
    require(day.isoformat() == text and 1900 <= day.year <= _LAST_YEAR)
    return day


def _check_fields(value: Scorecard | State | Entry) -> None:
    require(all(fits(getattr(value, name), kind) for name, kind in _fields_of(type(value)).items()))


def _check_attempt(id: str, attempt: Attempt) -> None:
    card, (line, cursor, detour, _) = attempt
    _check_fields(card)
    require(_ID.fullmatch(id) and _ID.fullmatch(card.branch_of or id) and card.task.isprintable())
    require(max(card.started, card.played) < _LAST_TIME and card.category in CATEGORIES)
    tiles = [card.highest or 2, card.goal or 2, *card.milestones, *card.milestone_seconds]
    require(all(map(is_tile, tiles)))
    require(fits(cursor, int) and cursor <= len(line) and ACTION_STORED_AS.keys() >= set(line))
    require(not detour or cursor < len(line))
    require(not any(ACTION_STORED_AS[code].is_move for code in detour))
    if start := attempt.recording.start:
        _check_position(start)
        require(not start.moves)


def _check_position(state: State) -> None:
    _check_fields(state)
    sound = starting_state(state.seed, state.edge_merges, state.tiles, board=state.board)
    require(sound.edge_merges == state.edge_merges)


def _check_mistake(mistake: KeptMistake) -> None:
    checked_day(mistake.seen)
    require(is_tile(mistake.goal))
    if board := BOARDS.get(mistake.board):  # practice leaves out the boards of later releases
        tiles = tuple(map(int, mistake.tiles.split()))
        state = State(board, tiles, 0, mistake.edge_merges, mistake.new_tiles)
        _check_position(state)
        require(apply(state, ACTION_NAMED[mistake.played]).action.is_move)
