"""The licences of everything in an app, gathered from its wheels, Python and Debian's packages."""

import re
import shutil
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

# In a wheel that has no text for them (all but SDL in Panda3D's); with the Debian package that has.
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
    "SDL": "libsdl2-2.0-0",
    "SQLite": "libsqlite3-0",
    "Vorbis": "libvorbis0a",
    "XZ": "liblzma5",
    "zlib": "zlib1g",
}
# A wheel's metadata names its licence and its source, even where it has no text of its own.
_LICENCE = re.compile(r"(?i:licen[cs]e|copying|notice)|^METADATA$|^README-SDL")
_LEFT_OUT = re.compile(r"/SDL2_|\.py$|/$")  # the apps have none of SDL's add-ons
_COMMON_TEXT = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_ABOUT = """\
Each folder holds the licence of something that this app contains.

OpenAL Soft, in the p3openal_audio library, python-bidi and python-xlib are under the LGPL, and
pysdl2-dll and tqdm under the MPL. Their makers publish their source; a METADATA file says where. To
use a changed copy, install it beside a checkout of Cube 2048 and run or build the game from there.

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
            for name in archive.namelist():
                if _LICENCE.search(Path(name).name) and not _LEFT_OUT.search(name):
                    flat_name = name.split("/", 1)[-1].replace("/", "-")
                    put(wheel.name.split("-")[0], flat_name, archive.read(name))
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
