"""run.py in a checkout of its own, among Pythons and a uv that are shell scripts."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

from tests.xserver import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="its stand-ins are shell scripts")

# It passes every check, makes an environment that holds a copy of itself, and notes other calls.
GOOD_PYTHON = """#!/bin/sh
case "$*" in
    -I*) ;;
    "-m venv "*) {make} ;;
    *) echo "{name} $*" >> "{log}" ;;
esac
"""
MAKE = 'PATH=/bin:/usr/bin; mkdir -p .venv/bin; cp "{python}" .venv/bin/python; : >.venv/pyvenv.cfg'
# The real check, run by the real Python, which claims another version.
PYTHON_OF_A_VERSION = """#!/bin/sh
check=$3; shift 3
exec "{real}" -c "import sys; sys.version_info = {version}; $check" "$@"
"""
START = """
import runpy, sys
sys._base_executable = sys.executable = sys.argv.pop(1)
runpy.run_path("run.py", run_name="__main__")
"""


class Checkout:
    def __init__(self, folder):
        self.folder, self.tools, self.log = folder / "mon jeu", folder / "tools", folder / "log"
        self.venv = self.folder / ".venv"
        self.folder.mkdir()
        self.tools.mkdir()
        self.log.touch()
        for name in "run.py", "pyproject.toml":
            shutil.copy(ROOT / name, self.folder)

    def add_tool(self, path, script):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(script)
        path.chmod(0o755)
        return path

    def add_good_python(self, name):
        make = MAKE.format(python=self.tools / name)
        self.add_tool(self.tools / name, GOOD_PYTHON.format(name=name, log=self.log, make=make))

    def add_python_of(self, version, path):
        return self.add_tool(path, PYTHON_OF_A_VERSION.format(real=sys.executable, version=version))

    def add_uv(self):
        self.add_good_python("fetched")
        make = MAKE.format(python=self.tools / "fetched")
        noted = f'echo "uv $* in $UV_PYTHON_INSTALL_DIR" >> "{self.log}"'
        self.add_tool(self.tools / "uv", f'#!/bin/sh\n[ "$1" = venv ] || exit 0\n{noted}\n{make}')

    def add_wrong_venv(self, folder):
        self.add_python_of((3, 15), folder / "bin/python")
        (folder / "pyvenv.cfg").write_text("old")

    def run(self, version=(3, 15), typed=None):
        """Starts the game from a Python of this version, at a terminal if something is typed."""
        keyboard, terminal = os.openpty()
        os.write(keyboard, (typed or "").encode())
        starter = self.add_python_of(version, self.tools / "starter")
        ended = subprocess.run(
            [sys.executable, "-c", START, starter, "--seed", "5"],
            cwd=self.folder,
            env=os.environ | {"PATH": str(self.tools)},
            stdin=subprocess.DEVNULL if typed is None else terminal,
            capture_output=True,
            text=True,
            timeout=60,
        )
        os.close(keyboard)
        os.close(terminal)
        assert not ended.stdout
        return ended

    @property
    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_it_has_no_syntax_that_python_2_7_lacks():
    newer = ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Starred
    for node in ast.walk(ast.parse((ROOT / "run.py").read_bytes())):
        assert not isinstance(node, newer), node.lineno
        assert not (getattr(node, "annotation", None) or getattr(node, "returns", None))


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_it_finds_the_newest_python_that_suits_and_installs_once(checkout, version):
    checkout.add_python_of((3, 15), checkout.tools / "python3.14")  # a shim that leads elsewhere
    checkout.add_good_python("python3.13")
    checkout.add_good_python("python3.11")
    assert (checkout.run(version).returncode, checkout.run(version).stderr) == (0, "")
    installing, *playing = checkout.calls
    assert installing.startswith("python3.13 -m pip install")
    assert playing == ["python3.13 -m cubegame --seed 5"] * 2


def test_a_wrong_venv_is_made_again_but_only_with_a_python_to_do_it(checkout):
    checkout.add_wrong_venv(checkout.venv)
    assert checkout.run().returncode == 1
    assert (checkout.venv / "pyvenv.cfg").read_text() == "old"
    checkout.add_good_python("python3.12")
    assert "made again" in checkout.run().stderr
    assert checkout.calls[-1] == "python3.12 -m cubegame --seed 5"


@pytest.mark.parametrize("kind", ["link", "broken link", "other folder"])
def test_a_venv_that_is_not_its_own_is_left_alone(checkout, tmp_path, kind):
    checkout.add_good_python("python3.12")
    checkout.add_wrong_venv(tmp_path / "shared")
    if kind == "other folder":
        checkout.add_tool(checkout.venv / "notes", "")
    else:
        checkout.venv.symlink_to(tmp_path / ("shared" if kind == "link" else "gone"))
    before = set(tmp_path.rglob("*")) | {checkout.tools / "starter"}
    assert "Move it away" in checkout.run().stderr
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("typed", [None, "\n", "no\n"])
def test_nothing_is_fetched_without_a_yes_and_one_line_says_what_to_install(checkout, typed):
    checkout.add_uv()
    ended = checkout.run(typed=typed)
    assert (ended.returncode, checkout.calls) == (1, [])
    assert ended.stderr.split("[y/N] ")[-1] == (
        "Cube 2048 needs Python 3.11 to 3.14: install 3.14 from python.org, and run this again.\n"
    )


def test_after_a_yes_uv_fetches_a_python_into_the_checkout(checkout):
    checkout.add_uv()
    assert checkout.run(typed="y\n").returncode == 0
    fetching, _, playing = checkout.calls
    assert "3.14" in fetching and fetching.endswith(f" in {checkout.folder}/.python")
    assert playing == "fetched -m cubegame --seed 5"


def test_a_failed_install_keeps_pips_words_and_is_tried_again(checkout):
    failing = '#!/bin/sh\n[ "$1" = -I ] || { echo "No room for numpy"; exit 1; }'
    checkout.add_tool(checkout.venv / "bin/python", failing)
    for _ in range(2):
        ended = checkout.run()
        assert ended.returncode == 1
        assert "No room for numpy\nCould not install the packages." in ended.stderr
