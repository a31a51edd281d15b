"""A run that ends badly: its log, and the notice that the next start shows about it."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from cubegame.files.values import escaped
from cubegame.version import __version__
from cubegame.wording import tr

LOG_NAME = "cubegame-error.log"
_NOTICE_NAME = "next-start.txt"
_KEPT_NOTICES = 3
_KEPT_BYTES = 200_000  # of earlier errors


def report_error(folder: Path, error: BaseException) -> str:
    """Logs the error, and returns a sentence that says where."""
    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')} Cube 2048 {__version__}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    )
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    with suppress(OSError):
        return tr("The details are in {path}", path=escaped(_add_to_log(folder, entry)))
    with suppress(OSError):  # the data folder may be the very trouble
        elsewhere = Path(tempfile.mkdtemp("-cubegame"))
        return tr("The details are in {path}", path=_add_to_log(elsewhere, entry))
    return tr("No log could be written. The error was {error}.", error=repr(error))


def leave_notice(folder: Path, notice: str) -> None:
    """Keeps a notice for the next start, beside any that this run has left already."""
    notices = dict.fromkeys([*_notices_left(folder), notice])
    with suppress(OSError):
        (folder / _NOTICE_NAME).write_text("\n".join(notices), encoding="utf-8", errors="replace")


def take_notices_left(folder: Path) -> list[str]:
    """The notices that the last run left, given once."""
    notices = _notices_left(folder)
    with suppress(OSError):
        (folder / _NOTICE_NAME).unlink()
    return notices


def _notices_left(folder: Path) -> list[str]:
    try:
        text = (folder / _NOTICE_NAME).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    return [line[:1000] for line in map(str.strip, text.split("\n")) if line][-_KEPT_NOTICES:]


def _add_to_log(folder: Path, entry: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOG_NAME
    earlier = path.read_bytes()[-_KEPT_BYTES:] if path.exists() else b""
    path.write_bytes(earlier + entry.encode(errors="replace"))
    return path
