"""A player's progress as the window has it: in memory, and kept in step with the store."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from cubegame.jobs import Answer, Job, in_thread
from cubegame.storage.crash_reports import leave_notice
from cubegame.storage.model import Model
from cubegame.storage.progress import Progress
from cubegame.storage.store import Store
from cubegame.storage.writer import Writer


class Library(Model):
    """A model whose changes are saved. Disk trouble becomes a notice, and play goes on.

    Only opening it, `wait_until_read`, `flush` and `close` wait for the disk.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._store = Store(folder)
        self._writer = Writer(self._store, self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def failing(self) -> bool:
        """True while what is played does not reach the disk."""
        return self._store.failing

    @property
    def is_reading(self) -> bool:
        """True just after launch, until the whole store has been read or has refused that once."""
        return not self._writer.tried_reading.is_set()

    def wait_until_read(self) -> None:
        self._writer.tried_reading.wait()

    def save_now(self) -> None:
        """Has the changes so far written without the usual pause. It does not wait for that."""
        self._writer.wake(at_once=True)

    def read_again(self) -> None:
        """Has what another program wrote to the store taken in. It does not wait for that."""
        self._writer.wake(at_once=True)

    def flush(self) -> bool:
        """Saves now, catches up with the store, and waits for both. False if saving failed."""
        self._writer.flush()
        return not self.failing

    def with_the_store(self, work: Callable[[Store], Answer]) -> Job[Answer]:
        """Starts work on the store's file itself, after saving and before reading it again."""

        def run() -> Answer:
            self.flush()
            answer = work(self._store)
            self.flush()
            return answer

        return in_thread(run)

    def tell(self, notice: str) -> None:
        self._store.notices.append(notice)

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once."""
        waiting = self._store.notices
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        """Saves and backs up. Afterwards `failing` tells whether something was left unsaved."""
        self._writer.close()
        while self._store.losses:
            if (loss := self._store.losses.pop(0)) in self._store.notices:  # nobody has seen it
                leave_notice(self._store.folder, loss)

    def _change(self, changes: Progress) -> None:
        super()._change(changes)
        self._writer.wake()
