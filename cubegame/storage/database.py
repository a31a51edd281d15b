"""The SQLite file: its schema, opening it, and the three ways in which that goes wrong.

A connection lasts for one transaction. That costs little, and it means that a file which was
replaced, or became writable again, is simply picked up by the next one.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cubegame.files.text import cause_of

STORE_NAME = "games.sqlite3"
VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Cube")
_BUSY_SECONDS = 2.0

# Promised for good; docs/storage.md describes it, and tests/samples holds a store that uses it.
_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    id TEXT PRIMARY KEY, record TEXT NOT NULL, chunks INTEGER NOT NULL, cursor INTEGER NOT NULL,
    detour BLOB NOT NULL, revision INTEGER NOT NULL, sitting TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE chunks (
    game TEXT NOT NULL, number INTEGER NOT NULL, checkpoint TEXT NOT NULL, codes BLOB NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (game, number)
);
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
COMMIT;
"""

# Our statements are fixed, so a plain ERROR ("no such table") can only mean a damaged schema.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
}
_FULL = "the disk is full"
_READ_ONLY = "the folder or the file is read-only"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or faulty",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only or the file cannot be opened",
    sqlite3.SQLITE_BUSY: "another program has locked the file",
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EACCES: "permission is denied",
    errno.EROFS: _READ_ONLY,
    errno.EEXIST: "a file is in the folder's place",
    errno.ENOTDIR: "a file is in the folder's place",
}


class StoreError(Exception):
    """Its text is a clause that names the cause."""


class Damaged(StoreError):
    """The file is missing, or holds something other than what was written."""


class Newer(StoreError):
    """A later release wrote the file."""


class Unreachable(StoreError):
    """The file may be fine, but the disk will not read or write it now."""


def primary_code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if primary_code(error) in _DAMAGE:
            raise Damaged(str(error)) from error
        raise Unreachable(_SQLITE_CAUSES.get(primary_code(error), str(error))) from error
    except UnicodeDecodeError as error:
        raise Damaged("it holds garbled text") from error
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno or 0) or cause_of(error)
        raise Unreachable(cause) from error


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


def create(path: Path) -> None:
    with as_store_errors(), closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(_SCHEMA)


@contextmanager
def connection(path: Path, read_only: bool = False) -> Iterator[sqlite3.Connection]:
    """The file as it is, unchecked. It is never created."""
    with as_store_errors():
        if not path.exists():
            raise Damaged("the file is missing")
        uri = f"{_uri(path)}?mode={'ro' if read_only else 'rw'}"
        with closing(sqlite3.connect(uri, _BUSY_SECONDS, isolation_level=None, uri=True)) as db:
            # Garbled text has to get as far as the checksum.
            db.text_factory = lambda raw: raw.decode(errors="replace")
            yield db


@contextmanager
def transaction(
    path: Path, write: bool = False, read_only: bool = False
) -> Iterator[sqlite3.Connection]:
    """One consistent view of a store of our version; commits unless the block raises.

    A mere reader still rolls back what a killed writer left half done, unless `read_only`.
    """
    with connection(path, read_only) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        _check_header(db, path)
        yield db
        db.execute("COMMIT")


def _uri(path: Path) -> str:
    # SQLite takes a Windows network path only with an empty host: file:////server/share.
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _check_header(db: sqlite3.Connection, path: Path) -> None:
    version, application, page_size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("user_version", "application_id", "page_size")
    )
    if version > VERSION:
        raise Newer("they come from a newer version of Cube 2048")
    if (version, application) != (VERSION, _APPLICATION_ID):
        raise Damaged("it is not a store of games")
    # SQLite notices missing pages, but pads a half page with zeros.
    if path.stat().st_size % page_size:
        raise Damaged("it is cut short")
