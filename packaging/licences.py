"""The licences of everything in an app, gathered from its wheels, Python and Debian's packages."""

import re
import shutil
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

# Built into Panda3D, whose wheel has no texts for them; with the Debian package that has.
BUILT_IN = {
    "bzip2": "libbz2-1.0",
    "Eigen": "libeigen3-dev",
    "Expat": "libexpat1",
    "FreeType": "libfreetype6",
    "HarfBuzz": "libharfbuzz0b",
    "libffi": "libffi8",
    "libjpeg": "libjpeg62-turbo|libjpeg-turbo8",
    "libpng": "libpng16-16|libpng16-16t64",
    "libsquish": "libsquish0",
    "libtiff": "libtiff6",
    "Ogg": "libogg0",
    "OpenAL Soft": "libopenal-data",
    "OpenSSL": "libssl3|libssl3t64",
    "Opus": "libopus0",
    "Opusfile": "libopusfile0",
    "SQLite": "libsqlite3-0",
    "Vorbis": "libvorbis0a",
    "XZ": "liblzma5",
    "zlib": "zlib1g",
}
_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_TEXT = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_ABOUT = """\
Each folder holds the licence of something that this app contains.

OpenAL Soft, in the p3openal_audio library, and python-xlib, where it is listed here, are under the
LGPL. Their makers publish their source. To use a changed copy, install it beside a checkout of
Cube 2048 and run or build the game from there.

Panda3D brings NVIDIA's Cg runtime and, on Windows, parts of Microsoft's C++ runtime. Both are
under their makers' own terms.

Portions of this software are copyright of The FreeType Project. All rights reserved.
"""


def _debian_text(packages: str) -> Path | None:
    texts = (Path("/usr/share/doc", name, "copyright") for name in packages.split("|"))
    return next((text for text in texts if text.exists()), None)


def missing_packages() -> list[str]:
    return [each.split("|")[0] for each in BUILT_IN.values() if not _debian_text(each)]


def add_licences(folder: Path, wheels: Iterable[Path]) -> None:
    def put(owner: str, name: str, text: bytes) -> None:
        (folder / owner).mkdir(parents=True, exist_ok=True)
        (folder / owner / name).write_bytes(text)

    for wheel in wheels:
        with ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if not name.endswith(("/", ".py"))]
            texts = [name for name in names if _LICENCE.search(Path(name).name)]
            # With no text of its own, a wheel's metadata names its licence.
            for name in texts or [name for name in names if name.endswith("/METADATA")]:
                put(wheel.name.split("-")[0], "-".join(Path(name).parts[1:]), archive.read(name))
    put("Python", "LICENSE.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_bytes())
    for owner, packages in BUILT_IN.items():
        text = _debian_text(packages)
        assert text, f"{packages} is not installed"
        put(owner, "copyright.txt", text.read_bytes())
        for common in map(Path, set(_COMMON_TEXT.findall(text.read_text(encoding="utf-8")))):
            if common.exists():
                shutil.copy(common, folder / owner / f"{common.name}.txt")
    shutil.copy("/usr/share/common-licenses/LGPL-2", folder / "OpenAL Soft" / "LGPL-2.txt")
    (folder / "README.txt").write_text(_ABOUT, encoding="utf-8")
