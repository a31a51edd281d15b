"""The SQLite file: its schema, and opening it.

A connection lasts for one transaction. That costs little, and it means that a file which was
replaced, or became writable again, is simply picked up by the next one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cubegame.storage.faults import Damaged, Newer, Older, as_store_errors
from cubegame.storage.migrations import VERSION, migrate
from cubegame.storage.rows import SoundConnection

STORE_NAME = "games.sqlite3"
APPLICATION = b"Cube"
_APPLICATION_ID = int.from_bytes(APPLICATION)
BUSY_SECONDS = 2.0
_HASTY_SECONDS = 0.02

# docs/storage.md describes it. A change needs a new version, a migration and a sample in the tests.
SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    id TEXT PRIMARY KEY, scorecard TEXT NOT NULL, chunks INTEGER NOT NULL, cursor INTEGER NOT NULL,
    detour BLOB NOT NULL, revision INTEGER NOT NULL, copy_id TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE chunks (
    game TEXT NOT NULL, number INTEGER NOT NULL, checkpoint TEXT NOT NULL, codes BLOB NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (game, number)
);
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE results (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
COMMIT;
"""


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


def create(path: Path) -> None:
    with as_store_errors(), closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(SCHEMA)


@contextmanager
def connection(
    path: Path, read_only: bool = False, hasty: bool = False, sound: bool = False
) -> Iterator[sqlite3.Connection]:
    """Opens the file as it is, unchecked, and never creates it. `sound` says it was verified."""
    with as_store_errors():
        if not path.exists():
            raise Damaged("the file is missing")
        uri = f"{_uri(path)}?mode={'ro' if read_only else 'rw'}"
        patience = _HASTY_SECONDS if hasty else BUSY_SECONDS
        factory = SoundConnection if sound else sqlite3.Connection
        db = sqlite3.connect(uri, timeout=patience, isolation_level=None, factory=factory, uri=True)
        with closing(db):
            # Garbled text has to get as far as the checksum.
            db.text_factory = lambda raw: raw.decode(errors="replace")
            yield db


@contextmanager
def transaction(
    path: Path, write: bool = False, read_only: bool = False, hasty: bool = False
) -> Iterator[sqlite3.Connection]:
    """One consistent view of a store of our version; commits unless the block raises.

    A mere reader still rolls back what a killed writer left half done, unless `read_only`.
    Of an older store it sees a copy that is migrated in memory, and a writer gets Older.
    """
    with connection(path, read_only, hasty) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        version = version_of(db, path)
        if version == VERSION:
            yield db
        elif write:
            raise Older(f"its version is {version}")
        else:
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                copy.text_factory = db.text_factory
                db.backup(copy)
                copy.execute("BEGIN")
                migrate(copy, version)
                copy.execute("COMMIT")
                yield copy
        db.execute("COMMIT")


def _uri(path: Path) -> str:
    # SQLite takes a Windows network path only with an empty host: file:////server/share.
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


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
