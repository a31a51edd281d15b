"""Rows read straight from the pages of a damaged SQLite file.

SQLite finds a row only through the pages above it, and those may be the ones that were lost. Its
own recovery extension is not part of Python. The layout is at https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

from cubegame.storage.rows import Row

_TABLE_LEAF = 13
_PAGE_SIZES = [2**power for power in range(9, 16)]
_USUAL_PAGE_SIZE = 4096
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by serial type


def surviving_rows(data: bytes) -> list[Row]:
    """The rows of every table, in the order in which each table got them. Some may be garbled."""
    size = int.from_bytes(data[16:18])
    size = size if size in _PAGE_SIZES else _USUAL_PAGE_SIZE
    pages = {
        number: data[start : start + size]
        for number, start in enumerate(range(0, len(data), size), 1)
    }
    free = _free_pages(pages, first_trunk=int.from_bytes(data[32:36]))
    found = []
    for number, page in pages.items():
        if page[0] == _TABLE_LEAF and number not in free:
            for start in _cell_starts(page):
                with suppress(LookupError, ValueError):
                    rowid, payload = _cell(pages, size, page, start)
                    found.append((rowid, _record(payload)))
    return [row for _, row in sorted(found, key=lambda each: each[0])]


def _free_pages(pages: dict[int, bytes], first_trunk: int) -> set[int]:
    """The pages that are out of use. They can still hold rows that were replaced or deleted."""
    free: set[int] = set()
    trunk = first_trunk
    # A trunk begins with a page number, whose first byte is 0 in any file under 8 GiB.
    while trunk not in free and (page := pages.get(trunk, b"")).startswith(b"\0"):
        numbers = [each for (each,) in struct.iter_unpack(">I", page[: len(page) // 4 * 4])]
        if len(numbers) < 2:
            break
        free |= {trunk, *numbers[2 : 2 + numbers[1]]}
        trunk = numbers[0]
    return free


def _cell_starts(page: bytes) -> Iterator[int]:
    end = min(8 + 2 * int.from_bytes(page[3:5]), len(page) - 1)
    return (int.from_bytes(page[at : at + 2]) for at in range(8, end, 2))


def _cell(pages: dict[int, bytes], size: int, page: bytes, start: int) -> tuple[int, bytes]:
    """A row's rowid and its bytes, of which a long row keeps most in a chain of other pages."""
    length, at = _varint(page, start)
    rowid, at = _varint(page, at)
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    here = length if length <= most else least + (length - least) % (size - 4)
    here = here if here <= most else least
    payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    followed = set()
    while here < length and len(payload) < length and link not in followed:
        followed.add(link)
        overflow = pages[int.from_bytes(link)]
        payload += overflow[4:]
        link = overflow[:4]
    if len(payload) < length:
        raise ValueError("the row is cut short")
    return rowid, bytes(payload[:length])


def _record(payload: bytes) -> Row:
    body, at = _varint(payload, 0)
    header_end, values = body, list[object]()
    while at < header_end:
        kind, at = _varint(payload, at)
        length = (kind - 12) // 2 if kind >= 12 else 0 if kind in (8, 9) else _INTEGER_BYTES[kind]
        raw, body = payload[body : body + length], body + length
        if kind >= 12:
            values.append(raw.decode() if kind % 2 else raw)
        else:
            values.append(int.from_bytes(raw, signed=True) if length else kind - 8)
    return tuple(values)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number there, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("no row of ours has so large a number")
