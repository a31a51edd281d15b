"""Progress as rows of the store. Each row has a checksum, which every read checks.

Scores and tiles can outgrow SQLite's 64-bit integers, so they travel inside JSON.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import fields
from sqlite3 import Connection
from typing import Any

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import KINDS, Entry, EntryKey
from cubegame.game.keeping.scorecard import Scorecard, new_id
from cubegame.game.timeline import CHUNK, Recording
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.state import State
from cubegame.storage.faults import Damaged, Newer
from cubegame.storage.progress import Progress

STAMP = "stamp"  # a fact that every commit renews, by which a window tells that another has written
_CARD_FIELDS = frozenset(field.name for field in fields(Scorecard))
_CHECKPOINT = ("tiles", "seed", "edge_merges", "new_tiles", "dealt", "score", "moves", "won")

TableRow = tuple[Any, ...]
Tables = dict[str, list[TableRow]]  # checked rows without their checksums, by table

# docs/development/storage.md describes it, and what a change to it needs.
COLUMNS = {
    "attempts": "id TEXT PRIMARY KEY, scorecard TEXT, chunks INTEGER, cursor INTEGER, detour BLOB, "
    "checksum INTEGER",
    "chunks": "attempt TEXT, number INTEGER, checkpoint TEXT, codes BLOB, checksum INTEGER, "
    "PRIMARY KEY (attempt, number)",
    "entries": "key TEXT PRIMARY KEY, value TEXT, checksum INTEGER",
    "facts": "key TEXT PRIMARY KEY, value TEXT, checksum INTEGER",
}


def is_whole(row: TableRow) -> bool:
    return bool(_checksum(row[:-1]) == row[-1])


def select(db: Connection, table: str, where: str = "true", *values: object) -> list[TableRow]:
    """The rows without their checksums. Raises Damaged."""
    found = db.execute(f"SELECT * FROM {table} WHERE {where}", values).fetchall()
    if not all(map(is_whole, found)):
        raise Damaged("a checksum is wrong")
    return [row[:-1] for row in found]


def with_chunks(
    attempts: list[TableRow], chunks: list[TableRow]
) -> Iterator[tuple[TableRow, list[TableRow] | None]]:
    """Each attempt's row with the rows of its chunks, or with None if one of those is missing."""
    by_place = {row[:2]: row for row in chunks}
    for row in attempts:
        own = [by_place.get((row[0], number)) for number in range(row[2])]
        yield row, [*filter(None, own)] if all(own) else None


def attempts_from(attempts: list[TableRow], chunks: list[TableRow]) -> dict[str, Attempt]:
    """Raises Damaged."""
    found = {}
    for (id, card_text, _, cursor, detour, *_), own in with_chunks(attempts, chunks):
        if own is None:
            raise Damaged("part of a game is missing")
        card = card_from(json.loads(card_text))
        states = (json.loads(text) for _, _, text, _ in own)
        checkpoints = tuple(checkpoint_from(card.board, state) for state in states if state)
        line = b"".join(codes for *_, codes in own)
        found[id] = Attempt(card, Recording(line, cursor, detour, checkpoints))
    return found


def progress_from(tables: Tables) -> Progress:
    """Raises Damaged."""
    return Progress(
        attempts_from(tables["attempts"], tables["chunks"]),
        dict(entry_from(*pair) for pair in values_from(tables["entries"]).items()),
        {key: value for key, value in values_from(tables["facts"]).items() if key != STAMP},
    )


def values_from(rows: list[TableRow]) -> dict[str, Any]:
    return {key: json.loads(text) for key, text in rows}


def entry_from(key: str, value: dict[str, Any]) -> tuple[EntryKey, Entry]:
    kind, _, name = key.partition(":")
    return (kind, name), KINDS[kind](**value)


def card_from(stored: dict[str, Any]) -> Scorecard:
    known = {name: value for name, value in stored.items() if name in _CARD_FIELDS}
    if (board := known.get("board", CUBE.name)) not in BOARDS:
        raise Newer(f"there is no board {board}")
    known["board"] = BOARDS[board]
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


def read_stamp(db: Connection) -> str | None:
    return values_from(select(db, "facts", "key = ?", STAMP)).get(STAMP)


def write(db: Connection, changes: Progress, stored: Progress) -> str:
    """Writes into a store that holds `stored`, and returns its new stamp."""
    for id, attempt in changes.attempts.items():
        former = stored.attempts.get(id)
        _write_attempt(db, attempt, former.recording if former else None)
    for key, entry in changes.entries.items():
        _put(db, "entries", ":".join(key), _compact(entry._asdict()))
    stamp = new_id()
    for name, value in (changes.facts | {STAMP: stamp}).items():
        _put(db, "facts", name, _compact(value))
    return stamp


def remove(db: Connection, attempt_ids: Iterable[str]) -> None:
    for id in attempt_ids:
        db.execute("DELETE FROM attempts WHERE id = ?", (id,))
        db.execute("DELETE FROM chunks WHERE attempt = ?", (id,))


def _write_attempt(db: Connection, attempt: Attempt, former: Recording | None) -> None:
    """Leaves the chunks that have not changed, so that a save is as quick in any game."""
    card, (line, cursor, detour, checkpoints) = attempt
    count = len(line) // CHUNK + 1 if line or checkpoints else 0
    for number in range(_chunks_in_common(attempt.recording, former), count):
        state = checkpoint_values(checkpoints[number]) if checkpoints else None
        codes = line[number * CHUNK : (number + 1) * CHUNK]
        _put(db, "chunks", card.id, number, _compact(state), codes)
    if former:
        db.execute("DELETE FROM chunks WHERE attempt = ? AND number >= ?", (card.id, count))
    _put(db, "attempts", card.id, _compact(card_fields(card)), count, cursor, detour)


def _chunks_in_common(recording: Recording, former: Recording | None) -> int:
    if former is None or former.start != recording.start:
        return 0
    full = len(former.line) // CHUNK
    while not recording.line.startswith(memoryview(former.line)[: full * CHUNK]):
        full -= 1
    return full


def _put(db: Connection, table: str, *values: object) -> None:
    marks = ", ".join("?" * (len(values) + 1))
    db.execute(f"REPLACE INTO {table} VALUES ({marks})", (*values, _checksum(values)))


def _checksum(values: TableRow) -> int:
    # Hex, so that a blob which damage has turned into text does not pass.
    parts = (value.hex() if isinstance(value, bytes) else str(value) for value in values)
    return zlib.crc32("\x1f".join(parts).encode())


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
