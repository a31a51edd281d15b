"""Games, facts and results as rows of the store. Each has a checksum, which every read checks.

Scores and tiles can outgrow SQLite's 64-bit integers, so they travel inside JSON.
"""

import json
import zlib
from dataclasses import fields, replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import KINDS, Result, ResultKey, UnknownResult, settled
from cubegame.game.scorecard import CATEGORIES, Category, Scorecard
from cubegame.game.timeline import Chunk
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.state import State
from cubegame.storage.faults import Damaged, Newer

LAST_BOARD = "board"
LINEAGE = "lineage"
REMEMBERED = "remembered:"  # keeps the callers' keys apart from the store's own
DAILY_ON_SCREEN = REMEMBERED + "daily_on_screen"
# A key that begins with none of these is a result's, whether or not its kind is known.
FACT_KINDS = frozenset({LAST_BOARD, LINEAGE, "current", "best", "remembered"})
_CARD_FIELDS = frozenset(field.name for field in fields(Scorecard))
_CHECKPOINT = ("tiles", "seed", "edge_merges", "new_tiles", "dealt", "score", "moves", "won")

Row = tuple[Any, ...]


class SoundConnection(Connection):
    """A connection to a store that has just been verified or built, whose indexes are right."""


class GameRow(NamedTuple):
    """A row of the table `games`: all of a game but its chunks."""

    card: Scorecard
    chunks: int
    cursor: int
    detour: bytes
    revision: int
    copy_id: str


class Overview(NamedTuple):
    """The facts of a store and a count of its games, which are cheap to read at any size."""

    lineage: str  # changes only when a store is begun from nothing
    bests: dict[Category, int]
    remembered: dict[str, Any]
    boards: frozenset[Board]  # those with a game in progress
    other_games: int


def _checksum(values: Row) -> int:
    # Hex, so that a blob which damage has turned into text does not pass.
    parts = (value.hex() if isinstance(value, bytes) else str(value) for value in values)
    return zlib.crc32("\x1f".join(parts).encode())


def is_whole(row: Row) -> bool:
    return bool(_checksum(row[:-1]) == row[-1])


def _checked(row: Row) -> Row:
    if not is_whole(row):
        raise Damaged("a checksum is wrong")
    return row[:-1]


def put(db: Connection, table: str, *values: object) -> None:
    marks = ", ".join("?" * (len(values) + 1))
    db.execute(f"REPLACE INTO {table} VALUES ({marks})", (*values, _checksum(values)))


def _find(db: Connection, table: str, column: str, key: str) -> Row | None:
    row: Row | None = db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (key,)).fetchone()
    # An index has no checksum, and a damaged one just finds nothing.
    scan = f"SELECT 1 FROM {table} NOT INDEXED WHERE {column} = ?"
    if row is None and not isinstance(db, SoundConnection) and db.execute(scan, (key,)).fetchone():
        raise Damaged("an index is wrong")
    return row


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _board(name: str) -> Board:
    if name not in BOARDS:
        raise Newer(f"there is no board {name}")
    return BOARDS[name]


def card_from(stored: dict[str, Any]) -> Scorecard:
    known = {name: value for name, value in stored.items() if name in _CARD_FIELDS}
    known["board"] = _board(known.get("board", CUBE.name))
    known.setdefault("seconds", None if known["begun"] else 0.0)
    for name in ("milestones", "milestone_seconds"):
        known[name] = {int(tile): amount for tile, amount in known.get(name, {}).items()}
    return Scorecard(**known)


def card_fields(card: Scorecard) -> dict[str, Any]:
    return vars(card) | {"board": card.board.name}


def checkpoint_from(board: Board, stored: list[Any]) -> State:
    values = dict(zip(_CHECKPOINT, stored, strict=True))
    return State(board, tuple(values.pop("tiles")), **values)


def checkpoint_values(state: State) -> list[Any]:
    return [getattr(state, name) for name in _CHECKPOINT]


def game_row(row: Row) -> GameRow:
    _, text, *rest = _checked(row)
    return GameRow(card_from(json.loads(text)), *rest)


