import pytest

from cubegame.storage.library import Library


@pytest.fixture
def library(home):
    with Library(home) as first:
        yield first


@pytest.fixture
def other(home, library):
    """A second window's library."""
    with Library(home) as second:
        yield second


@pytest.fixture
def catch_up(library, other):
    """Call it to have each window see what the other has done."""

    def both():
        library.flush()
        other.flush()
        library.refresh()
        other.refresh()

    return both
