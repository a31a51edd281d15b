import random
from itertools import combinations

import numpy as np

from cubegame.render.patches import MOST_PATCHES, patches_over, touch
from tests.xserver import ROOT


def covered(areas):
    pixels = np.zeros((600, 800), bool)
    for left, top, right, bottom in areas:
        pixels[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True
    return pixels


def test_patches_cover_every_change_without_overlapping_or_leaving_the_window():
    chance = random.Random(1)
    for _ in range(100):
        corners = [(chance.randint(-99, 850), chance.randint(-99, 650)) for _ in range(12)]
        changes = [
            (x, y, x + chance.randint(1, 150), y + chance.randint(1, 150)) for x, y in corners
        ]
        patches = patches_over(changes, (800, 600))
        assert len(patches) <= MOST_PATCHES
        assert covered(patches)[covered(changes)].all()
        assert not any(touch(a, b) for a, b in combinations(patches, 2))
        assert all(0 <= x0 < x1 <= 800 and 0 <= y0 < y1 <= 600 for x0, y0, x1, y1 in patches)


def test_changes_far_apart_stay_apart():
    changes = [(0, 0, 10, 10), (700, 500, 720, 520)]
    assert sorted(patches_over(changes, (800, 600))) == changes


def test_a_window_painted_in_patches_looks_as_if_painted_whole(desktop):
    game = desktop.launch(ROOT / "tests/render/painter_probe.py")
    assert game.process.wait(120) == 0, game.errors
    assert game.output.split() == ["0"] * 38