def _chunk(board: Board, row: Row) -> Chunk:
    _, number, checkpoint, codes = row
    return Chunk(number, checkpoint_from(board, json.loads(checkpoint)), codes)


def _chunk_rows(db: Connection, game: GameRow) -> list[Row]:
    found = db.execute("SELECT * FROM chunks WHERE game = ? ORDER BY number", (game.card.id,))
    rows = [_checked(row) for row in found]
    if [row[:2] for row in rows] != [(game.card.id, number) for number in range(game.chunks)]:
        raise Damaged("part of a game is missing")
    return rows


def read_line(db: Connection, game: GameRow) -> tuple[State | None, bytes]:
    """The game's start, or None if it is deleted, and all the actions of its line."""
    found = _chunk_rows(db, game)
    start = _chunk(game.card.board, found[0]).checkpoint if found else None
    return start, b"".join(row[-1] for row in found)


def write_chunks(db: Connection, game_id: str, chunks: list[Chunk]) -> None:
    for number, checkpoint, codes in chunks:
        put(db, "chunks", game_id, number, _compact(checkpoint_values(checkpoint)), codes)


def read_row(db: Connection, game_id: str) -> GameRow | None:
    row = _find(db, "games", "id", game_id)
    return game_row(row) if row else None


def write_row(db: Connection, row: GameRow) -> None:
    put(db, "games", row.card.id, _compact(card_fields(row.card)), *row[1:])
    db.execute("DELETE FROM chunks WHERE game = ? AND number >= ?", (row.card.id, row.chunks))


def read_scorecards(db: Connection) -> list[Scorecard]:
    return [game_row(row).card for row in db.execute("SELECT * FROM games")]


def read_game(db: Connection, game_id: str) -> Snapshot | None:
    row = read_row(db, game_id)
    if row is None or row.card.deleted:
        return None
    *chunks, last = (_chunk(row.card.board, each) for each in _chunk_rows(db, row))
    filled = tuple((chunk, row.revision) for chunk in chunks)
    return Snapshot(
        row.card, filled, last, row.cursor, row.detour, row.revision, row.copy_id, row.revision
    )


def current_key(board: Board) -> str:
    return f"current:{board.name}"


def read_last_board(db: Connection) -> Board:
    return _board(read_fact(db, LAST_BOARD) or CUBE.name)


def read_current_id(db: Connection, board: Board) -> str | None:
    game_id: str | None = read_fact(db, current_key(board))
    return game_id


def read_current_game(db: Connection, board: Board) -> Snapshot | None:
    game_id = read_current_id(db, board)
    if game_id is None:
        return None
    if read_row(db, game_id) is None:
        raise Damaged("the current game is missing")
    return read_game(db, game_id)


def conflicts(stored: GameRow, game: Snapshot) -> bool:
    """Whether another window has written the game since this copy of it was loaded."""
    return stored.copy_id != game.copy_id and stored.revision > game.loaded_at


def write_game(db: Connection, game: Snapshot) -> str:
    """Writes the chunks that the store lacks, and returns the id that the game is kept under.

    Locks keep two windows off one game. Where they could not, as in a folder that was read-only
    at first, the second to write gets a copy of its own, so that neither loses a move.
    """
    card = game.card
    stored = read_row(db, card.id)
    if stored and conflicts(stored, game):
        card = replace(card, id=game.copy_id, branch_of=card.branch_of or card.id)
        stored = read_row(db, card.id)
    if stored and stored.revision >= game.revision:
        return card.id
    write_chunks(db, card.id, game.chunks_since(stored.revision if stored and stored.chunks else 0))
    count = game.last.number + 1
    write_row(db, GameRow(card, count, game.cursor, game.detour, game.revision, game.copy_id))
    return card.id


def write_scorecard_alone(db: Connection, card: Scorecard, revision: int) -> None:
    write_row(db, GameRow(replace(card, deleted=True), 0, 0, b"", revision, ""))


