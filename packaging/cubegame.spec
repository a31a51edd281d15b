"""PyInstaller's recipe for the app. build_app.py runs it, with this folder on the path."""

import sys

import contents
from build_app import APP, ICON, ROOT, TITLE
from licences import licence_files
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from cubegame import __version__

# Whether each program has a console. On Windows, one program cannot serve both ways.
PROGRAMS = {
    "linux": {"cubegame": True},
    "win32": {TITLE: False, "cubegame": True},
    "darwin": {TITLE: False},
}[sys.platform]

found = Analysis(
    [str(ROOT / "packaging" / "frozen_main.py")],
    hiddenimports=contents.game_modules(),
    excludes=contents.UNUSED_MODULES,
    binaries=contents.panda3d_plugins(),
    datas=contents.game_files() + licence_files(),
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
)
if sys.platform == "linux":
    # The player's graphics driver needs their own libstdc++ and libX11, not the builder's.
    found.exclude_system_libraries(contents.UNCOMMON_ON_LINUX)
binaries = [*found.binaries, (*contents.sdl_library(), "BINARY")]
datas = [entry for entry in found.datas if not contents.is_unused_locale(entry[0])]

modules = PYZ(found.pure)
icon = None if sys.platform == "linux" else str(ICON)
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in PROGRAMS.items()
]
folder = COLLECT(*programs, binaries, datas, name=TITLE)
if sys.platform == "darwin":
    BUNDLE(folder, name=APP.name, icon=icon, bundle_identifier="cubegame", version=__version__)
