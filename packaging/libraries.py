"""Libraries that an app carries as files, because they read their data from beside their source."""

import ast
import py_compile
import re
import sys
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path
from zipfile import ZipFile

from babel.core import get_global
from babel.localedata import locale_identifiers

from cubegame.languages import LANGUAGES

UNFROZEN = {"babel": "babel", "chardet": "chardet", "pysdl2_dll": "sdl2dll"}  # wheel: package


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


_CARRIED = re.compile(
    rf"""
    babel/(?!messages/).*\.py | babel/global\.dat | babel/locale-data/({"|".join(_locales())})\.dat
    | chardet/.*\.(py|bin)  # its compiled modules only make it faster
    | sdl2dll/\w+\.py | sdl2dll/dll/(SDL2\.dll|libSDL2-2\.0\.so|SDL2\.framework/.+)
    """,
    re.VERBOSE,
)


def standard_modules_needed() -> list[str]:
    """What these libraries import. build_apps cannot see that, since it does not freeze them."""
    names = {"importlib.readers", "importlib.resources.*"}  # these load chardet's data
    for file in (file for wheel in UNFROZEN for file in files(wheel) or ()):
        if file.suffix == ".py" and _CARRIED.fullmatch(file.as_posix()):
            for node in ast.walk(ast.parse(file.read_binary())):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def add_libraries(folder: Path, wheels: Iterable[Path]) -> None:
    by_name = {wheel.name.split("-")[0]: wheel for wheel in wheels}
    for name in UNFROZEN:
        with ZipFile(by_name[name]) as archive:
            archive.extractall(folder, [n for n in archive.namelist() if _CARRIED.fullmatch(n)])
    for source in list(folder.rglob("*.py")):  # or every start would compile them again
        name = source.relative_to(folder).as_posix()
        py_compile.compile(str(source), f"{source}c", name, doraise=True)
        source.unlink()
