import pytest

from cubegame.modes.catalogue import check_attempt
from cubegame.storage.library import Library
from cubegame.storage.transfer.exporting import export_progress
from cubegame.storage.transfer.importing import import_progress


@pytest.fixture
def library(home):
    with Library(home) as library:
        yield library


@pytest.fixture
def laptop(tmp_path):
    """Another computer's library."""
    with Library(tmp_path / "laptop") as library:
        yield library


@pytest.fixture
def carry(tmp_path):
    """Call it to export one library and import that into another."""
    file = tmp_path / "carried.cube2048"

    def carry(source, target):
        export = source.with_the_store(lambda store: export_progress(store.folder, str(file), True))
        export.wait()
        target.with_the_store(lambda store: import_progress(store, file, check_attempt)).wait()

    return carry
