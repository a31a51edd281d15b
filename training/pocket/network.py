"""Training a whole network: first its values, then its odds."""

import numpy as np

from cubegame.coach.search.pocket.network import PER_MOVE, ValueNetwork
from training.pocket.odds import examples_from, fit
from training.pocket.play import Weights, seed_dice
from training.pocket.play_outs import play_outs
from training.pocket.value import learn_values

SEED, MOVES, GAMES = 1, 40_000_000, 300  # of the network in models/


def train(seed: int = SEED, moves: int = MOVES, games: int = GAMES) -> ValueNetwork:
    return with_odds(train_values(seed, moves), seed, games)


def train_values(seed: int, moves: int) -> Weights:
    seed_dice(seed)
    return learn_values(moves)


def with_odds(weights: Weights, seed: int, games: int) -> ValueNetwork:
    seed_dice(seed)
    whole = np.rint(weights * PER_MOVE).astype(np.int16)
    examples = examples_from(play_outs((whole / PER_MOVE).astype(np.float32), games))
    return ValueNetwork(whole, fit(examples, np.random.default_rng(seed)))
