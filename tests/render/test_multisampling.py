"""The setting `graphics` in a real window. The software renderer stands in for a GPU."""

from PIL import ImageChops, ImageStat

from tests.player import Player
from tests.real_game import still_picture, wait_for_first_frame
from tests.waiting import wait_until

GAME = """
from cubegame.cli import main
from cubegame.render import painter
painter.is_software = lambda renderer: not {gpu}
main(["--size", "800x600", "--seed", "5"])
"""


def start(desktop, gpu):
    game = desktop.launch("-c", GAME.format(gpu=gpu))
    wait_for_first_frame(game)
    return game


def difference(a, b):
    return ImageStat.Stat(ImageChops.difference(a, b).convert("L")).mean[0]


def test_auto_picks_by_renderer_and_the_setting_applies_at_once(desktop, tmp_path):
    rehearsal = Player(tmp_path / "rehearsal", size=(800, 600), seed=5)
    rehearsal.press("escape")
    clicks = [rehearsal.control("settings").rect.centre]
    rehearsal.click("settings")
    clicks.append(rehearsal.control("graphics:full").rect.centre)
    rehearsal.quit()

    on_a_gpu = start(desktop, gpu=True)
    full = still_picture(on_a_gpu)
    on_a_gpu.resize(1000, 700)
    on_a_gpu.resize(800, 600)
    wait_until(lambda: difference(still_picture(on_a_gpu), full) == 0, "the same picture")
    assert (on_a_gpu.close(), on_a_gpu.errors) == (0, "")

    game = start(desktop, gpu=False)
    assert 0.05 < difference(still_picture(game), full) < 2
    game.keys("escape")
    for at in clicks:
        game.click(at)
    game.keys("escape", "escape")
    wait_until(lambda: difference(still_picture(game), full) == 0, "the multisampled picture")
    assert (game.close(), game.errors) == (0, "")
