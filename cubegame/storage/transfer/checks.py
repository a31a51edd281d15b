"""Whether progress from elsewhere makes sense. Screens trust the store, so nothing else gets in.

Each check raises one of `NONSENSE`.
"""

import json
import re
from collections.abc import Callable
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cubegame.game.results import (
    DailyResult,
    EndlessResult,
    FirstTry,
    MistakeResult,
    OpenedChallenge,
    OwnPuzzle,
    OwnResult,
    PuzzleResult,
    Result,
    SurvivalResult,
    UnknownResult,
)
from cubegame.game.scorecard import CATEGORIES, Scorecard
from cubegame.game.survival import run_of
from cubegame.game.timeline import CHUNK, Chunk, Timeline
from cubegame.jobs import report_progress
from cubegame.rules.actions import ACTION_NAMED, ACTION_STORED_AS
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import State, is_tile, starting_state
from cubegame.rules.step import MoveRefused, apply
from cubegame.storage import rows
from cubegame.storage.transfer.progress import Progress, WholeGame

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
_HIGHEST_PAR = 100
_ID = re.compile(r"[0-9A-Za-z-]{1,64}")  # it becomes the name of a lock's file
_fields_of: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("no release writes this")


def fits(value: Any, kind: Any) -> bool:
    """Whether the value has that type. No stored number is negative or huge."""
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
    for game_id, game in progress.games.items():
        report_progress()
        _check_game(game_id, game)
    for (kind, name), result in progress.results.items():
        report_progress()
        require(kind not in rows.FACT_KINDS and f"{kind}{name}".isprintable())
        _check_fields(result)
        if check_further := _RESULT_CHECKS.get(type(result)):
            check_further(name, result)
        if isinstance(result, DailyResult) and (attempt := progress.games.get(result.game)):
            require(attempt.card.board is CUBE)


def replayed(game: WholeGame) -> list[Chunk]:
    """The game's chunks, by making each of its moves."""
    if game.start is None:
        return []
    timeline = Timeline(game.start)
    for position, code in enumerate(game.line):
        if position % CHUNK == 0:
            report_progress(position / len(game.line))
        timeline.play(ACTION_STORED_AS[code])
    chunks = timeline.take_changes()
    if game.detour or game.cursor < len(game.line):
        timeline = Timeline.from_chunks(chunks, game.cursor, game.detour)
    require((timeline.state.score, timeline.state.moves) == (game.card.score, game.card.moves))
    return chunks


def check_by_replay(result: Result) -> None:
    if isinstance(result, SurvivalResult):
        require(run_of(result).cleared == result.cleared)


def _check_fields(value: Scorecard | State | Result) -> None:
    require(all(fits(getattr(value, name), kind) for name, kind in _fields_of(type(value)).items()))


def _check_game(game_id: str, game: WholeGame) -> None:
    card = game.card
    _check_fields(card)
    require(_ID.fullmatch(game_id) and _ID.fullmatch(card.branch_of or game_id))
    require(max(card.started, card.played) < _LAST_TIME and card.category in CATEGORIES)
    require(all(map(is_tile, [card.highest or 2, *card.milestones, *card.milestone_seconds])))
    require(card.deleted == (game.start is None))
    if game.start:
        _check_position(game.start)
        require(not game.start.moves and fits(game.cursor, int) and game.cursor <= len(game.line))
        require(not game.detour or game.cursor < len(game.line))
        require(not any(ACTION_STORED_AS[code].is_move for code in game.detour))


def _check_position(state: State) -> None:
    _check_fields(state)
    sound = starting_state(state.seed, state.edge_merges, state.tiles, board=state.board)
    require(sound.edge_merges == state.edge_merges)


def _check_day(text: str) -> None:
    day = date.fromisoformat(text)
    require(day.isoformat() == text and 1900 <= day.year <= _LAST_YEAR)


def _check_puzzle(name: str, result: PuzzleResult | OwnResult) -> None:
    require(result.moves)


def _check_own_puzzle(puzzle_id: str, result: OwnPuzzle) -> None:
    require(_ID.fullmatch(puzzle_id) and max(result.changed, result.begun) < _LAST_TIME)


def _check_first_try(name: str, result: FirstTry) -> None:
    require(result.worth <= 1)


def _check_daily(day: str, result: DailyResult) -> None:
    _check_day(day)
    require(_ID.fullmatch(result.game))


def _check_endless(name: str, result: EndlessResult) -> None:
    _check_day(result.day)
    require(result.par <= _HIGHEST_PAR and result.points <= 1)


def _check_mistake(name: str, result: MistakeResult) -> None:
    _check_day(result.seen)
    require(is_tile(result.goal))
    if board := BOARDS.get(result.board):  # practice leaves out the boards of later releases
        tiles = tuple(map(int, result.tiles.split()))
        state = State(board, tiles, 0, result.edge_merges, result.new_tiles)
        _check_position(state)
        require(apply(state, ACTION_NAMED[result.played]).action.is_move)


def _check_survival(run_id: str, result: SurvivalResult) -> None:
    require(_ID.fullmatch(run_id) and result.seed <= MAX_SEED and result.started < _LAST_TIME)


def _check_challenge(task_id: str, result: OpenedChallenge) -> None:
    require(result.opened < _LAST_TIME)


def _check_unknown(name: str, result: UnknownResult) -> None:
    json.loads(result.text.encode())


_RESULT_CHECKS: dict[type[Result], Callable[[str, Any], None]] = {
    PuzzleResult: _check_puzzle,
    DailyResult: _check_daily,
    EndlessResult: _check_endless,
    FirstTry: _check_first_try,
    OwnPuzzle: _check_own_puzzle,
    OwnResult: _check_puzzle,
    MistakeResult: _check_mistake,
    SurvivalResult: _check_survival,
    OpenedChallenge: _check_challenge,
    UnknownResult: _check_unknown,
}
