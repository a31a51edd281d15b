"""Whether progress from elsewhere makes sense. Screens trust the store, so nothing else gets in.

Each check raises one of `NONSENSE`.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cubegame.files.progress import slices
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import Entry, KeptMistake, OwnPuzzle
from cubegame.game.keeping.scorecard import CATEGORIES, Scorecard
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


def require(condition: object) -> None:
    if not condition:
        raise ValueError("no release writes this")


def fits(value: Any, kind: Any) -> bool:
    """Whether the value has that type. No stored number is negative or huge."""
    return _test_for(kind)(value)


@cache
def _test_for(kind: Any) -> Callable[[Any], bool]:
    """Taking a type apart is slow, and ten years of play hold millions of values."""
    if kind is Any:  # a note, whose mode knows more
        return _test_for(float | bool | str)
    if kind in (int, float):
        return lambda value: type(value) in (int, kind) and 0 <= value < _LARGEST
    if kind is str:
        return lambda value: type(value) is str and value.isprintable()
    if isinstance(kind, type):
        return lambda value: type(value) is kind
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return lambda value: value in parts
    tests = [_test_for(part) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return lambda value: any(test(value) for test in tests)
    if origin is dict:
        is_key, is_item = tests
        return lambda value: (
            type(value) is dict and all(map(is_key, value)) and all(map(is_item, value.values()))
        )
    return lambda value: type(value) in (list, tuple) and all(map(tests[0], value))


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
        require(fits(key, str) and fits(value, kind))
    require(not any(game.card.task for game in map(progress.current, BOARDS.values()) if game))


def replayed(attempt: Attempt) -> Recording:
    """Its recording with every checkpoint, by making each of its moves from its start."""
    card, recording = attempt
    if recording.start is None:
        return recording
    state, checkpoints = recording.start, [recording.start]
    for chunk in slices(len(recording.line), CHUNK):
        for code in recording.line[chunk]:
            state = apply(state, ACTION_STORED_AS[code]).after
        if chunk.stop % CHUNK == 0:
            checkpoints.append(state)
    recording = recording._replace(checkpoints=tuple(checkpoints))
    if recording.cursor < len(recording.line):
        state = Timeline.restored(recording).state
    require((state.score, state.moves) == (card.score, card.moves))
    return recording


def checked_day(text: str) -> date:
    day = date.fromisoformat(text)
    require(day.isoformat() == text and 1900 <= day.year <= _LAST_YEAR)
    return day


def _check_fields(value: Scorecard | State | Entry) -> None:
    kind: type = type(value)
    require(all(test(getattr(value, name)) for name, test in _field_tests(kind).items()))


@cache
def _field_tests(kind: type) -> dict[str, Callable[[Any], bool]]:
    return {name: _test_for(each) for name, each in get_type_hints(kind).items()}


def _check_attempt(id: str, attempt: Attempt) -> None:
    card, (line, cursor, detour, _) = attempt
    _check_fields(card)
    require(id == card.id and _ID.fullmatch(id) and _ID.fullmatch(card.branch_of or id))
    require(max(card.started, card.played) < _LAST_TIME and card.category in CATEGORIES)
    tiles = [card.highest or 2, card.goal or 2, *card.milestones, *card.milestone_seconds]
    require(all(map(is_tile, tiles)))
    require(fits(cursor, int) and cursor <= len(line) and ACTION_STORED_AS.keys() >= set(line))
    require(ACTION_STORED_AS[line[cursor]].is_move if cursor < len(line) else not detour)
    require(not any(ACTION_STORED_AS[code].is_move for code in detour))
    if start := attempt.recording.start:
        _check_position(start)
        require(not start.moves)
    else:
        require(card.task or not line)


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
