"""Bytes as one word that survives a chat message, with its version, length and checksum.

It has only letters and digits: a double click selects it whole, no app takes part of it for
markup or a smiley, and whatever else gets into it on the way can be left out.
"""

import re
import string
import zlib
from typing import NamedTuple

from cubegame.files.packing import digits_of, number_of
from cubegame.files.progress import slices
from cubegame.files.text import Unreadable
from cubegame.wording import tr, trn

MARK = "C2048v"
MAX_CODES = 20  # in one text

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUES = bytes.maketrans(_DIGITS.encode(), bytes(range(len(_DIGITS))))
_LENGTH_WIDTH, _CHECK_WIDTH = 4, 6
_BLOCK = 32  # bytes; they fill 43 digits almost exactly
_WIDTHS = [next(n for n in range(44) if 62**n >= 256**size) for size in range(_BLOCK + 1)]
_MOST_BROKEN = 8  # looking for the end of each may mean reading all the rest of the text
_SAME_START = 12  # characters, by which a cut code is known as a copy of a whole one

_GAP = "[^0-9A-Za-z]"
# A phone may change the case of a message's first letter.
_START = re.compile(f"{_GAP}*+".join([*MARK, "(?=[0-9])"]), re.IGNORECASE | re.ASCII)
_WORD = re.compile("[0-9A-Za-z]+")
_SCRAP = re.compile(r"\b(?=\w*?[0-9])(?=\w*?[a-z])(?=\w*?[A-Z])[0-9A-Za-z]{16}", re.ASCII)


class BrokenCode(Unreadable):
    def __init__(self) -> None:
        super().__init__(tr("This code is cut short or altered. Copy all of it again."))


class FoundCodes(NamedTuple):
    whole: list[str]  # each different code once, in order, without its MARK
    any_broken: bool  # not counting a cut copy of a whole one


def as_code(version: int, data: bytes) -> str:
    blocks = (data[block] for block in slices(len(data), _BLOCK))
    body = "".join(_written(int.from_bytes(each), _WIDTHS[len(each)]) for each in blocks)
    checked = f"{version}{_written(len(body), _LENGTH_WIDTH)}{body}"
    return f"{MARK}{checked}{_checksum(checked)}"


def holds_code(text: str) -> bool:
    """Whether a code starts anywhere in the text, be it whole or not."""
    return _START.search(text) is not None


def holds_scrap_of_code(text: str) -> bool:
    """Whether some word can hardly be anything but a code that has lost its start."""
    return _SCRAP.search(text) is not None


def find_codes(text: str) -> FoundCodes:
    """The codes in a text, by their lengths and checksums. Raises Unreadable for too many."""
    whole: dict[str, None] = {}
    broken: list[str] = []
    for start in _START.finditer(text):
        code = _code_at(text, start.end())
        checked = code[:-_CHECK_WIDTH]
        if checked and code[-_CHECK_WIDTH:] == _checksum(checked):
            whole[code] = None
        else:
            broken += _WORD.findall(text, start.end(), start.end() + _SAME_START)[:1]
        if len(whole) > MAX_CODES:
            raise Unreadable(
                trn(
                    "This text has more than {count} code. Copy only the one that you want.",
                    "This text has more than {count} codes. Copy only the one that you want.",
                    MAX_CODES,
                )
            )
        if len(broken) == _MOST_BROKEN:
            break
    lost = [scrap for scrap in broken if not any(code.startswith(scrap) for code in whole)]
    return FoundCodes(list(whole), bool(lost))


def from_code(code: str) -> tuple[int, bytes]:
    """The version and bytes of a code that `find_codes` found. Raises BrokenCode."""
    try:
        return int(code[0]), _bytes_of(code[1 + _LENGTH_WIDTH : -_CHECK_WIDTH])
    except (ValueError, OverflowError):
        raise BrokenCode from None


def _code_at(text: str, position: int) -> str:
    """Joins words up to the length that they state. Empty unless a word ends just there."""
    head = 1 + _LENGTH_WIDTH
    words: list[str] = []
    found, wanted = 0, None
    for word in _WORD.finditer(text, position):
        words.append(word[0])
        found += len(word[0])
        if wanted is None and found >= head:
            wanted = head + _read("".join(words)[1:head]) + _CHECK_WIDTH
        if wanted and found >= wanted:
            break
    return "".join(words) if found == wanted else ""


def _bytes_of(body: str) -> bytes:
    width = _WIDTHS[_BLOCK]
    blocks = (body[block] for block in slices(len(body), width))
    return b"".join(_read(each).to_bytes(_WIDTHS.index(len(each))) for each in blocks)


def _checksum(text: str) -> str:
    return _written(zlib.crc32(text.encode()), _CHECK_WIDTH)


def _written(number: int, width: int) -> str:
    return "".join(_DIGITS[digit] for digit in digits_of(number, len(_DIGITS), width))


def _read(digits: str) -> int:
    return number_of(digits.encode().translate(_VALUES), len(_DIGITS))
