"""The one TOML reader, for settings and game files: tomllib, after mending common slips."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from cubegame.files.text import Unreadable, plain_lines
from cubegame.files.values import SWITCH_WORDS, as_text
from cubegame.jobs import report_progress
from cubegame.wording import marked, shortened, tr, trn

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
_NO_QUOTE = marked("This is not valid TOML: a closing quote is missing.")
_NO_ENTRY = marked("This is not valid TOML: expected key = value.")
# By tomllib's message, since its errors carry nothing else that tells them apart.
_PLAINER = {
    "Invalid value": marked(
        "This is not valid TOML: a value is missing, or a word needs quotes round it."
    ),
    "Cannot overwrite a value": marked("This is not valid TOML: this key is given twice."),
    "Illegal character '\\n'": _NO_QUOTE,
    "Unterminated string": _NO_QUOTE,
    "Unclosed array": marked("This is not valid TOML: a comma or a closing ] is missing."),
    "Invalid statement": _NO_ENTRY,
    "Expected '=' after a key in a key/value pair": _NO_ENTRY,
}


class MendedText(NamedTuple):
    """A stretch of text as it was written, and as strict TOML has it."""

    written: str
    strict: str


class TomlFile(NamedTuple):
    table: dict[str, Any]
    text: str  # strict TOML, line for line as in the file

    def line_of(self, key: str) -> int | None:
        """Where a top-level key is set, for messages."""
        pattern = rf"""^[ \t\[]*["']?{re.escape(key[:MAX_WORD])}["']?[ \t]*[]=.]"""
        found = re.search(pattern, self.text, re.MULTILINE)
        return _line_at(self.text, found.start()) if found else None


def parse_toml(text: str) -> TomlFile:
    """Raises Unreadable, with the line where there is one."""
    text = "".join(piece.strict for piece in mended_pieces(plain_lines(text)))
    report_progress()
    try:
        return TomlFile(tomllib.loads(text, parse_float=_float_unless_grouped), text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text) from None


def _float_unless_grouped(written: str) -> float | str:
    """In much of the world 20.000 is twenty thousand. It stays text, and so is no number."""
    return written if re.fullmatch(r"[+-]?[1-9]\d{0,2}\.\d{3}", written) else float(written)


def mended_pieces(text: str) -> list[MendedText]:
    """The whole text, cut at each slip: True, yes, 007, a word processor's quotes and spaces."""
    pieces: list[MendedText] = []
    done, previous = 0, ""
    for token in _tokens_within_limits(text):
        written = text[token.start() : token.end()]
        strict = _strict_form(token.lastgroup, written, is_value=previous == "=")
        if strict != written:
            between = text[done : token.start()]
            pieces += MendedText(between, between), MendedText(written, strict)
            done = token.end()
        if token.lastgroup != "space":
            previous = written
    rest = text[done:]
    return [*pieces, MendedText(rest, rest)]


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
            excess = trn(
                "This is nested more than {count} level deep.",
                "This is nested more than {count} levels deep.",
                MAX_NESTING,
            )
        elif count > MAX_TOKENS:
            excess = trn(
                "There is more than {count} key, value or punctuation mark.",
                "There are more than {count} keys, values and punctuation marks.",
                MAX_TOKENS,
            )
        elif token.lastgroup == "word" and len(token[0]) > MAX_WORD:
            excess = trn(
                "A word or number has more than {count} character.",
                "A word or number has more than {count} characters.",
                MAX_WORD,
            )
        else:
            yield token
            continue
        raise Unreadable(excess, _line_at(text, token.start()))


def _explained(message: str, text: str) -> Unreadable:
    place = _PLACE.search(message)
    line = int(place[1]) if place and place[1] else _line_at(text, len(text.rstrip()))
    cause = _PLACE.sub("", message)
    if cause in _PLAINER:
        return Unreadable(tr(_PLAINER[cause]), line)
    detail = as_text(shortened(cause, 100), 100)
    return Unreadable(tr("This is not valid TOML ({detail}).", detail=detail), line)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
