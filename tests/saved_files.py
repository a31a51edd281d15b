"""Sample files, the ways people save them, and the ways they get damaged."""

import re
from pathlib import Path

from hypothesis import strategies as st

GAME_SAMPLE = Path(__file__).parent / "samples" / "game-v1.toml"
POCKET_SAMPLE = Path(__file__).parent / "samples" / "game-v2.toml"
CODE_SAMPLE = Path(__file__).parent / "samples" / "code-v1.txt"
SETTINGS_SAMPLE = Path(__file__).parent / "samples" / "settings-v1.toml"


def _retyped(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE).encode()


def _switches(true, false):
    return _retyped(r"= (true|false)$", lambda word: f"= {true if word[1] == 'true' else false}")


# Each turns a file's text into bytes that must mean the same.
WAYS_TO_SAVE = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "Western code page": lambda text: f"# Grüße\n{text}".encode("cp1252"),
    "Japanese comment": lambda text: "# 設定、表\n".encode("cp932") + text.encode("cp1252"),
    "capital keys": _retyped(r"^\[?\w+", lambda key: key[0].upper()),
    "hyphens in keys": _retyped(r"^(\w+)_", r"\1-"),
    "capital names": _retyped(r'"[^C"\n]+"', lambda name: name[0].upper()),
    "full-width name": _retyped(r'"(fast|left)"', lambda name: f'"{_full_width(name[1])}"'),
    "full stop": _retyped(r'"(fast|left)"', r'"\1."'),
    "on and off": _switches('"on"', '"off"'),
    "yes and no": _switches('"Yes"', '"No"'),
    "Python's booleans": _switches("True", "False"),
    "one and nought": _switches("1", "0"),
    "quoted numbers": _retyped(r"(?<=[ \[])(\d+)(?=[],]|$)", r'"\1"'),
    "curly quotes": _retyped(r'"(.*)"', r"“\1”"),
    "no last newline": lambda text: text.rstrip().encode(),
}


def _full_width(word):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in word)


_ODD_VALUES = [
    *("", "0", "-1", "3", "2", "1.5", "1e400", "nan", "9" * 40, "0x" + "f" * 90, "True", '""'),
    *('"up"', '"w"', '"\\u001b[2J"', "[]", "[[]]", "[[], [], []]", '[1, "a"]', "{}", "{a = 1}"),
    *("1999-12-31", "07:30:00", '"²"', "[[{}, 0, 0], [0, 0, 0], [0, 0, 0]]"),
]
_SCRAPS = [*"[]{}=,.\"'#\\\n\r\0 “", '"""', "\n[keys]\n", "\n[[keys]]\n", "\n[volume]\n", "keys."]


@st.composite
def damaged(draw, sample):
    """The sample's bytes, with some values swapped for odd ones and some stretches replaced."""
    lines = sample.read_text(encoding="utf-8").splitlines()
    assignments = [n for n, line in enumerate(lines) if " = " in line]
    for n in draw(st.lists(st.sampled_from(assignments), max_size=3)):
        lines[n] = f"{lines[n].partition(' = ')[0]} = {draw(st.sampled_from(_ODD_VALUES))}"
    data = bytearray("\n".join(lines).encode())
    scraps = st.sampled_from(_SCRAPS).map(str.encode) | st.binary(max_size=4)
    for _ in range(draw(st.integers(0, 2))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 12))] = draw(scraps)
    return bytes(data)


def meaning(file):
    return vars(file) | {"timeline": (file.timeline.start, file.timeline.actions)}
