"""Deciding what a pasted text, or the text of a file, is. Nothing else decides that."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice

from cubegame.files.codes import holds_code, holds_scrap_of_code
from cubegame.files.values import as_name, did_you_mean
from cubegame.game.formats.file_keys import KEYS
from cubegame.game.formats.typed_board import board_part, holds_board

# `key = value` and nothing more, which `seed = 5, beat that!` is not.
_ENTRY = re.compile(
    r"""^([^\n=#]{1,80}+)=[^\S\n]*+(?:["'“„\u2018\[]|[^\s#]++[^\S\n]*+(?:#|$))""", re.MULTILINE
)
_COMMENT = re.compile("#.*")
_TITLE = re.compile(r"""^[^\S\n]*+["']?title["' \t]*+=.*""", re.IGNORECASE | re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^(?:[^\S\n]*+>)++", re.MULTILINE)
# In a game file, `board` is a name. In a program it is the tiles.
_BOARD_AS_LIST = re.compile(r"\bboard *+=(?= *+[\w.]*+[\[({])", re.IGNORECASE)
# People write `par = 3` beside a code too, and these keys alone describe no game.
_GAME_KEYS = [key for key in KEYS if key not in ("title", "goal", "par")]
_MOST_ENTRIES = 100  # a game file has far fewer, so its own keys come before that many


class TextKind(Enum):
    CODES = auto()  # one or more, whole or not, with any words round them
    GAME_FILE = auto()
    BOARD = auto()  # typed or pasted, right or not, with any words round it
    SCRAP_OF_CODE = auto()  # a code that has lost its start
    OTHER = auto()


def kind_of(text: str) -> TextKind:
    """What the text is. It has plain line ends, and has been through `unquoted`."""
    if holds_code(text):
        # A game file stays one though its title or a comment quotes a code.
        untitled = _TITLE.sub("", text)
        if not holds_code(untitled):
            return TextKind.GAME_FILE
        only_in_comments = not holds_code(_COMMENT.sub("", untitled))
        return (
            TextKind.GAME_FILE
            if only_in_comments and _sets_any(_GAME_KEYS, text)
            else TextKind.CODES
        )
    if not ("=" in text and _has_key_of_game_file(text)) and holds_board(text):
        return TextKind.BOARD
    if "=" in text and _sets_any(_GAME_KEYS, text):
        return TextKind.GAME_FILE
    if holds_scrap_of_code(_COMMENT.sub("", text)) and not _ENTRY.search(text):
        return TextKind.SCRAP_OF_CODE
    # A game file with a mistake in it, whose reader can say more than that it is none.
    return TextKind.GAME_FILE if "=" in text else TextKind.OTHER


def has_code_in_comment(game_file: str) -> bool:
    return holds_code(game_file) and holds_code(_TITLE.sub("", game_file))


def unquoted(text: str) -> str:
    """A game file that a reply quotes with `> `, without those marks and the words round it.

    Lines keep their numbers. Any other text comes back as it is.
    """
    first = _QUOTE_MARKS.search(text) if ">" in text else None
    if not first or _sets_any(KEYS, text[: first.start()]):
        return text
    last = max(mark.end() for mark in _QUOTE_MARKS.finditer(text))
    end = last + len(text[last:].partition("\n")[0])
    before, after = text[: first.start()], text[end:]
    if _sets_any(KEYS, after):  # in some chats one mark quotes all the rest
        end, after = len(text), ""
    quote = _QUOTE_MARKS.sub("", text[first.start() : end])
    if not _ENTRY.search(quote) or holds_code(before + after):
        return text
    return "\n" * before.count("\n") + quote


def _has_key_of_game_file(text: str) -> bool:
    """Even a misspelt one, which the file's reader can point out."""
    keys = _keys_set(_BOARD_AS_LIST.sub("", board_part(text), count=1))
    return any(as_name(key, KEYS) or did_you_mean(key, _GAME_KEYS) for key in keys)


def _sets_any(keys: Sequence[str], text: str) -> bool:
    return any(as_name(key, keys) for key in _keys_set(text))


def _keys_set(text: str) -> Iterator[str]:
    for entry in islice(_ENTRY.finditer(text), _MOST_ENTRIES):
        yield entry[1].strip(" \t\"'\ufeff")
