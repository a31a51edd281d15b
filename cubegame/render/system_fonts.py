"""Finding a font of the system's for a letter that the game's own lacks."""

import os
import re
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


@cache
def _candidates() -> list[Path]:
    """Those most like the game's own come first."""
    paths = (path for folder in _folders() for path in folder.rglob("*"))
    fonts = (p for p in paths if p.suffix.lower() in _SUFFIXES and not _USELESS.search(p.name))
    return sorted(fonts, key=lambda p: (bool(_STYLED.search(p.name)), not _PLAIN.search(p.name), p))


@cache
def font_at(path: Path) -> harfbuzz.Font:
    """The file is mapped, not read. One that cannot be gives a font with no letters."""
    try:
        return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(path)))
    except harfbuzz.HarfBuzzError:
        return harfbuzz.Font(harfbuzz.Face(b""))


def has_letter(path: Path, letter: str) -> bool:
    return bool(font_at(path).get_nominal_glyph(ord(letter)))


@cache
def font_with(letter: str) -> Path | None:
    return next((path for path in _candidates() if has_letter(path, letter)), None)
