"""What SQLite can still read of a damaged store. Checksums tell which of its rows are whole."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cubegame.game.keeping.entries import KINDS
from cubegame.storage import rows
from cubegame.storage.database import connection, progress_in, table_names
from cubegame.storage.faults import Damaged
from cubegame.storage.progress import BEST, CURRENT, Progress, best_key
from cubegame.storage.rows import TableRow, Tables

_LAST_ROWID = 2**40  # far more than a lifetime of saves


def salvage(damaged: Path, backup: Progress) -> Progress:
    """The backup's progress, brought up to date by all that is whole in the damaged file."""
    found = progress_in(_whole_rows(damaged))
    for id, attempt in found.attempts.items():
        card, backed_up = attempt.card, backup.attempts.get(id)
        is_whole = attempt.recording.line or attempt.recording.start or card.deleted
        if backed_up is None or card.ended or (is_whole and card.task == backed_up.card.task):
            backup.attempts[id] = attempt
        if card.counts and card.best > backup.facts.get(best_key(card.category), 0):
            backup.facts[best_key(card.category)] = card.best
    backup.entries |= found.entries
    for key, value in found.facts.items():
        if key.startswith(BEST):
            backup.facts[key] = max(value, backup.facts.get(key, 0))
        elif not key.startswith(CURRENT) or _has_start(backup, value):
            backup.facts[key] = value
    return backup


def _has_start(progress: Progress, id: str) -> bool:
    return id in progress.attempts and progress.attempts[id].recording.start is not None


def _whole_rows(damaged: Path) -> Tables:
    """An attempt that has lost a chunk is left with its scorecard."""
    tables: Tables = defaultdict(list)
    with suppress(Damaged), connection(damaged, "ro") as db:
        db.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut short
        db.execute("BEGIN")  # so that no scan meets a lock, and takes it for damage
        for table in table_names(db):
            found = dict(_scan(db, table, 1)) | dict(_scan(db, table, -1))
            tables[table] = [found[rowid][:-1] for rowid in sorted(found)]
    # A damaged pointer can lead to a page of facts, whose rows are just as whole.
    tables["entries"] = [row for row in tables["entries"] if row[0].partition(":")[0] in KINDS]
    name = "games" if "games" in tables else "attempts"
    tables[name] = [
        (*row[:2], 0, 0, b"", *row[5:]) if chunks is None else row
        for row, chunks in rows.with_chunks(tables[name], tables["chunks"])
    ]
    return tables


def _scan(db: sqlite3.Connection, table: str, way: int) -> Iterator[tuple[int, TableRow]]:
    """The whole rows by rowid, upwards or downwards. It leaps over pages that cannot be read."""
    compare, order = (">", "ASC") if way > 0 else ("<", "DESC")
    query = f"SELECT rowid, * FROM {table} WHERE rowid {compare} ? ORDER BY rowid {order} LIMIT 1"
    place, leap = 0 if way > 0 else _LAST_ROWID, 1
    while 0 <= place <= _LAST_ROWID:
        with suppress(sqlite3.DatabaseError):
            if (row := db.execute(query, (place,)).fetchone()) is None:
                return
            if (row[0] - place) * way > 0 and rows.is_whole(row[1:]):
                place, leap = row[0], 1
                yield place, row[1:]
                continue
        place += way * (1 + leap // 16)
        leap += 1 + leap // 16
