"""Adding a file's progress to a store. It waits for the disk."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from cubegame.errors import PlainError
from cubegame.files.progress import stage
from cubegame.files.text import Unreadable
from cubegame.files.values import shown_path
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.timeline import Recording
from cubegame.jobs import report_progress
from cubegame.storage import rows
from cubegame.storage.database import STORE_NAME, read_progress
from cubegame.storage.faults import StoreError
from cubegame.storage.merging import additions
from cubegame.storage.progress import Progress
from cubegame.storage.store import Store
from cubegame.storage.transfer.checks import NONSENSE, replayed
from cubegame.storage.transfer.progress_file import HOLDS_NONSENSE, read_file
from cubegame.wording import tr

Check = Callable[[Attempt], None]  # raises one of NONSENSE if the attempt's mode cannot use it


def import_progress(store: Store, path: Path, check: Check) -> Progress:
    """Merges a progress file, a store or a store's folder, in one commit.

    Returns what was added. Raises PlainError.
    """
    with suppress(OSError, ValueError):
        path = path / STORE_NAME if (path / STORE_NAME).is_file() else path
        if path.samefile(store.folder / STORE_NAME):
            return Progress()
    cannot = tr("Cannot import {file}.", file=shown_path(path))
    try:
        with stage(0, 0.1):
            offered = read_file(path)
        return _Import(offered, check).run(store)
    except Unreadable as error:
        raise PlainError(f"{cannot} {error}") from None
    except StoreError as error:
        trouble = tr("This computer’s saved games cannot be changed. {cause}", cause=error.cause)
        raise PlainError(f"{cannot} {trouble}") from error


class _Import:
    """Replaying is slow, so it is done first, while a window can still save."""

    def __init__(self, offered: Progress, check: Check) -> None:
        self._offered, self._check = offered, check
        self._replayed: dict[str, Recording] = {}  # by the id of each attempt to add
        self._stamp: str | None = None
        self._held = self._added = Progress()

    def run(self, store: Store) -> Progress:
        if store.read(self._compare) is None:
            self._added = additions(self._held, self._offered)
        if not self._added:
            return self._added
        with stage(0.1, 0.95):
            self._replay()
        return store.write(self._write)

    def _compare(self, db: Connection) -> Progress:
        self._stamp, self._held = rows.read_stamp(db), read_progress(db)
        self._added = additions(self._held, self._offered)
        return self._added

    def _replay(self) -> None:
        attempts = self._added.attempts
        for done, (id, attempt) in enumerate(attempts.items()):
            known = self._replayed.get(id)
            if known is None or known[:3] != attempt.recording[:3]:
                try:
                    with stage(done / len(attempts), (done + 1) / len(attempts)):
                        report_progress(0)
                        self._check(attempt)
                        self._replayed[id] = replayed(attempt)
                except NONSENSE:
                    raise Unreadable(tr(HOLDS_NONSENSE)) from None
            attempts[id] = attempt._replace(recording=self._replayed[id])

    def _write(self, db: Connection) -> Progress:
        if self._stamp is None or rows.read_stamp(db) != self._stamp:  # a window has saved since
            self._compare(db)
            with stage(0.95, 0.95):
                self._replay()
        rows.write(db, self._added, self._held)
        report_progress()  # the last moment at which cancelling changes nothing
        return self._added
