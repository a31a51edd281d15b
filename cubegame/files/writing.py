"""Writing a file without risk to the one that it replaces."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the old file or the new one, whatever happens. Raises OSError."""
    # Write through a link, not over it. Path.resolve would raise RuntimeError on a loop.
    path = Path(os.path.realpath(path))
    # Renaming would get round both of these.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "the file is read-only")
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
