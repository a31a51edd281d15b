"""A game file's contents, or a challenge, as a code.

docs/development/formats.md gives the bytes.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import product

from cubegame.errors import PlainError
from cubegame.files.codes import BrokenCode, as_code, from_code
from cubegame.files.packing import Unpacker, packed_digits, packed_number
from cubegame.files.progress import slices, stage
from cubegame.files.text import Unreadable
from cubegame.files.values import as_text
from cubegame.game.contests.challenge import (
    MAX_ACTIONS,
    Aid,
    Challenge,
    ChallengeTooLong,
    ContestKind,
    contest_on,
    replayed,
    run_contest,
)
from cubegame.game.contests.scramble import scramble_of
from cubegame.game.formats.file_contents import (
    MAX_MIB,
    MAX_PAR,
    MAX_TILE,
    MAX_TITLE,
    GameFile,
    file_for,
    is_set_up,
    played,
)
from cubegame.rules.actions import Action
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import WINNING_TILE, State, starting_state
from cubegame.wording import tr

_GAME_VERSION, _CHALLENGE_VERSION = 1, 2

_BOARDS = ("cube3", "cube2", "flat4", "flat5", "flat6")
# The first byte. Its lowest three bits are the board.
_EDGE_MERGES, _NEW_TILES, _SET_UP, _PUZZLE = 8, 16, 32, 64
_KINDS, _AIDS = 4, 8  # a challenge's first byte is its kind + _KINDS * its aid
_MOST_DEALT = 2**32 - 1
_DEPTHS = 3  # a phrase has up to 0, 1 or 2 turns before its move
_TOP_RANK = MAX_TILE.bit_length() - 1
_MAX_TEXT = MAX_MIB * 2**20
_ACTIONS_A_REPORT = 8192

Phrase = tuple[Action, ...]


def code_for(file: GameFile) -> str:
    """The game as played, without what redo could bring back. Raises PlainError if too long."""
    if file.challenge:
        return challenge_code(file.challenge)
    start, actions = file.timeline.start, file.timeline.actions
    if _text_size(actions) + _text_size(file.solution) > _MAX_TEXT:
        raise PlainError(
            tr("This game is too long for a code: as a file it passes {limit} MiB.", limit=MAX_MIB)
        )
    puzzle = bool(file.title or file.goal or file.par or file.solution)
    with stage(0, 0):
        data = _packed_start(start, puzzle)
    share = 0.8 * len(actions) / (len(actions) + len(file.solution) or 1)
    with stage(0, share):
        data += _packed_actions(start.board, actions)
    if puzzle:
        data += _packed_aim(file.title, file.goal, file.par)
        with stage(share, 0.8):
            data += _packed_actions(start.board, file.solution)
    with stage(0.8, 1):
        return as_code(_GAME_VERSION, data)


def challenge_code(challenge: Challenge) -> str:
    contest = challenge.contest
    data = bytes([contest.kind.value + _KINDS * challenge.aid.value])
    if contest.kind in (ContestKind.SCRAMBLE, ContestKind.SURVIVAL):
        data += packed_number(contest.seed)
    else:
        data += _packed_start(contest.start, puzzle=False)
        data += packed_number(contest.start.dealt) * is_set_up(contest.start)
        data += _packed_aim(contest.title, contest.goal, contest.par)
    return as_code(
        _CHALLENGE_VERSION, data + _packed_actions(contest.start.board, challenge.actions)
    )


def game_from_code(code: str) -> GameFile:
    """The game or the challenge in a code that `find_codes` found. Raises Unreadable."""
    with stage(0, 0.05):
        version, data = from_code(code)
    if version > _CHALLENGE_VERSION:
        raise Unreadable(
            tr(
                "This code is from a newer Cube 2048 (code version {version}). Update the game.",
                version=version,
            )
        )
    if version == _CHALLENGE_VERSION:
        return file_for(_challenge(Unpacker(data)))
    if version != _GAME_VERSION:
        raise BrokenCode
    return _game(Unpacker(data))


def _game(source: Unpacker) -> GameFile:
    title, goal, par = "", None, None
    solution: tuple[Action, ...] = ()
    with _unpacking(source):
        flags = source.number(2 * _PUZZLE - 1)
        start = _start(source, flags)
        actions, room = _actions(source, start.board, _MAX_TEXT)
        if flags & _PUZZLE:
            title, goal, par = _aim(source)
            solution = tuple(_actions(source, start.board, room)[0])
    with stage(0.05, 1):
        timeline = played(start, actions, solution)
    return GameFile(timeline, bool(flags & _SET_UP), title, goal, par, solution)


def _challenge(source: Unpacker) -> Challenge:
    with _unpacking(source):
        aid, kind = divmod(source.number(_KINDS * _AIDS - 1), _KINDS)
        if ContestKind(kind) is ContestKind.SURVIVAL:
            contest = run_contest(source.number(MAX_SEED))
        elif ContestKind(kind) is ContestKind.SCRAMBLE:
            contest = contest_on(
                ContestKind.SCRAMBLE, scramble_of(source.number(MAX_SEED)), WINNING_TILE
            )
        else:
            flags = source.number(_PUZZLE - 1)
            start = _start(source, flags)
            if flags & _SET_UP:
                start = start._replace(dealt=source.number(_MOST_DEALT))
            title, goal, par = _aim(source)
            if ContestKind(kind) is ContestKind.PUZZLE and not goal:
                raise BrokenCode
            contest = contest_on(ContestKind(kind), start, goal, title, par)
        count, depth = divmod(source.number(2**63), _DEPTHS)
        if count > MAX_ACTIONS:
            raise ChallengeTooLong
        phrases = _phrases(contest.start.board, depth)
        actions = [each for digit in source.digits(count, len(phrases)) for each in phrases[digit]]
    with stage(0.05, 1):
        return replayed(contest, actions, Aid(aid))


@contextmanager
def _unpacking(source: Unpacker) -> Iterator[None]:
    """Raises BrokenCode unless the bytes are read without a fault, and to their end."""
    try:
        with stage(0.05, 0.05):  # short beside playing the actions, but it can be cancelled
            yield
    except (ValueError, IndexError):
        raise BrokenCode from None
    if not source.finished:
        raise BrokenCode


def _packed_start(start: State, puzzle: bool) -> bytes:
    set_up = is_set_up(start)
    flags = _EDGE_MERGES * start.edge_merges | _NEW_TILES * start.new_tiles
    flags |= _BOARDS.index(start.board.name) | _SET_UP * set_up | _PUZZLE * puzzle
    data = bytes([flags]) + start.seed.to_bytes(8)
    if set_up:
        ranks = [_rank(tile) for tile in start.tiles]
        data += packed_number(max(ranks)) + packed_digits(ranks, max(ranks) + 1)
    return data


def _start(source: Unpacker, flags: int) -> State:
    board, seed, tiles = BOARDS[_BOARDS[flags % 8]], int.from_bytes(source.take(8)), None
    if flags & _SET_UP:
        ranks = source.digits(len(board.squares), source.number(_TOP_RANK) + 1)
        tiles = [_tile(rank) for rank in ranks]
    return starting_state(seed, bool(flags & _EDGE_MERGES), tiles, bool(flags & _NEW_TILES), board)


def _packed_aim(title: str, goal: int | None, par: int | None) -> bytes:
    text = as_text(title, MAX_TITLE).encode()
    return packed_number(len(text)) + text + bytes([_rank(goal or 0)]) + packed_number(par or 0)


def _aim(source: Unpacker) -> tuple[str, int | None, int | None]:
    """A title, a goal and par."""
    title = as_text(source.take(source.number(4 * MAX_TITLE)).decode(), MAX_TITLE)
    return title, _tile(source.number(_TOP_RANK)) or None, source.number(MAX_PAR) or None


def _too_long() -> Unreadable:
    return Unreadable(
        tr("This code holds more than fits in a game file of {limit} MiB.", limit=MAX_MIB)
    )


def _rank(tile: int) -> int:
    return max(tile.bit_length() - 1, 0)


def _tile(rank: int) -> int:
    return rank and 1 << rank


def _text_size(actions: Sequence[Action]) -> int:
    return sum(len(action.name) + 1 for action in actions)


@cache
def _phrases(board: Board, depth: int) -> list[Phrase]:
    """Every action alone, then every move after one turn, then after two.

    One digit for a phrase costs 8.4 bits on the cube, where three for its actions would cost 13.4.
    """
    return [(action,) for action in board.actions] + [
        (*turns, move)
        for count in range(1, depth + 1)
        for *turns, move in product(*[board.turns] * count, board.moves)
    ]


def _packed_actions(board: Board, actions: Sequence[Action]) -> bytes:
    depths = 1 if board.flat else _DEPTHS
    packings = []
    for depth in range(depths):
        with stage(depth / depths, (depth + 1) / depths):
            packings.append(_packed_phrases(board, actions, depth))
    return min(packings, key=len)


def _packed_phrases(board: Board, actions: Sequence[Action], depth: int) -> bytes:
    digit_for = {phrase: digit for digit, phrase in enumerate(_phrases(board, depth))}
    digits, done = [], 0
    with stage(0, 0.85):
        for part in slices(len(actions), _ACTIONS_A_REPORT):
            while done < part.stop:
                phrase = tuple(actions[done : done + depth + 1])
                while phrase not in digit_for:
                    phrase = phrase[:-1]
                digits.append(digit_for[phrase])
                done += len(phrase)
    with stage(0.85, 1):
        return packed_number(len(digits) * _DEPTHS + depth) + packed_digits(digits, len(digit_for))


def _actions(source: Unpacker, board: Board, room: int) -> tuple[list[Action], int]:
    """Unpacks a list of actions. Also gives what their names leave of `room` in a game file."""
    count, depth = divmod(source.number(2**63), _DEPTHS)
    phrases = _phrases(board, depth)
    sizes = [_text_size(phrase) for phrase in phrases]
    if count * min(sizes) > room:
        raise _too_long()
    actions: list[Action] = []
    for digit in source.digits(count, len(phrases)):
        actions += phrases[digit]
        room -= sizes[digit]
        if room < 0:
            raise _too_long()
    return actions, room
