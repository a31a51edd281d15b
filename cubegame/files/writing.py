"""Writing a file without risk to the one that it replaces."""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from cubegame.files.text import cause_of
from cubegame.files.values import shown_path
from cubegame.wording import tr

if sys.platform != "win32":
    import fcntl

_DRAFT = re.compile(r"\.cubegame-[0-9a-f]{12}\.tmp")


class Unwritable(OSError):
    """A file cannot be written. The error's text says why, in a whole sentence."""


def write_atomically(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Leaves either the old file or the new one, whatever happens. Raises Unwritable."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        # Write through a link, not over it. Path.resolve would raise RuntimeError on a loop.
        _replace(Path(os.path.realpath(path)), data)
    except Unwritable:
        raise
    except FileNotFoundError:
        folder = shown_path(path.parent)
        raise Unwritable(tr("There is no folder {folder}.", folder=folder)) from None
    except OSError as error:
        raise Unwritable(tr("The system says: {cause}.", cause=cause_of(error))) from error


def _replace(path: Path, data: bytes) -> None:
    # Renaming would get round both of these.
    if path.exists() and not path.is_file():
        raise Unwritable(tr("It is not an ordinary file."))
    if path.exists() and not os.access(path, os.W_OK):
        raise Unwritable(tr("The file is read-only."))
    _clear_drafts(path.parent)
    while not _replace_by_draft(path, data):
        continue


def _replace_by_draft(path: Path, data: bytes) -> bool:
    """False if another writer cleared the draft away, in a moment when it was not locked."""
    draft = path.with_name(f".cubegame-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if sys.platform != "win32":  # there, nobody can delete an open file
                with suppress(OSError):  # the drive has no locks
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            file.write(data)
            _flush_to_disk(file)
        with suppress(OSError):  # there is no old file, or the drive has no modes
            shutil.copymode(path, draft)
        try:
            draft.replace(path)
        except FileNotFoundError:
            if draft.exists():
                raise
            return False
        return True
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush_to_disk(file: BinaryIO) -> None:
    file.flush()
    if sys.platform == "darwin":  # its fsync leaves the data in the drive's cache
        with suppress(OSError):  # not every drive can do more
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())


def _clear_drafts(folder: Path) -> None:
    """Deletes the drafts that killed writers have left."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _DRAFT.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                with suppress(OSError):
                    _delete_unless_locked(Path(entry))


def _delete_unless_locked(draft: Path) -> None:
    if sys.platform != "win32":
        try:
            with draft.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        except OSError:
            pass  # there is no telling, and a writer that is alive begins again
    draft.unlink()
