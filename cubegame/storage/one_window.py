"""One window for a data folder: its lock, and the requests that other processes leave for it.

A request is a file. Whoever deletes it has decided its fate: the window by taking it, or its
sender by withdrawing it. So a launch that has given up is not acted on later.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Lock, Thread

from cubegame.errors import PlainError
from cubegame.files.writing import Unwritable, write_atomically

PATIENCE = 10  # seconds that a launch waits for the window, which may itself be starting
_STALE = PATIENCE + 2  # a request of this age was left by a launch that was killed
_LOOK = 0.2  # seconds between the window's looks at the folder
_MOMENT = 0.03
_LOCK, _REQUESTS, _READ_AGAIN, _LAUNCH = "window.lock", "requests", "read-again", ".launch"
_NO_ANSWER = (
    "Cube 2048 is already open, but its window does not answer. "
    "Wait for it or end it, then try again."
)


class WindowLock:
    """The right to a data folder's window. The system frees it when its process ends."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file: int | None = None

    def take_or_hand_over(self, request: Callable[[], bytes]) -> bool:
        """True if this process is to open the window; False if the open one took the request.

        Raises PlainError if there is one, and it cannot be reached.
        """
        if not self.is_refused():
            return True
        data = request()
        path = self.folder / _REQUESTS / f"{time.time_ns()}-{os.getpid()}{_LAUNCH}"
        deadline = time.monotonic() + PATIENCE
        try:
            write_atomically(path, data, make_folder=True)
            while path.exists() and time.monotonic() < deadline:
                if not self.is_refused():
                    return True
                time.sleep(_MOMENT)
        except Unwritable as error:
            raise PlainError(
                f"Cube 2048 is already open, and no message for it can be left in {self.folder}. "
                f"{error}"
            ) from None
        finally:
            withdrawn = _delete(path)
        if withdrawn:
            raise PlainError(_NO_ANSWER)
        return False

    def is_refused(self) -> bool:
        """Takes the lock if it can. True only if another process is known to have it."""
        from filelock import lock_descriptor  # most commands have no use for it

        if self._file is not None:
            return False
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._file = os.open(self.folder / _LOCK, os.O_RDWR | os.O_CREAT, 0o666)
            if lock_descriptor(self._file, blocking=False):
                return False
        except OSError:  # a folder that is read-only or full must not keep the player out
            self.close()
            return False
        self.close()
        return True

    def keep(self) -> bool:
        """Takes the lock again if its file was deleted. False while another process has it."""
        if self._file is not None and not _is_at(self._file, self.folder / _LOCK):
            self.close()
            time.sleep(_MOMENT)  # or the new file would trip up whoever is deleting the folder
        return not self.is_refused()

    def close(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            os.close(file)


class Inbox:
    """The window's side: a thread that keeps the lock, and fetches requests for the frame loop."""

    def __init__(self, lock: WindowLock, wake: Callable[[], None]) -> None:
        """`wake` ends the frame loop's sleep."""
        self._lock, self._wake = lock, wake
        self._requests = lock.folder / _REQUESTS
        self._fetched: deque[bytes | None] = deque()
        self._frame_began = Event()
        self._open = True
        self._looking = Lock()
        Thread(target=self._watch, name="inbox", daemon=True).start()

    def take(self) -> list[bytes | None]:
        """The launches handed over since the last frame, with None for a call to read again."""
        self._frame_began.set()
        return [self._fetched.popleft() for _ in range(len(self._fetched))]

    def close(self) -> None:
        """Leaves all further requests to the next window."""
        self._open = False
        self._frame_began.set()
        with self._looking:
            self._fetched.clear()

    def _watch(self) -> None:
        while True:
            with self._looking, suppress(OSError):  # such as that nobody has ever left a request
                if not self._open:
                    return
                if self._lock.keep():
                    self._look()
            time.sleep(_LOOK)

    def _look(self) -> None:
        for path in sorted(self._requests.iterdir()):
            if path.name == _READ_AGAIN and _delete(path):
                self._pass_on(None)
            elif path.suffix == _LAUNCH and self._frames_go_on():
                with suppress(OSError):  # it was withdrawn
                    data = path.read_bytes()
                    if _delete(path) and _is_fresh(path):
                        self._pass_on(data)

    def _frames_go_on(self) -> bool:
        """Waits for the next frame, so that this thread never answers for a window that hangs."""
        self._frame_began.clear()
        if self._open:
            self._wake()
            self._frame_began.wait()
        return self._open

    def _pass_on(self, request: bytes | None) -> None:
        self._fetched.append(request)
        self._wake()


def tell_window_to_read(folder: Path) -> None:
    """Has the folder's window, if one is open, read the store again. Never fails or waits."""
    with suppress(OSError), closing(WindowLock(folder)) as lock:
        if (folder / _LOCK).exists() and lock.is_refused():
            (folder / _REQUESTS).mkdir(exist_ok=True)
            (folder / _REQUESTS / _READ_AGAIN).touch()


def _is_at(file: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(file), path.stat())
    except OSError:
        return False


def _is_fresh(request: Path) -> bool:
    sent = request.name.partition("-")[0]
    return sent.isdecimal() and abs(time.time() - int(sent) / 1e9) < _STALE


def _delete(request: Path) -> bool:
    """Whether it was this call that deleted the file."""
    try:
        request.unlink()
    except OSError:
        return False
    return True
