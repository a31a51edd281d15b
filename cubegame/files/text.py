"""Text files in whatever encoding an editor chose, and writing them without risk."""

import codecs
import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# UTF-32's little-endian mark begins with UTF-16's, so it has to be tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class Unreadable(Exception):
    """Why a file cannot be read, as a clause to follow its name."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def naming(self, file: object) -> str:
        return f"{file}, line {self.line}: {self}" if self.line else f"{file}: {self}"


class Missing(Unreadable):
    """There is no such file."""


class TextStyle(NamedTuple):
    """How a file was saved, so that it can be saved the same way again."""

    mark: bytes = b""
    encoding: str = "utf-8"
    newline: str = "\n"

    def encode(self, text: str) -> bytes:
        return self.mark + text.replace("\n", self.newline).encode(self.encoding)


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_text(path: Path, max_mib: int) -> tuple[str, TextStyle]:
    """The text, with plain newlines, and the way it was saved. Raises Unreadable."""
    max_bytes = max_mib * 2**20
    try:
        if path.is_dir():
            raise Unreadable("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Missing("there is no such file") from None
    except OSError as error:
        raise Unreadable(f"the file cannot be read ({cause_of(error)})") from None
    if len(data) > max_bytes:
        raise Unreadable(f"the file is larger than the limit of {max_mib} MiB")
    return _decode(data)


def _decode(data: bytes) -> tuple[str, TextStyle]:
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    body = data[len(mark) :]
    for encoding in _likely_encodings(mark, body):
        try:
            text = body.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            newline = "\r\n" if "\r\n" in text else "\n"
            text = text.replace("\r\n", "\n").replace("\r", "\n")
            # DOS tools end a file with Ctrl+Z.
            return text.removesuffix("\x1a"), TextStyle(mark, encoding, newline)
    raise Unreadable("this is not a plain text file, or it is damaged")


def _likely_encodings(mark: bytes, body: bytes) -> tuple[str, ...]:
    if mark not in (b"", codecs.BOM_UTF8):
        return (_MARKS[mark],)
    if 0 in body[:2]:  # the empty half of an ASCII character
        return ("utf-16-le",) if body[0] else ("utf-16-be",)
    # Latin-1 takes any bytes and gives them back, so a comment in any code page survives.
    return "utf-8", "cp1252", "latin-1"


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
