"""A game file's contents as a code. docs/reference.md gives the bytes, which never change."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from cubegame.errors import PlainError
from cubegame.files.codes import CUT, as_code, from_code
from cubegame.files.packing import Unpacker, packed_digits, packed_number
from cubegame.files.text import Unreadable
from cubegame.files.values import as_text
from cubegame.game.file_contents import (
    MAX_MIB,
    MAX_PAR,
    MAX_TILE,
    MAX_TITLE,
    GameFile,
    Progress,
    is_set_up,
    played,
)
from cubegame.rules.actions import Action
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.state import starting_state

VERSION = 1

_BOARDS = ("cube3", "cube2", "flat4", "flat5", "flat6")
# The first byte. Its lowest three bits are the board.
_EDGE_MERGES, _NEW_TILES, _SET_UP, _PUZZLE = 8, 16, 32, 64
_DEPTHS = 3  # a phrase has up to 0, 1 or 2 turns before its move
_TOP_RANK = MAX_TILE.bit_length() - 1
_MAX_TEXT = MAX_MIB * 2**20
_TOO_LONG = f"this code holds more than fits in a game file of {MAX_MIB} MiB"

Phrase = tuple[Action, ...]


def code_for(file: GameFile) -> str:
    """The game as played, without what redo could bring back. Raises PlainError if too long."""
    start, actions = file.timeline.start, file.timeline.actions
    if _text_size(actions) + _text_size(file.solution) > _MAX_TEXT:
        raise PlainError(f"This game is too long for a code: as a file it passes {MAX_MIB} MiB.")
    board, set_up = start.board, is_set_up(start)
    puzzle = bool(file.title or file.goal or file.par or file.solution)
    flags = _EDGE_MERGES * start.edge_merges | _NEW_TILES * start.new_tiles
    flags |= _BOARDS.index(board.name) | _SET_UP * set_up | _PUZZLE * puzzle
    data = bytes([flags]) + start.seed.to_bytes(8)
    if set_up:
        ranks = [_rank(tile) for tile in start.tiles]
        data += packed_number(max(ranks)) + packed_digits(ranks, max(ranks) + 1)
    data += _packed_actions(board, actions)
    if puzzle:
        title = as_text(file.title, MAX_TITLE).encode()
        data += packed_number(len(title)) + title
        data += packed_number(_rank(file.goal or 0)) + packed_number(file.par or 0)
        data += _packed_actions(board, file.solution)
    return as_code(VERSION, data)


def game_from_code(text: str, progress: Progress | None) -> GameFile:
    """The text may have anything round the code. Raises Unreadable."""
    version, data = from_code(text)
    if version > VERSION:
        raise Unreadable(
            f"this code is from a newer Cube 2048 (code version {version}); update the game"
        )
    source = Unpacker(data)
    title, goal, par = "", None, None
    solution: tuple[Action, ...] = ()
    try:
        flags = source.number(127)
        board, seed, tiles = BOARDS[_BOARDS[flags % 8]], int.from_bytes(source.take(8)), None
        if flags & _SET_UP:
            ranks = source.digits(len(board.squares), source.number(_TOP_RANK) + 1)
            tiles = [_tile(rank) for rank in ranks]
        rule, new_tiles = bool(flags & _EDGE_MERGES), bool(flags & _NEW_TILES)
        start = starting_state(seed, rule, tiles, new_tiles, board)
        actions, room = _actions(source, board, _MAX_TEXT)
        if flags & _PUZZLE:
            title = as_text(source.take(source.number(4 * MAX_TITLE)).decode(), MAX_TITLE)
            goal, par = _tile(source.number(_TOP_RANK)) or None, source.number(MAX_PAR) or None
            solution = tuple(_actions(source, board, room)[0])
    except (ValueError, IndexError):
        raise Unreadable(CUT) from None
    if version != VERSION or not source.finished:
        raise Unreadable(CUT)
    timeline = played(start, actions, solution, progress)
    return GameFile(timeline, tiles is not None, title, goal, par, solution)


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
    depths = range(1 if board.flat else _DEPTHS)
    return min((_packed_phrases(board, actions, depth) for depth in depths), key=len)


def _packed_phrases(board: Board, actions: Sequence[Action], depth: int) -> bytes:
    digit_for = {phrase: digit for digit, phrase in enumerate(_phrases(board, depth))}
    digits, done = [], 0
    while done < len(actions):
        phrase = tuple(actions[done : done + depth + 1])
        while phrase not in digit_for:
            phrase = phrase[:-1]
        digits.append(digit_for[phrase])
        done += len(phrase)
    return packed_number(len(digits) * _DEPTHS + depth) + packed_digits(digits, len(digit_for))


def _actions(source: Unpacker, board: Board, room: int) -> tuple[list[Action], int]:
    """With what is left of the room that their names may take in a game file."""
    count, depth = divmod(source.number(2**63), _DEPTHS)
    phrases = _phrases(board, depth)
    sizes = [_text_size(phrase) for phrase in phrases]
    if count * min(sizes) > room:
        raise Unreadable(_TOO_LONG)
    actions: list[Action] = []
    for digit in source.digits(count, len(phrases)):
        actions += phrases[digit]
        room -= sizes[digit]
        if room < 0:
            raise Unreadable(_TOO_LONG)
    return actions, room
