"""Starts Cube 2048 in an environment of its own (.venv). `test` tests it; `build` makes an app."""

# Any Python may run this file, 2.7 included: so it has type comments, no f-strings and no pathlib.
# ruff: noqa: PTH110, PTH118, PTH120, PTH123, RUF005, UP032

import os
import shutil
import signal
import subprocess
import sys
import tempfile

ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
ON_WINDOWS = os.name == "nt"
PYTHON = os.path.join(VENV, "Scripts\\python.exe" if ON_WINDOWS else "bin/python")
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

VERSIONS = "3.14", "3.13", "3.12", "3.11"  # those for which Panda3D has wheels, the newest first
SUITS = """
import sys, sysconfig
assert sys.implementation.name == "cpython" and "%d.%d" % sys.version_info[:2] in sys.argv[1:]
assert sysconfig.get_platform() != "win-arm64" and not sysconfig.get_config_var("Py_GIL_DISABLED")
"""
SUITS_AND_HAS_PIP = SUITS + "import pip"
WANTED = "Python {} to {}{}".format(VERSIONS[-1], VERSIONS[0], " (x64)" if ON_WINDOWS else "")
INSTALL_ONE = "Cube 2048 needs {}: install {} from python.org, and run this again.".format(
    WANTED, VERSIONS[0]
)


def tell(words):  # type: (str) -> None
    sys.stderr.write(words)  # standard output is the game's, and may be JSON
    sys.stderr.flush()


def succeeds(command, **variables):  # type: (list[str], str) -> bool
    """Runs a command that says nothing."""
    with open(os.devnull, "r+") as nowhere:
        try:
            environment = dict(os.environ, **variables)
            status = subprocess.call(
                command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=environment
            )
        except OSError:
            return False
    return status == 0


def passes(python, check):  # type: (list[str], str) -> bool
    command = python + ["-I", "-c", check] + list(VERSIONS)
    # Windows' `py` would fetch a missing version without asking.
    return succeeds(command, PYTHON_MANAGER_AUTOMATIC_INSTALL="false")


def find_python():  # type: () -> list[str] | None
    """The command for a Python that suits: the one that runs this, or else the newest."""
    pythons = [[getattr(sys, "_base_executable", sys.executable)]]
    for version in VERSIONS:
        pythons += [["py", "-" + version]] if ON_WINDOWS else []
        pythons += [["python" + version]]
    return next((python for python in pythons if passes(python, SUITS)), None)


def agrees_to_fetch():  # type: () -> bool
    if not sys.stdin.isatty():
        return False
    tell(
        "Cube 2048 needs {}, and found none.\n"
        "Download {} with uv, into this folder's .python? [y/N] ".format(WANTED, VERSIONS[0])
    )
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def make_venv_with_uv():  # type: () -> None
    """Uses the player's uv, or else one that pip fetches for this once."""
    version = "cpython-" + VERSIONS[0] + ("-windows-x86_64-none" if ON_WINDOWS else "")
    folder = tempfile.mkdtemp()
    environment = dict(os.environ, UV_PYTHON_INSTALL_DIR=os.path.join(ROOT, ".python"))
    try:
        uv = ["uv"]
        if not succeeds(["uv", "--version"]):
            options = ["--only-binary", "uv", "--target", folder]
            if subprocess.call([sys.executable] + PIP_INSTALL + options + ["uv"]):
                sys.exit("Could not fetch uv. " + INSTALL_ONE)
            uv = [os.path.join(folder, "bin", "uv")]
        if subprocess.call(uv + ["venv", "--seed", "--python", version, VENV], env=environment):
            sys.exit("uv could not fetch Python. " + INSTALL_ONE)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def make_venv():  # type: () -> None
    """Replaces whatever environment is there, but only once there is a Python to do it with."""
    is_link = os.path.realpath(VENV) != VENV
    is_ours = os.path.exists(os.path.join(VENV, "pyvenv.cfg"))
    if is_link or (os.path.exists(VENV) and not is_ours):
        kind = "a link to no working environment" if is_link else "not an environment"
        sys.exit("{} is {} of {}. Move it away, and run this again.".format(VENV, kind, WANTED))
    python = find_python()
    if not (python or agrees_to_fetch()):
        sys.exit(INSTALL_ONE)
    if is_ours:
        tell("The Python in .venv is gone or does not suit Cube 2048, so .venv is made again.\n")
        remove_venv()
    if not python:
        make_venv_with_uv()
    elif subprocess.call(python + ["-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")


def remove_venv():  # type: () -> None
    try:
        shutil.rmtree(VENV)
    except OSError as error:
        sys.exit("Could not remove .venv ({}). Delete it, and run this again.".format(error))


def contents(path):  # type: (str) -> bytes
    with open(path, "rb") as file:
        return file.read()


def install(extras):  # type: (str) -> None
    if not passes([PYTHON], SUITS_AND_HAS_PIP):
        make_venv()
    # The stamp is written last, so an interrupted install is simply tried again.
    stamp = os.path.join(VENV, "installed" + extras)
    place = ROOT if isinstance(ROOT, bytes) else os.fsencode(ROOT)  # bytes already in Python 2
    wanted = place + contents(os.path.join(ROOT, "pyproject.toml"))
    if os.path.exists(stamp) and contents(stamp) == wanted:
        return
    tell("Installing what Cube 2048 needs into .venv; this happens once.\n")
    # Without a wheel, pip would try to compile Panda3D.
    options = ["--only-binary", "panda3d", "--editable", "." + extras]
    try:
        subprocess.check_output(
            [PYTHON] + PIP_INSTALL + options, cwd=ROOT, stderr=subprocess.STDOUT
        )
    except subprocess.CalledProcessError as failure:
        tell(failure.output.decode("ascii", "ignore"))
        sys.exit("Could not install the packages. If pip names no cause, check the network.")
    with open(stamp, "wb") as file:
        file.write(wanted)


def main(arguments):  # type: (list[str]) -> int
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses=2"] + arguments[1:]
    elif arguments[:1] == ["build"]:
        install("[build]")
        command = [PYTHON, os.path.join(ROOT, "packaging", "build_app.py")] + arguments[1:]
    else:
        install("")
        command = [PYTHON, "-m", "cubegame"] + arguments
    if not ON_WINDOWS:
        os.execv(PYTHON, command)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # or Ctrl+C would kill the game as it saves
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
