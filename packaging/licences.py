"""The licences of everything in an app: its packages', Python's, and those in licence_texts/."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

import font_source_sans_pro
from contents import Copy
from packaging.requirements import Requirement

# A package's metadata names its licence and its source, even where it has no text of its own.
_LICENCE = re.compile(r"(?i:licen[cs]e|copying|notice)|^METADATA$")
_LEFT_OUT = re.compile(r"/SDL2_|\.pyc?$")  # the apps have none of SDL's add-ons


def _needed_by(name: str) -> Iterator[Distribution]:
    """The packages that this one needs on this system, and those that they need."""
    for needed in map(Requirement, distribution(name).requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            yield distribution(needed.name)
            yield from _needed_by(needed.name)


def licence_files() -> list[Copy]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # the second on Windows
    pythons = next(text for folder in folders for text in folder.glob("LICENSE*.txt"))
    copies = [
        (str(Path(__file__).with_name("licence_texts")), "licences"),
        (str(pythons), "licences/Python"),
        (str(Path(font_source_sans_pro.font_directory, "LICENSE.txt")), "licences/Source-Sans-Pro"),
    ]
    for package in (*_needed_by("cubegame"), distribution("pyinstaller")):
        for file in package.files or ():
            if _LICENCE.search(file.name) and not _LEFT_OUT.search(file.as_posix()):
                # On a Mac, codesign takes a folder with a dot in its name for a bundle.
                inner = (part.replace(".", "-") for part in file.parts[1:-1])
                copies.append((str(file.locate()), "/".join(["licences", package.name, *inner])))
    return copies
