"""Builds the standalone apps with Panda3D's build_apps, into dist/. Run `python3 run.py build`."""

import argparse
import os
import plistlib
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple, get_args

import font_source_sans_pro
import lief
from libraries import UNFROZEN, add_libraries, standard_modules_needed
from licences import add_licences, missing_packages
from PIL import Image
from setuptools import setup

from cubegame import __version__
from cubegame.desktop.icon import draw_icon
from cubegame.modes.puzzle import task as puzzle
from cubegame.ui.toolkit.shapes import Weight

ROOT = Path(__file__).resolve().parents[1]
WORK, DIST = ROOT / "build" / "apps", ROOT / "dist"
ENTRY = str(ROOT / "packaging" / "frozen_main.py")
TITLE = "Cube 2048"
ICON_SIDES = 16, 32, 48, 128, 256


class Target(NamedTuple):
    wheel_tag: str
    windowed: list[str]  # programs that open no console
    console: list[str]
    archive: str


TARGETS = {
    "linux": Target("manylinux2014_x86_64", [], ["cubegame"], "gztar"),
    "windows": Target("win_amd64", [TITLE], ["cubegame"], "zip"),
    # A console program beside the windowed one would make build_apps misplace the libraries.
    "macos-intel": Target("macosx_11_0_x86_64", [TITLE], [], "zip"),
}

NO_APPLE_SILICON = (
    "there is no Apple Silicon app, since build_apps breaks the signature that it must have; "
    "on such a Mac, use python3 run.py"
)
WINDOWS_NOTE = """\
Start Cube 2048.exe. cubegame.exe is the same game for the command line.

It needs 64-bit Windows 10 or later, and the Microsoft Visual C++ Redistributable (x64, 2019 or
later). If Windows says that VCRUNTIME140_1.dll is missing, install that from Microsoft, or run:

    winget install Microsoft.VCRedist.2015+.x64
"""

# The last series with wheels for manylinux2014. All apps get it, so that they differ little.
NUMPY = "numpy>=2.2,<2.3"
# Imported from C or by name, where build_apps cannot see it.
HIDDEN_MODULES = [
    f"numpy._core.{name}" for name in ("_dtype_ctypes", "_exceptions", "_internal", "_methods")
] + ["encodings.*", "Xlib.ext.*", "Xlib.support.*", "Xlib.keysymdef.*"]
UNUSED_MODULES = [
    *("PIL", "PyQt5", "psutil", "pytest", "qtpy", "setuptools", "tkinter", "unittest"),
    *("_testcapi", "_testinternalcapi", "curses", "readline", "numpy.distutils", "numpy.f2py"),
    *("_hashlib", "_ssl", "ssl"),  # these would need the player's OpenSSL to be version 3
]


def prepare() -> None:
    """Writes the files that build_apps takes its requirements and icons from."""
    WORK.mkdir(parents=True, exist_ok=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = "\n".join([*project["dependencies"], NUMPY])
    (WORK / "requirements.txt").write_text(requirements, encoding="utf-8")
    # build_apps uses every wheel in here, those of older requirements included.
    shutil.rmtree(WORK / "__whl_cache__", ignore_errors=True)
    for side in ICON_SIDES:
        Image.fromarray(draw_icon(side)).save(WORK / f"icon-{side}.png")


def game_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("cubegame/**/[!_]*.py"))
    return [".".join(path.parts) for path in paths]


