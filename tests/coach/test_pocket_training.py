"""The trainer, run as plain Python: compiling it would take longer than these tests do."""

import importlib
import sys

import numpy as np
import pytest

from cubegame.coach.search.pocket.network import shipped_network
from cubegame.coach.search.pocket.options import successors


@pytest.fixture(scope="module")
def trainer():
    numba = pytest.importorskip("numba")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(numba.config, "DISABLE_JIT", True)
        importlib.import_module("training.pocket.network")
    return sys.modules["training.pocket"]


@pytest.mark.parametrize("count", [3, 14, 24])
def test_the_trainer_values_the_same_moves_as_the_coach(trainer, count):
    dice, network = np.random.default_rng(count), shipped_network()
    board = dice.permutation([*dice.integers(1, 7, count), *[0] * (24 - count)]).astype(np.uint8)
    after, allowed = successors(board[:, None])
    work = trainer.play.scratch()
    trainer.play.glance(network.weights.astype(np.float32), board, work)
    values = work.values[work.values > trainer.play.BARRED]
    assert sorted(values) == sorted(network.values(after[:, allowed]))


def test_a_seed_fixes_what_is_learned(trainer, monkeypatch):
    monkeypatch.setattr(trainer.value, "ROUNDS", 1)
    first, again, other = (trainer.network.train_values(seed, 1) for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).any()
