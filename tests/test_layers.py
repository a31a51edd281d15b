"""What loads without a window. import-linter holds the layers; see pyproject.toml."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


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
