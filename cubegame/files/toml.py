"""The one TOML reader, for settings and game files: tomllib, after mending common slips."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cubegame.files.text import TextStyle, Unreadable, read_text
from cubegame.files.values import SWITCH_WORDS, as_text

# tomllib takes minutes, or overflows the stack, on some files far beyond these.
MAX_NESTING = 16
MAX_TOKENS = 100_000
MAX_WORD = 200

# Every alternative that starts also matches, which keeps the scan linear.
_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<string>  "{3}[^"]*+.*?(?:"{3,5}|\Z) | '{3}.*?(?:'{3,5}|\Z) | "[^"\n]*"? | '[^'\n]*'? )
    | (?P<curly>   [“”„][^“”"\n]*[“”"]? | [\u2018\u2019][^\u2018\u2019'\n]*[\u2018\u2019']? )
    | (?P<space>   [\u00a0\u2000-\u200b\u202f\u3000\ufeff]+ )
    | (?P<mark>    [][{}=,.] )
    | (?P<word>    [^][{}=,.\s"'\#\u200b\ufeff]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_PLAINER = {
    "Invalid value": "a value is missing, or a word needs quotes round it",
    "Cannot overwrite a value": "this key is given twice",
    "Illegal character '\\n'": "a closing quote is missing",
    "Unterminated string": "a closing quote is missing",
    "Unclosed array": "a comma or a closing ] is missing",
    "Invalid statement": "expected key = value",
    "Expected '=' after a key in a key/value pair": "expected key = value",
}


class TomlFile(NamedTuple):
    table: dict[str, Any]
    text: str  # strict TOML, line for line as in the file
    style: TextStyle

    def line_of(self, key: str) -> int | None:
        """Where a top-level key is set, for messages."""
        pattern = rf"""^[ \t\[]*["']?{re.escape(key[:MAX_WORD])}["']?[ \t]*[]=.]"""
        found = re.search(pattern, self.text, re.MULTILINE)
        return _line_at(self.text, found.start()) if found else None


def read_toml(path: Path, max_mib: int) -> TomlFile:
    """Raises Unreadable, with the line where there is one."""
    text, style = read_text(path, max_mib)
    return parse_toml(text)._replace(style=style)


def parse_toml(text: str) -> TomlFile:
    """Raises Unreadable."""
    text = _mended(text)
    try:
        return TomlFile(tomllib.loads(text), text, TextStyle())
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text) from None


def _mended(text: str) -> str:
    """Makes TOML of True, yes, 007, and the quotes and spaces that word processors type."""
    pieces: list[str] = []
    done, previous = 0, ""
    for token in _tokens_within_limits(text):
        written = text[token.start() : token.end()]
        strict = _strict_form(token.lastgroup, written, is_value=previous == "=")
        if strict != written:
            pieces += text[done : token.start()], strict
            done = token.end()
        if token.lastgroup != "space":
            previous = written
    return "".join([*pieces, text[done:]])


def _strict_form(kind: str | None, written: str, is_value: bool) -> str:
    if kind == "space":
        return " "
    if kind == "curly":
        return re.sub(r"\A.|[“”\u2018\u2019']\Z", '"', written)
    if kind == "word" and written.startswith("```"):  # pasted from a chat, with its fence
        return f"# {written}"
    if kind == "word" and is_value:
        if written.lower() in SWITCH_WORDS:
            return "true" if SWITCH_WORDS[written.lower()] else "false"
        if written.isdecimal():
            return str(int(written))
    return written


def _tokens_within_limits(text: str) -> Iterator[re.Match[str]]:
    # Blanking the escapes, length for length, lets any quote end its string.
    unescaped = text.replace("\\\\", "__").replace('\\"', "__")
    tokens = (token for token in _TOKEN.finditer(unescaped) if token.lastgroup != "comment")
    depth = dots = 0
    for count, token in enumerate(tokens, 1):
        if token.lastgroup == "mark":
            depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
            dots = dots + 1 if token[0] == "." else 0
        if depth + dots > MAX_NESTING:
            excess = f"nested more than {MAX_NESTING} levels deep"
        elif count > MAX_TOKENS:
            excess = f"more than {MAX_TOKENS:,} keys, values and punctuation marks"
        elif token.lastgroup == "word" and len(token[0]) > MAX_WORD:
            excess = f"a word or number of more than {MAX_WORD} characters"
        else:
            yield token
            continue
        raise Unreadable(excess, _line_at(text, token.start()))


def _explained(message: str, text: str) -> Unreadable:
    place = _PLACE.search(message)
    line = int(place[1]) if place and place[1] else _line_at(text, len(text.rstrip()))
    cause = _PLACE.sub("", message)
    cause = _PLAINER.get(cause, cause[:1].lower() + cause[1:])
    return Unreadable(f"not valid TOML: {as_text(cause, 100)}", line)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
