"""Writing a file without risk to the one that it replaces."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from cubegame.files.text import cause_of
from cubegame.files.values import shown_path
from cubegame.wording import tr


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
    draft = path.with_name(f".cubegame-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or the drive has no modes
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
