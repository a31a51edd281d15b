"""Builds the standalone app for this system with PyInstaller, into dist/. Run `run.py build`."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from PIL import Image

from cubegame import __version__
from cubegame.desktop.icon import draw_icon

ROOT = Path(__file__).resolve().parents[1]
WORK, DIST = ROOT / "build", ROOT / "dist"
ICON = WORK / "icon.png"
TITLE = "Cube 2048"
APP = WORK / "app" / (f"{TITLE}.app" if sys.platform == "darwin" else TITLE)


def freeze() -> None:
    WORK.mkdir(exist_ok=True)
    Image.fromarray(draw_icon(512)).save(ICON)
    folders = ["--workpath", str(WORK), "--distpath", str(APP.parent)]
    recipe = ROOT / "packaging" / "cubegame.spec"
    PyInstaller.__main__.run([str(recipe), *folders, "--noconfirm", "--clean", "--log-level=WARN"])


def pack() -> Path:
    DIST.mkdir(exist_ok=True)
    name = DIST / f"cubegame-{__version__}"
    if sys.platform == "darwin":  # Python's zip would follow the links that the signature covers
        archive = f"{name}-macos-{platform.machine()}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", APP, archive], check=True)
    elif sys.platform == "win32":
        archive = shutil.make_archive(f"{name}-windows", "zip", APP.parent, APP.name)
    else:
        archive = shutil.make_archive(
            f"{name}-linux-{platform.machine()}", "gztar", APP.parent, APP.name
        )
    return Path(archive)


def main() -> None:
    summary = "Build the standalone app for the system that this runs on, into dist/."
    argparse.ArgumentParser(prog="run.py build", description=summary).parse_args()
    freeze()
    archive = pack()
    print(f"{os.path.relpath(archive)}  {archive.stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
