"""Imports go one way, and only `render` imports Panda3D."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = sorted(path.relative_to(ROOT) for path in (ROOT / "cubegame").rglob("*.py"))

# A part may import itself and the parts of the rows above it.
LAYERS = [
    {"rules", "files", "errors", "shipped", "version"},
    {"game"},
    {"settings", "storage", "console"},
    {"modes"},
    {"coach"},
    {"ui"},
    {"render", "desktop"},
    {"app"},
    {"__init__"},
    {"cli"},
    {"__main__"},
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts}


def imported_by(module):
    """Full dotted names, from anywhere in the file: lazy imports count too."""
    for node in ast.walk(ast.parse((ROOT / module).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part_of(module):
    return module.parts[1].removesuffix(".py")


def test_every_part_has_a_layer():
    assert {part_of(module) for module in MODULES} <= set(LEVEL)


def test_imports_go_one_way():
    wrong = []
    for module in MODULES:
        for name in imported_by(module):
            package, _, rest = name.partition(".")
            used, user = rest.partition(".")[0], part_of(module)
            level = LEVEL.get(used, LEVEL["__init__"])
            if package == "cubegame" and used != user and level > LEVEL[user]:
                wrong.append(f"{module} imports {name}")
    assert wrong == []


def test_only_render_imports_panda3d():
    users = {
        part_of(module)
        for module in MODULES
        if any(name.partition(".")[0] in ("panda3d", "direct") for name in imported_by(module))
    }
    assert users == {"render", "desktop"}


@pytest.mark.parametrize(
    "code",
    [
        "import cubegame; cubegame.Game().play('row1-left')",
        "from cubegame.cli import main; assert not main(['show', 'tests/samples/game-v1.toml'])",
    ],
    ids=["Game", "show"],
)
def test_no_panda3d_is_loaded_and_no_file_written_without_a_window(code, home):
    check = f"{code}; import sys; assert 'panda3d' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True, timeout=60)
    assert not home.exists()
