"""The ways in which using the store goes wrong, each with its cause in words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from cubegame.wording import marked, tr

# Our statements are fixed, so a plain ERROR ("no such table") can only mean a damaged schema.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
}
_FULL = marked("The disk is full.")
_READ_ONLY = marked("The folder or the file is read-only.")
_FILE_FOR_FOLDER = marked("A file is in the folder's place.")
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: marked("The disk is full or faulty."),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: marked("The folder is read-only or the file cannot be opened."),
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EACCES: marked("The system denies permission."),
    errno.EROFS: _READ_ONLY,
    errno.EEXIST: _FILE_FOR_FOLDER,
    errno.ENOTDIR: _FILE_FOR_FOLDER,
}


class StoreError(Exception):
    """The store cannot be used now."""

    @property
    def cause(self) -> str:
        """A whole sentence for the player."""
        return str(self)


class Damaged(StoreError):
    """The file is missing, or holds something other than what was written."""

    @property
    def cause(self) -> str:
        return tr("The file is damaged.")


class Older(StoreError):
    """An earlier release wrote the file, which has to be migrated before it is written to."""

    @property
    def cause(self) -> str:
        return tr("The file comes from an earlier version of Cube 2048.")


class Newer(StoreError):
    """A later release wrote the file."""

    @property
    def cause(self) -> str:
        return tr("The file comes from a newer version of Cube 2048.")


class Unreachable(StoreError):
    """The file may be fine, but the disk will not read or write it now. Its text is the cause."""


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
            raise Locked(tr("Another program has locked the file.")) from error
        raise _unreachable(_SQLITE_CAUSES.get(primary_code(error)), error) from error
    except UnicodeDecodeError as error:
        raise Damaged("it holds garbled text") from error
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno or 0)
        raise _unreachable(cause, error.strerror or error) from error


def _unreachable(cause: str | None, report: object) -> Unreachable:
    return Unreachable(tr(cause) if cause else tr("The system says “{report}”.", report=report))
