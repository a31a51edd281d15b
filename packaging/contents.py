"""What goes into an app that PyInstaller cannot find by following imports, and what stays out."""

import re
import sys
from functools import cache
from pathlib import Path, PurePath
from typing import get_args

import panda3d
import sdl2dll
from babel.core import get_global
from babel.localedata import locale_identifiers
from build_app import ROOT

from cubegame.languages import LANGUAGES
from cubegame.render.fonts import font_file
from cubegame.ui.toolkit.shapes import Weight

Copy = tuple[str, str]  # a file or a pattern, and the folder of the app that it goes to

REPLACEABLE = "bidi", "Xlib"  # under the LGPL, so they stay source files
UNUSED_MODULES = [
    *("PIL", "PyQt5", "psutil", "pytest", "qtpy", "setuptools", "tkinter", "unittest"),
    *("curses", "readline", "numpy.distutils", "numpy.f2py", "pip"),
    *("_hashlib", "_ssl", "ssl"),  # these would bring OpenSSL
]
UNCOMMON_ON_LINUX = ["libbz2*", "libffi*", "libsqlite3*"]  # absent from some, or named otherwise

_PANDA3D = Path(panda3d.__file__).parent
_SUFFIX, _SDL_IN_WHEEL, _SDL_IN_APP = {
    "linux": (".so", "libSDL2-2.0.so", "libSDL2-2.0.so"),
    "win32": (".dll", "SDL2.dll", "SDL2.dll"),
    # The wheel's framework has lost its links, and codesign takes only a whole one.
    "darwin": (".dylib", "SDL2.framework/Versions/A/SDL2", "libSDL2.dylib"),
}[sys.platform]


def game_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("cubegame/**/[!_]*.py"))
    return [".".join(path.parts) for path in paths]


def game_files() -> list[Copy]:
    """Each is where it is after `pip install`."""
    beside = "locales/*.mo", "models/*.bam", "models/*.npz", "shaders/*"
    puzzles = (path.relative_to(ROOT) for path in ROOT.glob("cubegame/**/*.toml"))
    return [
        *((str(ROOT / each), f"cubegame/{Path(each).parent}") for each in beside),
        *((str(ROOT / each), str(each.parent)) for each in puzzles),
        *((str(font_file(each)), "font_source_sans_pro/files") for each in get_args(Weight)),
        (str(_PANDA3D / "etc" / "Config.prc"), "panda3d/etc"),
    ]


def panda3d_plugins() -> list[Copy]:
    names = "pandagl", "p3tinydisplay", "p3openal_audio"
    return [(str(_PANDA3D / f"lib{name}{_SUFFIX}"), "panda3d") for name in names]


def sdl_library() -> tuple[str, str]:
    """Its path in the app, and its source. The game needs none of SDL's add-ons."""
    source = Path(sdl2dll.get_dllpath(), _SDL_IN_WHEEL)
    return str(PurePath("sdl2dll", "dll", _SDL_IN_APP)), str(source)


@cache
def _locales() -> set[str]:
    """Our languages in all their regions, a locale for each other region's week, and parents."""
    spoken = {code.partition("_")[0] for code in LANGUAGES}
    wanted = {name for name in locale_identifiers() if name.partition("_")[0] in spoken}
    for name in sorted(locale_identifiers()):
        region = re.search("_[A-Z]{2}$", name)
        if region and not any(other.endswith(region[0]) for other in wanted):
            wanted.add(name)
    carried = {"root"}
    for name in wanted:
        while name:
            carried.add(name)
            name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0]
    return carried


def is_unused_locale(path: str) -> bool:
    file = PurePath(path)
    return file.match("babel/locale-data/*.dat") and file.stem not in _locales()
