"""Two verified backups, the copy that a migration keeps, and rebuilding a damaged store.

A file only gets its proper name once it is complete, so a kill at any point leaves nothing
half-made in use. Callers hold the upkeep lock.
"""

import filecmp
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cubegame.storage.database import (
    STORE_NAME,
    VERSION,
    connection,
    fill,
    journal_of,
    read_progress,
    transaction,
    verify,
    version_of,
)
from cubegame.storage.faults import Damaged, as_store_errors
from cubegame.storage.progress import Progress
from cubegame.storage.salvage import salvage


class Rebuilt(NamedTuple):
    set_aside: Path | None  # where the damaged file went; None if there was no file
    backup_time: float | None  # when the backup that was used had been made


def backup_paths(folder: Path) -> tuple[Path, Path]:
    """The two backups, newest first."""
    return folder / "games.backup-1.sqlite3", folder / "games.backup-2.sqlite3"


def back_up(folder: Path) -> None:
    """Makes a new backup. Raises Damaged, leaving both as they were, if it does not verify."""
    newest, older = backup_paths(folder)
    with _draft(folder) as draft:
        with transaction(folder / STORE_NAME) as db, connection(draft, "rwc") as copy:
            db.backup(copy)
        # Checked on the copy, so that saving is held up only while the bytes are copied.
        with transaction(draft) as db:
            verify(db)
        if newest.exists():
            newest.replace(older)
        draft.replace(newest)


def migrate(folder: Path) -> None:
    """Brings the store to our version in one transaction, after keeping a copy for good."""
    store = folder / STORE_NAME
    with connection(store) as db:
        db.execute("BEGIN IMMEDIATE")  # from here on, nobody can change what is copied
        version = version_of(db, store)
        if version < VERSION:
            _keep_copy(store, version)
            fill(db, read_progress(db))
        db.execute("COMMIT")


def _keep_copy(store: Path, version: int) -> None:
    """Copies the store under a free name: an earlier copy may be all that is left of its games."""
    with _draft(store.parent) as draft:
        with connection(store) as db, connection(draft, "rwc") as copy:
            db.backup(copy)
        for number in count(1):
            suffix = f"-{number}" if number > 1 else ""
            kept = store.with_name(f"games.version-{version}{suffix}.sqlite3")
            if not kept.exists() or filecmp.cmp(kept, draft, shallow=False):
                draft.replace(kept)
                return


def rebuild(folder: Path) -> Rebuilt:
    """Makes a sound store from the latest good backup, plus whatever newer can still be read."""
    store = folder / STORE_NAME
    with _draft(folder) as draft:
        backed_up, backup_time = _latest_backup(folder)
        progress = salvage(store, backed_up)
        with connection(draft, "rwc") as db:
            db.execute("BEGIN")
            fill(db, progress)
            db.execute("COMMIT")
        set_aside = _set_aside(store)
        draft.replace(store)
    return Rebuilt(set_aside, backup_time)


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    draft = folder / "games.draft"
    with as_store_errors():
        _remove(draft)
        try:
            yield draft
        finally:
            _remove(draft)


def _remove(path: Path) -> None:
    for leftover in (path, journal_of(path)):
        if leftover.exists():
            leftover.unlink()


def _latest_backup(folder: Path) -> tuple[Progress, float | None]:
    """What the newest sound backup holds, and when it was made."""
    for backup in backup_paths(folder):
        with suppress(Damaged), transaction(backup, read_only=True) as db:
            return read_progress(db), backup.stat().st_mtime
    return Progress(), None


def _set_aside(store: Path) -> Path | None:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (store.with_name(f"games.damaged-{stamp}-{n}.sqlite3") for n in count(1))
    aside = next(path for path in names if not path.exists() and not journal_of(path).exists())
    # Left in place, the old journal would be played back into the new store.
    if journal_of(store).exists():
        journal_of(store).rename(journal_of(aside))
    return store.rename(aside) if store.exists() else None
