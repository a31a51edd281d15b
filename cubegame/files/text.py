"""Text files in whatever encoding an editor chose."""

import codecs
import math
from pathlib import Path
from typing import NamedTuple

from cubegame.files.values import escaped

# In order of preference. Latin-1 takes any bytes and gives them back, so a comment in any code
# page survives. Only the wide encodings have zero bytes in text.
_NARROW = ["utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"]


class Unreadable(Exception):
    """Why a file cannot be read, as a clause to follow its name."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def naming(self, file: object) -> str:
        place = f", line {self.line}" if self.line else ""
        return f"{escaped(file)}{place}: {self}"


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
    except (FileNotFoundError, NotADirectoryError, ValueError):  # or no file can have that name
        raise Missing("there is no such file") from None
    except OSError as error:
        raise Unreadable(f"the file cannot be read ({cause_of(error)})") from None
    if len(data) > max_bytes:
        raise Unreadable(f"the file is larger than the limit of {max_mib} MiB")
    return _decode(data)


def _decode(data: bytes) -> tuple[str, TextStyle]:
    from charset_normalizer import from_bytes  # slow to load, and a first launch reads no text

    body = data.removeprefix(codecs.BOM_UTF8)
    encodings = _WIDE if 0 in body else _NARROW
    readings = from_bytes(
        body, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The library's own ranking looks for prose, and takes some short TOML files for Chinese.
    best = min(
        readings,
        key=lambda each: (-sum(map(str(each).count, "=#\n")), encodings.index(each.encoding)),
        default=None,
    )
    if best is None or "\0" in (text := str(best)):
        raise Unreadable("this is not a plain text file, or it is damaged")
    style = TextStyle(
        data[: len(data) - len(body)], best.encoding, "\r\n" if "\r\n" in text else "\n"
    )
    return plain_lines(text), style


def plain_lines(text: str) -> str:
    # DOS tools end a file with Ctrl+Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
