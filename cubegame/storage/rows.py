"""Games and facts as rows of the store. Every row carries a checksum, which every read checks.

Scores and tiles can outgrow SQLite's 64-bit integers, so they travel inside JSON.
"""

import json
import zlib
from dataclasses import fields, replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from cubegame.game.kept_game import Snapshot
from cubegame.game.scorecard import Record
from cubegame.game.timeline import Chunk
from cubegame.rules.state import State
from cubegame.storage.database import Damaged

BEST = "best"
CURRENT = "current"
_RECORD_FIELDS = frozenset(field.name for field in fields(Record))

Row = tuple[Any, ...]


class GameRow(NamedTuple):
    record: Record
    chunks: int
    cursor: int
    detour: bytes
    revision: int
    sitting: str


def _checksum(values: Row) -> int:
    # Hex, so that a blob which damage has turned into text does not pass.
    parts = (value.hex() if isinstance(value, bytes) else str(value) for value in values)
    return zlib.crc32("\x1f".join(parts).encode())


def _checked(row: Row) -> Row:
    if _checksum(row[:-1]) != row[-1]:
        raise Damaged("a checksum is wrong")
    return row[:-1]


def _put(db: Connection, table: str, *values: object) -> None:
    marks = ", ".join("?" * (len(values) + 1))
    db.execute(f"REPLACE INTO {table} VALUES ({marks})", (*values, _checksum(values)))


def _find(db: Connection, table: str, column: str, key: str) -> Row | None:
    row: Row | None = db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (key,)).fetchone()
    # An index has no checksum, and a damaged one just finds nothing.
    scan = f"SELECT 1 FROM {table} NOT INDEXED WHERE {column} = ?"
    if row is None and db.execute(scan, (key,)).fetchone():
        raise Damaged("an index is wrong")
    return row


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _game_row(row: Row) -> GameRow:
    _, text, *rest = _checked(row)
    known = {name: value for name, value in json.loads(text).items() if name in _RECORD_FIELDS}
    known["milestones"] = {int(tile): moves for tile, moves in known["milestones"].items()}
    return GameRow(Record(**known), *rest)


def _chunk(row: Row) -> Chunk:
    _, number, checkpoint, codes = row
    tiles, *rest = json.loads(checkpoint)
    return Chunk(number, State(tuple(tiles), *rest), codes)


def _chunk_rows(db: Connection, game: GameRow) -> list[Row]:
    found = db.execute("SELECT * FROM chunks WHERE game = ? ORDER BY number", (game.record.id,))
    rows = [_checked(row) for row in found]
    if [row[:2] for row in rows] != [(game.record.id, number) for number in range(game.chunks)]:
        raise Damaged("part of a game is missing")
    return rows


def read_row(db: Connection, game_id: str) -> GameRow | None:
    row = _find(db, "games", "id", game_id)
    return _game_row(row) if row else None


def write_row(db: Connection, row: GameRow) -> None:
    _put(db, "games", row.record.id, _compact(vars(row.record)), *row[1:])
    db.execute("DELETE FROM chunks WHERE game = ? AND number >= ?", (row.record.id, row.chunks))


def read_records(db: Connection) -> list[Record]:
    return [_game_row(row).record for row in db.execute("SELECT * FROM games")]


def read_game(db: Connection, game_id: str) -> Snapshot | None:
    row = read_row(db, game_id)
    if row is None or row.record.deleted:
        return None
    *chunks, last = map(_chunk, _chunk_rows(db, row))
    filled = tuple((chunk, row.revision) for chunk in chunks)
    return Snapshot(
        row.record, filled, last, row.cursor, row.detour, row.revision, row.sitting, row.revision
    )


def read_current_game(db: Connection) -> Snapshot | None:
    game_id = read_fact(db, CURRENT)
    if game_id is None:
        return None
    if read_row(db, game_id) is None:
        raise Damaged("the current game is missing")
    return read_game(db, game_id)


def write_game(db: Connection, game: Snapshot) -> str:
    """Write the chunks that the store lacks, and return the id that the game is kept under.

    Locks keep two windows off one game. Where they could not, as in a folder that was read-only
    at first, the second to write gets a copy of its own, so that neither loses a move.
    """
    record = game.record
    stored = read_row(db, record.id)
    if stored and stored.sitting != game.sitting and stored.revision > game.loaded_at:
        record = replace(record, id=game.sitting, branch_of=record.branch_of or record.id)
        stored = read_row(db, record.id)
    if stored and stored.revision >= game.revision:
        return record.id
    for chunk in game.chunks_since(stored.revision if stored and stored.chunks else 0):
        _put(db, "chunks", record.id, chunk.number, _compact(chunk.checkpoint), chunk.codes)
    count = game.last.number + 1
    write_row(db, GameRow(record, count, game.cursor, game.detour, game.revision, game.sitting))
    return record.id


def write_record_alone(db: Connection, record: Record, revision: int) -> None:
    write_row(db, GameRow(replace(record, deleted=True), 0, 0, b"", revision, ""))


def delete_moves(db: Connection, game_id: str) -> None:
    if row := read_row(db, game_id):
        write_record_alone(db, row.record, row.revision + 1)


def set_current(db: Connection, game_id: str) -> None:
    """The former current game becomes a past game, or is dropped if it was never begun."""
    former_id = read_fact(db, CURRENT)
    if former_id == game_id:
        return
    former = read_row(db, former_id) if former_id else None
    if former and not former.record.begun:
        db.execute("DELETE FROM games WHERE id = ?", (former_id,))
        db.execute("DELETE FROM chunks WHERE game = ?", (former_id,))
    write_fact(db, CURRENT, game_id)


def read_fact(db: Connection, key: str) -> Any:
    row = _find(db, "facts", "key", key)
    return json.loads(_checked(row)[1]) if row else None


def read_facts(db: Connection) -> dict[str, Any]:
    rows = map(_checked, db.execute("SELECT * FROM facts"))
    return {key: json.loads(value) for key, value in rows}


def write_fact(db: Connection, key: str, value: object) -> None:
    _put(db, "facts", key, _compact(value))


def raise_best(db: Connection, score: int) -> int:
    """Best never falls, whichever window writes last. Returns what it is now."""
    stored: int = read_fact(db, BEST) or 0
    if score > stored:
        write_fact(db, BEST, score)
    return max(score, stored)


def verify(db: Connection) -> None:
    """Check the whole store, in time proportional to its size. Raises Damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("its pages do not fit together")
    for row in db.execute("SELECT * FROM games"):
        _chunk_rows(db, _game_row(row))
    read_facts(db)
    read_current_game(db)
