import pytest

from tests.player import Player


@pytest.fixture
def launch(home):
    """Starts the game, quitting any earlier run first."""
    running = []

    def start(**opening):
        if running:
            running.pop().quit()
        running.append(Player(home, **opening))
        return running[0]

    yield start
    for player in running:
        player.quit()
