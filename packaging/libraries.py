"""Libraries that an app carries as files, because they read their data from beside their source."""

import ast
import py_compile
import sys
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path
from zipfile import ZipFile

UNFROZEN = "chardet"
_PORTABLE = ".py", ".bin"  # its compiled modules only make it faster


def standard_modules_needed() -> list[str]:
    """What the library imports. build_apps cannot see that, since it does not freeze it."""
    names = {"importlib.readers", "importlib.resources.*"}  # these load its data
    for file in files(UNFROZEN) or ():
        if file.suffix == ".py":
            for node in ast.walk(ast.parse(file.read_binary())):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def add_libraries(folder: Path, wheels: Iterable[Path]) -> None:
    (wheel,) = (each for each in wheels if each.name.startswith(f"{UNFROZEN}-"))
    with ZipFile(wheel) as archive:
        archive.extractall(folder, [n for n in archive.namelist() if n.endswith(_PORTABLE)])
    for source in list(folder.rglob("*.py")):  # or every start would compile them again
        name = source.relative_to(folder).as_posix()
        py_compile.compile(str(source), f"{source}c", name, doraise=True)
        source.unlink()