def delete_moves(db: Connection, game_id: str) -> None:
    if row := read_row(db, game_id):
        write_scorecard_alone(db, row.card, row.revision + 1)


def set_current(db: Connection, board: Board, game_id: str) -> None:
    """The former current game becomes a past game, or is dropped if it was never begun."""
    former_id = read_current_id(db, board)
    if former_id == game_id:
        return
    former = read_row(db, former_id) if former_id else None
    if former and not former.card.begun:
        db.execute("DELETE FROM games WHERE id = ?", (former_id,))
        db.execute("DELETE FROM chunks WHERE game = ?", (former_id,))
    write_fact(db, current_key(board), game_id)


def read_fact(db: Connection, key: str) -> Any:
    row = _find(db, "facts", "key", key)
    return json.loads(_checked(row)[1]) if row else None


def read_facts(db: Connection) -> dict[str, Any]:
    rows = map(_checked, db.execute("SELECT * FROM facts"))
    return {key: json.loads(value) for key, value in rows}


def write_fact(db: Connection, key: str, value: object) -> None:
    put(db, "facts", key, _compact(value))


def delete_fact(db: Connection, key: str) -> None:
    db.execute("DELETE FROM facts WHERE key = ?", (key,))


def raise_fact(db: Connection, key: str, number: int) -> None:
    """Writes the number only if it is higher, so it never falls, whichever window writes last."""
    if number > (read_fact(db, key) or 0):
        write_fact(db, key, number)


def best_key(category: Category) -> str:
    return f"best:{category.board.name}:{'on' if category.edge_merges else 'off'}"


def read_bests(db: Connection) -> dict[Category, int]:
    facts = read_facts(db)
    return {category: facts.get(best_key(category), 0) for category in CATEGORIES}


def read_overview(db: Connection) -> Overview:
    facts = read_facts(db)
    boards = frozenset(board for board in BOARDS.values() if current_key(board) in facts)
    return Overview(
        facts.get(LINEAGE, ""),
        read_bests(db),
        {key: value for key, value in facts.items() if key.startswith(REMEMBERED)},
        boards,
        db.execute("SELECT count(*) FROM games").fetchone()[0] - len(boards),
    )


def result_row(row: Row) -> tuple[ResultKey, Result]:
    return result_from(*_checked(row))


def result_from(key: str, text: str) -> tuple[ResultKey, Result]:
    kind, _, name = key.partition(":")
    return (kind, name), KINDS[kind](**json.loads(text)) if kind in KINDS else UnknownResult(text)


def result_text(result: Result) -> str:
    return result.text if isinstance(result, UnknownResult) else _compact(result._asdict())


def write_result(db: Connection, key: ResultKey, result: Result) -> None:
    put(db, "results", ":".join(key), result_text(result))


def read_result(db: Connection, key: str) -> tuple[ResultKey, Result] | None:
    row = _find(db, "results", "key", key)
    return result_row(row) if row else None


def read_results(db: Connection) -> dict[ResultKey, Result]:
    return dict(map(result_row, db.execute("SELECT * FROM results")))


def offer_result(db: Connection, key: ResultKey, offered: Result) -> Result:
    """Settles it against what the store holds at this moment, and returns what stands."""
    _, held = read_result(db, ":".join(key)) or (key, None)
    return _settle(db, key, held, offered)


def offer_results(db: Connection, offered: dict[ResultKey, Result]) -> None:
    """`offer_result` for thousands at once."""
    held = read_results(db)
    for key, result in offered.items():
        _settle(db, key, held.get(key), result)


def _settle(db: Connection, key: ResultKey, held: Result | None, offered: Result) -> Result:
    result = settled(held, offered)
    if result != held:
        write_result(db, key, result)
    return result


def verify(db: Connection) -> None:
    """Checks the whole store, in time proportional to its size. Raises Damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("its pages do not fit together")
    for row in db.execute("SELECT * FROM games"):
        _chunk_rows(db, game_row(row))
    read_facts(db)
    read_results(db)
    for board in BOARDS.values():
        read_current_game(db, board)
