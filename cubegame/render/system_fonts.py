"""Finding a font of the system's for a letter that the game's own lacks."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from unicodedata import normalize

import platformdirs
import uharfbuzz as harfbuzz

_SUFFIXES = {".ttf", ".ttc", ".otf"}
_PLAIN = re.compile("sans|gothic|goth|segoeui|arial|msyh|hiragino|ヒラギノ|pingfang", re.IGNORECASE)
_STYLED = re.compile(
    "italic|oblique|light|thin|black|mono|condensed|W[0-2]|W[7-9]|hl[.]", re.IGNORECASE
)
_BOLD = re.compile("bold|bd[.]|gothb|meiryob|W[56]", re.IGNORECASE)
# Japanese and Chinese share letters but shape them differently, so each has fonts of its own.
_NATIVE = {
    "ja": re.compile("sans-?(cjk|jp)|sourcehansans|yugoth|meiryo|ヒラギノ角", re.IGNORECASE),
    "zh_CN": re.compile("sans-?(cjk|sc)|sourcehansans|msyh|pingfang|sans gb|wqy", re.IGNORECASE),
}
_USELESS = re.compile("lastresort|emoji", re.IGNORECASE)  # boxes, and pictures with no outline


def _folders() -> list[Path]:
    home, windows = Path.home(), Path(os.environ.get("WINDIR", "C:/Windows"))
    return [
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts")),
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts")),
        windows / "Fonts",
        platformdirs.user_data_path() / "fonts",
        platformdirs.user_data_path() / "Microsoft/Windows/Fonts",
        home / ".fonts",
        home / "Library/Fonts",
    ]


@cache
def _installed() -> list[Path]:
    paths = (path for folder in _folders() for path in folder.rglob("*"))
    return [p for p in paths if p.suffix.lower() in _SUFFIXES and not _USELESS.search(p.name)]


def ranked(fonts: Iterable[Path], language: str, bold: bool) -> list[Path]:
    """The language's own fonts first, and among equals those most like the game's."""

    def unlikeness(path: Path) -> tuple[bool, bool, bool, bool, Path]:
        name = normalize("NFC", path.name)  # a Mac spells file names decomposed
        foreign = not _NATIVE.get(language, _PLAIN).search(name)
        other_weight = bool(_BOLD.search(name)) != bold
        return foreign, bool(_STYLED.search(name)), other_weight, not _PLAIN.search(name), path

    return sorted(fonts, key=unlikeness)


@cache
def face_at(path: Path) -> harfbuzz.Face:
    """The font in a file, which is mapped rather than read. A bad file's has no letters."""
    try:
        return harfbuzz.Face(harfbuzz.Blob.from_file_path(path))
    except harfbuzz.HarfBuzzError:
        return harfbuzz.Face(b"")


class FontFinder:
    """Finds the first font with a letter. Each font is opened once, and only if it is needed."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._unopened = iter(paths)
        self._opened: dict[Path, harfbuzz.Set] = {}  # with the code points of each
        self._covered = harfbuzz.Set()  # by any of them

    def font_with(self, letter: str) -> Path | None:
        point = ord(letter)
        while point not in self._covered:
            if (path := next(self._unopened, None)) is None:
                return None
            self._opened[path] = face_at(path).unicodes
            self._covered |= self._opened[path]
        return next(path for path, points in self._opened.items() if point in points)


@cache
def _finder(language: str, bold: bool) -> FontFinder:
    return FontFinder(ranked(_installed(), language, bold))


def font_with(letter: str, language: str = "en", bold: bool = False) -> Path | None:
    return _finder(language, bold).font_with(letter)