def freeze(target: Target) -> Path:
    options: dict[str, Any] = {
        "build_base": str(WORK),
        "platforms": [target.wheel_tag],
        "gui_apps": dict.fromkeys(target.windowed, ENTRY),
        "console_apps": dict.fromkeys(target.console, ENTRY),
        "include_modules": {"*": HIDDEN_MODULES + game_modules() + standard_modules_needed()},
        "exclude_modules": {"*": [*UNUSED_MODULES, *UNFROZEN.values()]},
        "plugins": ["pandagl", "p3tinydisplay", "p3openal_audio"],
        "icons": {"*": [f"icon-{side}.png" for side in ICON_SIDES]},
        # No log_filename: it would take over the standard output that the coach answers on.
        # These two keep the downloads to pip's own index.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }
    with chdir(WORK):  # away from pyproject.toml, which setuptools would read
        setup(
            name="cubegame",
            version=__version__,
            packages=[],
            script_args=["--quiet", "build_apps"],
            options={"build_apps": options},
        )
    return WORK / target.wheel_tag


def add_game_files(folder: Path, wheels: list[Path]) -> None:
    """Puts all that is not frozen where cubegame.shipped looks for it."""
    add_libraries(folder / "libraries", wheels)
    shutil.copytree(
        ROOT / "models", folder / "models", ignore=shutil.ignore_patterns("*.py*", "_*")
    )
    (folder / "locales").mkdir()
    for catalogue in ROOT.glob("locales/*.mo"):
        shutil.copy(catalogue, folder / "locales")
    shutil.copytree(ROOT / "shaders", folder / "shaders")
    shutil.copytree(puzzle.FOLDER, folder / "puzzles")
    (folder / "fonts").mkdir()
    faces = (f"SourceSansPro-{weight.title()}.ttf" for weight in get_args(Weight))
    for name in (*faces, "LICENSE.txt"):
        shutil.copy(Path(font_source_sans_pro.font_directory, name), folder / "fonts")


def name_bundle(plist: Path) -> None:
    """Fills in the Mac app's names and version, which build_apps leaves empty."""
    facts = plistlib.loads(plist.read_bytes()) | {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleIdentifier": "cubegame",
        # The executable has an arm64 half too, whose signature is broken. This picks Rosetta.
        "LSArchitecturePriority": ["x86_64"],
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
    }
    plist.write_bytes(plistlib.dumps(facts))


def use_everyday_sqlite(folder: Path) -> None:
    """Links to libsqlite3.so.0. Panda3D's module asks for a name that only developers have."""
    patchelf = Path(sys.executable).with_name("patchelf")
    names = "libsqlite3.so", "libsqlite3.so.0"
    subprocess.run([patchelf, "--replace-needed", *names, *folder.glob("_sqlite3*.so")], check=True)


def use_versioned_python(folder: Path) -> None:
    """Links modules of the stable ABI to Python's own DLL, as Panda3D has no python3.dll."""
    for path in folder.glob("*.pyd"):
        module = lief.PE.parse(path)
        if module and (forwarder := module.get_import("python3.dll")):
            forwarder.name = f"python3{sys.version_info.minor}.dll"
            config = lief.PE.Builder.config_t()
            config.imports = True
            module.write(str(path), config)


def build(system: str) -> Path:
    target, name = TARGETS[system], f"cubegame-{__version__}-{system}"
    folder = WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    freeze(target).rename(folder)
    wheels = list(WORK.glob(f"__whl_cache__/{target.wheel_tag}*/*.whl"))
    if system.startswith("macos"):
        contents = folder / f"{TITLE}.app" / "Contents"
        add_game_files(contents / "Resources", wheels)
        add_licences(contents / "Resources" / "licences", wheels)
        name_bundle(contents / "Info.plist")
    else:
        add_game_files(folder, wheels)
        add_licences(folder / "licences", wheels)
    if system == "windows":
        use_versioned_python(folder)
        (folder / "README.txt").write_text(WINDOWS_NOTE, encoding="utf-8", newline="\r\n")
    if system == "linux":
        use_everyday_sqlite(folder)
    return Path(shutil.make_archive(str(DIST / name), target.archive, WORK, name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description="Build standalone apps.")
    parser.add_argument(
        "--only", choices=[*TARGETS, "macos-arm64"], action="append", help="default: all"
    )
    systems = parser.parse_args().only or TARGETS
    if "macos-arm64" in systems:
        parser.error(NO_APPLE_SILICON)
    if missing := missing_packages():
        parser.error(
            "the licences come from Debian's or Ubuntu's packages; "
            f"run: sudo apt-get install {' '.join(missing)}"
        )
    prepare()
    # A process for each, because build_apps leaves sys.modules unfit for a second run.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as builder:
        archives = list(builder.map(build, systems))
    for archive in archives:
        print(f"{os.path.relpath(archive)}  {archive.stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
