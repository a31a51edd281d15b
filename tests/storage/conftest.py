import shutil
import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def folder():
    """Unlike tmp_path, this can still be reached by a child that has become another user."""
    path = Path(tempfile.mkdtemp())
    yield path
    shutil.rmtree(path)
