"""When backups are made."""

import threading
from contextlib import suppress

from cubegame.storage.backups import backup_paths
from cubegame.storage.faults import StoreError
from cubegame.storage.store import Store

FIRST_BACKUP_SECONDS = 10.0  # clear of the launch
BACKUP_SECONDS = 120.0


class BackupThread:
    """Backs up a store that has changed. Verifying one takes long, and must not delay a save."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stale = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backup", daemon=True)

    def note_change(self) -> None:
        self._stale = True
        if self._thread.ident is None and not self._stopping.is_set():
            self._thread.start()

    def back_up_if_stale(self) -> None:
        if self._stale:
            self._stale = False
            try:
                self._store.back_up()
            except StoreError:
                self._stale = True  # the games themselves are saved, so this can wait

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        pause = 0.0
        with suppress(OSError):
            if backup_paths(self._store.folder)[0].exists():
                pause = FIRST_BACKUP_SECONDS
        while not self._stopping.wait(pause):
            self.back_up_if_stale()
            pause = BACKUP_SECONDS
