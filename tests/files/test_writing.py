"""The drafts of a write: those that a killed writer leaves, and those still being written."""

import os
import subprocess
import sys
from unittest.mock import MagicMock

import pytest

from cubegame.files import writing
from cubegame.files.writing import write_atomically
from tests.xserver import ROOT

PAUSING_WRITER = """
import pathlib, sys
from cubegame.files import writing
writing._flush_to_disk = lambda _: (print("writing", flush=True), input())
writing.write_atomically(pathlib.Path(sys.argv[1]), b"slow")
"""


@pytest.fixture
def writer(tmp_path):
    """Another process, in the middle of writing the file `slow`."""
    command = [sys.executable, "-c", PAUSING_WRITER, tmp_path / "slow"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        assert process.stdout.readline() == "writing\n"
        yield process
        process.kill()


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_the_next_write_clears_what_killed_writers_left_and_nothing_else(tmp_path, writer):
    writer.kill()
    writer.wait()
    assert len(names(tmp_path)) == 1
    for name in (".cubegame-0123456789ab.tmp", ".cubegame-notes.tmp"):
        (tmp_path / name).write_bytes(b"half")
    write_atomically(tmp_path / "next", b"new")
    assert names(tmp_path) == {"next", ".cubegame-notes.tmp"}


def test_a_write_under_way_keeps_its_draft(tmp_path, writer):
    (draft,) = names(tmp_path)
    write_atomically(tmp_path / "next", b"new")
    assert names(tmp_path) == {draft, "next"}
    writer.communicate("\n")
    assert (writer.returncode, (tmp_path / "slow").read_bytes()) == (0, b"slow")


def test_a_draft_cleared_just_before_its_renaming_is_written_again(tmp_path, monkeypatch):
    def write_another(*_):
        monkeypatch.undo()
        write_atomically(tmp_path / "other", b"other")

    monkeypatch.setattr(writing.shutil, "copymode", write_another)
    write_atomically(tmp_path / "file", b"new")
    assert names(tmp_path) == {"file", "other"}
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.parametrize(("refusal", "fsyncs"), [(None, 0), (OSError, 1)])
def test_a_mac_empties_the_drives_cache_where_it_can(tmp_path, monkeypatch, refusal, fsyncs):
    system = MagicMock()
    system.fcntl.side_effect = refusal
    monkeypatch.setattr(writing, "sys", MagicMock(platform="darwin"))
    monkeypatch.setattr(writing, "fcntl", system, raising=False)
    monkeypatch.setattr(os, "fsync", system.fsync)
    write_atomically(tmp_path / "file", b"new")
    assert system.fcntl.call_args.args[1] is system.F_FULLFSYNC
    assert system.fsync.call_count == fsyncs
