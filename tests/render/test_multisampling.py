"""A GPU gets a multisampled window. The software renderer stands in for one here."""

from PIL import ImageChops, ImageStat

from tests.real_game import still_picture, wait_for_first_frame

GAME = """
from cubegame.cli import main
from cubegame.desktop import display
display.is_software = lambda renderer: not {gpu}
main(["--size", "800x600", "--seed", "5"])
"""


def first_picture(desktop, gpu):
    game = desktop.launch("-c", GAME.format(gpu=gpu))
    wait_for_first_frame(game)
    picture = still_picture(game)
    assert (game.close(), game.errors) == (0, "")
    return picture


def test_the_samples_change_the_edges_and_little_else(desktop):
    plain, sampled = (first_picture(desktop, gpu) for gpu in (False, True))
    difference = ImageChops.difference(plain, sampled).convert("L")
    assert sum(difference.histogram()[3:]) > 200
    assert ImageStat.Stat(difference).mean[0] < 0.3
