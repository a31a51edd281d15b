"""The SQLite file: opening it, and reading it whatever its version.

A connection lasts for one transaction. That costs little, and it means that a file which was
replaced, or became writable again, is simply picked up by the next one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cubegame.storage import rows
from cubegame.storage.faults import Damaged, Newer, Older, as_store_errors
from cubegame.storage.progress import CURRENT, Progress
from cubegame.storage.rows import Tables

STORE_NAME = "games.sqlite3"
VERSION = 4
APPLICATION = b"Cube"
_APPLICATION_ID = int.from_bytes(APPLICATION)
BUSY_SECONDS = 2.0
_HASTY_SECONDS = 0.02
_READ_AT_ONCE = 200  # attempts; a launch reads a larger store in two steps
_SCHEMA = [f"CREATE TABLE {table} ({columns})" for table, columns in rows.COLUMNS.items()]


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


@contextmanager
def connection(path: Path, mode: str = "rw", hasty: bool = False) -> Iterator[sqlite3.Connection]:
    """Opens the file as it is, unchecked. `mode` is SQLite's: "ro", "rw", or "rwc" to create it."""
    with as_store_errors():
        if mode != "rwc" and not path.exists():
            raise Damaged("the file is missing")
        patience = _HASTY_SECONDS if hasty else BUSY_SECONDS
        uri = f"{_uri(path)}?mode={mode}"
        with closing(sqlite3.connect(uri, patience, isolation_level=None, uri=True)) as db:
            # Garbled text has to get as far as the checksum.
            db.text_factory = lambda raw: raw.decode(errors="replace")
            db.execute("PRAGMA trusted_schema = OFF")  # an imported file may come from anyone
            db.execute("PRAGMA fullfsync = ON")  # a Mac's plain fsync stops at the disk's cache
            yield db


@contextmanager
def transaction(
    path: Path, write: bool = False, read_only: bool = False, hasty: bool = False
) -> Iterator[sqlite3.Connection]:
    """One consistent view of a store; commits unless the block raises.

    A mere reader still rolls back what a killed writer left half done, unless `read_only`.
    A writer gets Older if the store has yet to be migrated.
    """
    with connection(path, "ro" if read_only else "rw", hasty) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        version = version_of(db, path)
        if write and version < VERSION:
            raise Older(f"its version is {version}")
        yield db
        db.execute("COMMIT")


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """The store's format version. Raises Newer, or Damaged if the header is not a store's."""
    version, application, page_size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("user_version", "application_id", "page_size")
    )
    if version > VERSION:
        raise Newer(f"its version is {version}")
    if version < 1 or application != _APPLICATION_ID:
        raise Damaged("it is not a store of games")
    # SQLite notices missing pages, but pads a half page with zeros.
    if path.stat().st_size % page_size:
        raise Damaged("it is cut short")
    return int(version)


def fill(db: sqlite3.Connection, progress: Progress) -> None:
    """Makes the database a store of our version that holds just this, in the open transaction."""
    for table in table_names(db):
        db.execute(f"DROP TABLE {table}")
    for statement in _SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")
    rows.write(db, progress, Progress())


def table_names(db: sqlite3.Connection) -> list[str]:
    """Those that some version has."""
    names = (name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"))
    return [name for name in names if name in (*rows.COLUMNS, "games", "results")]


def read_progress(db: sqlite3.Connection) -> Progress:
    """All that the store holds. Raises Damaged."""
    return progress_in(verify(db))


def read_games_in_progress(db: sqlite3.Connection) -> tuple[Progress, bool]:
    """The facts and each board's game, as quickly in any store, and whether that is all it has."""
    if _is_old(db) or db.execute("SELECT count(*) FROM attempts").fetchone()[0] <= _READ_AT_ONCE:
        return read_progress(db), True
    _check_pages(db, "facts")
    facts = rows.select(db, "facts")
    tables: Tables = {"attempts": [], "chunks": [], "entries": [], "facts": facts}
    for key, id in rows.values_from(facts).items():
        if key.startswith(CURRENT):
            if not (found := rows.select(db, "attempts", "id = ?", id)):
                return read_progress(db), True  # an index has no checksum, and may be damaged
            tables["attempts"] += found
            tables["chunks"] += rows.select(db, "chunks", "attempt = ?", id)
    return rows.progress_from(tables), False


def progress_in(tables: Tables) -> Progress:
    """From the tables of any version. Raises Damaged."""
    if "games" not in tables:
        return rows.progress_from(tables)
    from cubegame.storage.migrations import from_old_tables

    return from_old_tables(tables)


def verify(db: sqlite3.Connection) -> Tables:
    """Checks the whole store, and returns its rows. Raises Damaged.

    Checksums alone would miss a row that has vanished, and a column that has changed its name.
    """
    _check_pages(db)
    schema = [statement for (statement,) in db.execute("SELECT sql FROM sqlite_master")]
    if not (_is_old(db) or set(_SCHEMA) <= set(schema)):
        raise Damaged("its tables have changed")
    tables = _read_tables(db)
    attempts = tables["games" if "games" in tables else "attempts"]
    if any(own is None for _, own in rows.with_chunks(attempts, tables["chunks"])):
        raise Damaged("part of a game is missing")
    return tables


def _check_pages(db: sqlite3.Connection, table: str = "") -> None:
    """Those of one table, or else all."""
    if db.execute(f"PRAGMA integrity_check({table or 1})").fetchone() != ("ok",):
        raise Damaged("its pages do not fit together")


def _read_tables(db: sqlite3.Connection) -> Tables:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    old = ["games", "chunks", "facts"] if version == 1 else ["games", "chunks", "facts", "results"]
    return {name: rows.select(db, name) for name in (old if _is_old(db) else rows.COLUMNS)}


def _is_old(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA user_version").fetchone()[0] < VERSION)


def _uri(path: Path) -> str:
    # SQLite takes a Windows network path only with an empty host: file:////server/share.
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
