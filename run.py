"""Start Cube 2048 in an environment of its own (.venv). `test` tests it; `build` makes apps."""

import os
import platform
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def install(extras: str) -> None:
    # The stamp is written last, so an interrupted install is simply tried again.
    stamp = VENV / ("installed" + extras)
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing what Cube 2048 needs into .venv; this happens once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Without a wheel, pip would try to compile Panda3D.
    command = [*pip, "--only-binary", "panda3d", "--editable", "." + extras]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if result.returncode:
        sys.exit(why_pip_failed(result.stdout + result.stderr))
    stamp.write_bytes(wanted)


def why_pip_failed(output: str) -> str:
    if "No matching distribution found for panda3d" not in output:
        return f"{output}Could not install the packages. If pip names no cause, check the network."
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return (
        f"Panda3D has no wheel for {python} on {sysconfig.get_platform()}.\n"
        "Use CPython 3.11 to 3.14; on Windows for ARM, its x64 build. Delete .venv first."
    )


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may run this file
        sys.exit("Cube 2048 needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses=2", *arguments[1:]]
    elif arguments[:1] == ["build"]:
        install("[build]")
        command = [PYTHON, str(ROOT / "packaging" / "build_apps.py"), *arguments[1:]]
    else:
        install("")
        command = [PYTHON, "-m", "cubegame", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # or Ctrl+C would kill the game as it saves
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
