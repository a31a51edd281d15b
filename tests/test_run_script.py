"""run.py, against a pip whose index is a folder."""

import runpy
import subprocess
import sys

from tests.xserver import ROOT

why_pip_failed = runpy.run_path(str(ROOT / "run.py"))["why_pip_failed"]


def pips_complaint(package, folder):
    options = ["--dry-run", "--ignore-installed", "--no-index", "--find-links", folder]
    command = [sys.executable, "-m", "pip", "install", *options, package]
    return subprocess.run(command, capture_output=True, text=True).stderr


def test_a_python_with_no_wheel_is_told_which_ones_work(tmp_path):
    (tmp_path / "panda3d-1.10.16-cp27-cp27m-win32.whl").touch()
    words = why_pip_failed(pips_complaint("panda3d>=1.10.15,<1.11", tmp_path))
    assert "no wheel for CPython 3." in words and "3.11 to 3.14" in words
    assert "network" not in words


def test_any_other_failure_keeps_pips_own_words(tmp_path):
    words = why_pip_failed(pips_complaint("hatchling", tmp_path))
    assert "hatchling" in words and "network" in words
