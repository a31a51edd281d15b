"""Brings the catalogues up to date: `python -m locales.update`.

It gathers the messages into cubegame.pot, merges them into each .po file, compiles that to the
.mo file that the game reads, and lists what is still missing or wrong.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cubegame import __version__
from cubegame.languages import LANGUAGES
from cubegame.modes.puzzle.task import chapters

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
TEMPLATE = FOLDER / "cubegame.pot"
CODES = [code for code in LANGUAGES if code != "en"]
_HEADER = """\
# Cube 2048 in {language}.
# The translations are model-made, and no native speaker has checked them.
# Keep every {{placeholder}} as it is. After editing, run: python -m locales.update"""


def gathered() -> Catalog:
    """Every message of the window, from the source and the puzzles."""
    template = _catalogue(None, "# The messages of Cube 2048. Made by: python -m locales.update")
    for path in sorted((ROOT / "cubegame").rglob("*.py")):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        if path.parent.name == "cli":
            continue
        for message, context in _messages_in(path):
            template.add(message, None, place, context=context)
    for chapter in chapters():
        place = [("cubegame/modes/chapters", 0)]
        template.add(chapter.title, None, place, auto_comments=["The title of a chapter."])
        for puzzle in chapter.puzzles:
            template.add(puzzle.title, None, place, auto_comments=["The title of a puzzle."])
            template.add(puzzle.idea, None, place)
    return template


def _messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    """Each with its context. Babel's own reader misses calls in f-strings before Python 3.12."""
    nodes = ast.walk(ast.parse(path.read_bytes()))
    for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
        texts = [str(each.value) for each in call.args[:2] if isinstance(each, ast.Constant)]
        match getattr(call.func, "id", None), texts:
            case "tr" | "marked", [message]:
                yield message, None
            case "trn", [one, many]:
                yield (one, many), None
            case "in_context", [context, message]:
                yield message, context


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, code)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is stale, missing or has a wrong placeholder."""
    wanted, held = ({(m.context, m.id) for m in each if m.id} for each in (template, catalogue))
    yield from (f"no longer used: {id!r}" for _, id in held - wanted)
    yield from (f"missing: {id!r}" for _, id in wanted - held)
    for message in catalogue:
        if message.id and (fault := _fault_of(message, catalogue.num_plurals)):
            yield f"{fault}: {message.id!r}"


def _fault_of(message: Message, plurals: int) -> str:
    english, forms = _forms(message.id), _forms(message.string or "")
    if message.fuzzy or not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "not translated"
    needed, allowed = (join(*map(_placeholders, english)) for join in (set.intersection, set.union))
    try:
        right = all(needed <= _placeholders(form) <= allowed for form in forms)
    except ValueError:  # a brace without its partner
        right = False
    return "" if right else "wrong placeholder"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


def _catalogue(code: str | None, header: str) -> Catalog:
    catalogue = Catalog(code, None, header, "Cube 2048", __version__, fuzzy=False, charset="utf-8")
    catalogue.last_translator = catalogue.language_team = "model-made"
    catalogue.msgid_bugs_address = ""
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def _write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(codes: list[str]) -> int:
    template, count = gathered(), 0
    if not codes:
        _write(template, TEMPLATE)
    for code in codes or CODES:
        path, header = FOLDER / f"{code}.po", _HEADER.format(language=LANGUAGES[code].english)
        catalogue = read(code) if path.exists() else _catalogue(code, header)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        _write(catalogue, path)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        found = list(faults(catalogue, template))
        count += len(found)
        print(f"{code}: {len(found)} to mend", *found[:10], sep="\n  ")
    return min(count, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
