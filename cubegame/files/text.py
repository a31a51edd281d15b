"""Text files in whatever encoding an editor chose."""

from pathlib import Path

from cubegame.files.values import shown_path
from cubegame.wording import tr

# Latin-1 takes any bytes and gives them back, so a comment in any code page survives.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "latin-1"),
]
_DOS_END = "\x1a"  # Ctrl+Z, with which DOS tools end a file


class Unreadable(Exception):
    """A file or a text cannot be read. The error's text says why, in whole sentences."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line

    def message(self, file: Path | str | None = None) -> str:
        """The problem, after the file and the line where those are known."""
        if file is None:
            if self.line:
                return tr("Line {line}: {problem}", line=self.line, problem=self)
            return str(self)
        name = shown_path(file)
        if self.line:
            return tr("{file}, line {line}: {problem}", file=name, line=self.line, problem=self)
        return tr("{file}: {problem}", file=name, problem=self)


class Missing(Unreadable):
    """There is no such file."""


class NotText(Unreadable):
    """The bytes are no text in any encoding that is read."""

    def __init__(self) -> None:
        super().__init__(tr("This is not a plain text file, or it is damaged."))


def cause_of(error: OSError) -> str:
    """The system's own words for the error."""
    return (error.strerror or str(error)).lower()


def read_text(path: Path, max_mib: int) -> str:
    """The text of a file that a player brings. Raises Unreadable."""
    return decode(read_bytes(path, max_mib))


def read_bytes(path: Path, max_mib: int) -> bytes:
    """Raises Unreadable."""
    max_bytes = max_mib * 2**20
    try:
        if path.is_dir():
            raise Unreadable(tr("This is a folder, not a file."))
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):  # or no file can have that name
        raise Missing(tr("There is no such file.")) from None
    except OSError as error:
        raise Unreadable(tr("The file cannot be read ({cause}).", cause=cause_of(error))) from None
    if len(data) > max_bytes:
        raise Unreadable(tr("The file is larger than the limit of {limit} MiB.", limit=max_mib))
    return data


def decode(data: bytes) -> str:
    """Raises Unreadable. The first call is slow, because it loads chardet and its models."""
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, prefer_superset=True
    )
    try:
        # chardet names no encoding for a text with a terminal's colour codes.
        text = data.decode(found["encoding"] or "utf-8", "surrogateescape")
    except UnicodeDecodeError:
        raise NotText from None
    if "\0" in text:
        raise NotText
    return text


def plain_lines(text: str) -> str:
    """The text with LF for every kind of line end."""
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix(_DOS_END)
