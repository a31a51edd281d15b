import os
import sys

import pytest

from cubegame.files.text import Unreadable, plain_lines, read_text
from cubegame.files.writing import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_in_any_encoding(tmp_path, encoding, newline):
    data = f"# café €{newline}a = 1{newline}".encode(encoding)
    (tmp_path / "file").write_bytes(data)
    text = read_text(tmp_path / "file", max_mib=1)
    assert plain_lines(text) == "# café €\na = 1\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"\0" * 64, "ab".encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(Unreadable, match="not a plain text file"):
        read_text(tmp_path / "file", max_mib=1)


@posix_only
def test_writing_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600


@posix_only
def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to anything")
    with pytest.raises(OSError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("ending", ["", "\n", " \n"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# привет\nseed = 1", "utf-8"),
        ("# plain ™\nseed = 1", "utf-8"),
        ('title = "é"\n# coding: cp1252', "utf-8"),
        ("# é\nseed = 1", "cp1252"),
        ("# «a» €\nseed = 1", "cp1252"),
        ('seed = 3\ntitle="ñ¿ plain ½"', "utf-16-le"),
        ('seed = 3\ntitle="ñ¿ plain ½"', "utf-16-be"),
    ],
)
def test_short_files_that_look_like_another_encoding(tmp_path, text, encoding, ending):
    (tmp_path / "file").write_bytes((text + ending).encode(encoding))
    assert read_text(tmp_path / "file", max_mib=1) == text + ending
