"""Finding a font of the system's for a letter that the game's own lacks."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import platformdirs
import uharfbuzz as harfbuzz

_SUFFIXES = {".ttf", ".ttc", ".otf"}
_PLAIN = re.compile("sans|gothic|goth|segoeui|arial|msyh|hiragino|ヒラギノ|pingfang", re.IGNORECASE)
_STYLED = re.compile("bold|italic|oblique|light|thin|black|mono|condensed", re.IGNORECASE)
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


def _candidates() -> list[Path]:
    """The system's font files, those most like the game's own first."""
    paths = (path for folder in _folders() for path in folder.rglob("*"))
    fonts = (p for p in paths if p.suffix.lower() in _SUFFIXES and not _USELESS.search(p.name))
    return sorted(fonts, key=lambda p: (bool(_STYLED.search(p.name)), not _PLAIN.search(p.name), p))


@cache
def font_at(path: Path) -> harfbuzz.Font:
    """The font in a file, which is mapped rather than read. A bad file's has no letters."""
    try:
        return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(path)))
    except harfbuzz.HarfBuzzError:
        return harfbuzz.Font(harfbuzz.Face(b""))


class FontFinder:
    """Finds the first font with a letter. Each font is opened once, and only if it is needed."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._unopened = iter(paths)
        self._covered = harfbuzz.Set()
        self._fonts: dict[int, Path] = {}  # by code point

    def font_with(self, letter: str) -> Path | None:
        while ord(letter) not in self._fonts and (path := next(self._unopened, None)):
            new = font_at(path).face.unicodes
            new -= self._covered
            self._covered |= new
            self._fonts.update(dict.fromkeys(new, path))
        return self._fonts.get(ord(letter))


@cache
def _finder() -> FontFinder:
    return FontFinder(_candidates())


def font_with(letter: str) -> Path | None:
    return _finder().font_with(letter)
