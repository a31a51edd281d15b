"""Numbers in as few bytes as they need."""

from collections.abc import Iterator, Sequence

from cubegame.files.progress import slices

# Longer groups would save under a byte in 500, and the arithmetic grows with the square.
_GROUP = 512
_LONGEST_NUMBER = 9


def number_of(digits: Sequence[int], base: int) -> int:
    """The number that these digits spell, highest first."""
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def digits_of(number: int, base: int, count: int) -> list[int]:
    """The number as `count` digits, highest first. Raises ValueError if it needs more."""
    digits = [0] * count
    for place in reversed(range(count)):
        number, digits[place] = divmod(number, base)
    if number:
        raise ValueError("too large a number")
    return digits


def packed_number(number: int) -> bytes:
    """LEB128: seven bits a byte from the lowest, with the top bit set on all but the last."""
    rest, low = divmod(number, 128)
    return bytes([low | 128]) + packed_number(rest) if rest else bytes([low])


def packed_digits(digits: Sequence[int], base: int) -> bytes:
    groups = (digits[group] for group in slices(len(digits), _GROUP))
    return b"".join(number_of(each, base).to_bytes(_size(len(each), base)) for each in groups)


def _size(count: int, base: int) -> int:
    return (int(base**count - 1).bit_length() + 7) // 8


class Unpacker:
    """Reads packed numbers and digits in turn. Raises ValueError for bytes that are neither."""

    def __init__(self, data: bytes) -> None:
        self._data, self._done = data, 0

    @property
    def finished(self) -> bool:
        return self._done == len(self._data)

    def take(self, count: int) -> bytes:
        self._done += count
        if self._done > len(self._data):
            raise ValueError("too few bytes")
        return self._data[self._done - count : self._done]

    def number(self, highest: int) -> int:
        number = 0
        for place in range(_LONGEST_NUMBER):
            more, low = divmod(self.take(1)[0], 128)
            number |= low << 7 * place
            if not more and number <= highest:
                return number
            if not more:
                break
        raise ValueError("too large a number")

    def digits(self, count: int, base: int) -> Iterator[int]:
        for group in slices(count, _GROUP):
            length = group.stop - group.start
            yield from digits_of(int.from_bytes(self.take(_size(length, base))), base, length)
