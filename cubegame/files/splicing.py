"""Carrying an edit of strict TOML over to the text as a person typed it."""

import re
from collections.abc import Iterable

from cubegame.files.text import plain_lines
from cubegame.files.toml import MendedText, mended_pieces

_LINE_END = re.compile(r"(\r\n|\r|\n|\x1a\Z)")


def spliced(written: str, edited: str) -> str:
    """`written` with the one change that turned its strict form into `edited`.

    All before and after the change keeps its spelling and its line ends.
    """
    head, change, tail = _around_change(mended_pieces(plain_lines(written)), edited)
    parts = _LINE_END.split(written)
    lines = [MendedText(part, plain_lines(part)) for part in parts]
    head, change, tail = _around_change(lines, head + change + tail)
    newline = next((end for end in parts[1::2] if plain_lines(end)), "\n")
    return head + change.replace("\n", newline) + tail


def _around_change(pieces: list[MendedText], edited: str) -> tuple[str, str, str]:
    """What was written before the change, the changed part of `edited`, and what came after."""
    strict = "".join(piece.strict for piece in pieces)
    # A Ctrl+Z has no strict form, and stays last even where lines are added before it.
    head = _within([piece for piece in pieces if piece.strict], _same_length(strict, edited))
    start = sum(len(piece.strict) for piece in head)
    same_end = _same_length(strict[start:][::-1], edited[start:][::-1])
    tail = _within(reversed(pieces), same_end)[::-1]
    end = len(edited) - sum(len(piece.strict) for piece in tail)
    return _as_written(head), edited[start:end], _as_written(tail)


def _same_length(one: str, other: str) -> int:
    """How many characters the two have in common at their start."""
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _within(pieces: Iterable[MendedText], room: int) -> list[MendedText]:
    """The first pieces, as far as their strict forms lie within that many unchanged characters."""
    kept = []
    for piece in pieces:
        room -= len(piece.strict)
        # A number that touches the change is part of it: 007 must not become 1007 for 17.
        if room < 0 or (room == 0 and piece.strict.isdecimal()):
            break
        kept.append(piece)
    return kept


def _as_written(pieces: list[MendedText]) -> str:
    return "".join(piece.written for piece in pieces)
