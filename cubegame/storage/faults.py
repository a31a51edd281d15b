"""The ways in which using the store goes wrong, each with its cause in words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from cubegame.files.text import cause_of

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


class Older(StoreError):
    """An earlier release wrote the file, which has to be migrated before it is written to."""


class Newer(StoreError):
    """A later release wrote the file."""


class Unreachable(StoreError):
    """The file may be fine, but the disk will not read or write it now."""


class Locked(Unreachable):
    """Another program has held the file's lock for as long as we would wait."""


def primary_code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if primary_code(error) in _DAMAGE:
            raise Damaged(str(error)) from error
        if primary_code(error) == sqlite3.SQLITE_BUSY:
            raise Locked("another program has locked the file") from error
        raise Unreachable(_SQLITE_CAUSES.get(primary_code(error), str(error))) from error
    except UnicodeDecodeError as error:
        raise Damaged("it holds garbled text") from error
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno or 0) or cause_of(error)
        raise Unreachable(cause) from error
