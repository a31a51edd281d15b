"""Carrying progress between data folders, and playing tasks in them."""

from functools import cache
from random import Random

from cubegame.coach.simulation.players import PLAYERS
from cubegame.modes.catalogue import check_attempt
from cubegame.rules.state import WINNING_TILE
from cubegame.storage.database import read_progress, verify
from cubegame.storage.progress import Progress
from cubegame.storage.reading import read_store
from cubegame.storage.store import Store
from cubegame.storage.transfer.exporting import export_progress
from cubegame.storage.transfer.importing import import_progress
from tests.storage.games import contents


def stored(folder):
    return read_store(folder, read_progress) or Progress()


def exported(folder):
    export_progress(folder, path := folder.with_suffix(".cube2048"), replace=True)
    return path


def imported(path, folder):
    return import_progress(Store(folder), path, check_attempt)


def bring(path, folder):
    """Imports, and checks that a second time changes nothing."""
    added = imported(path, folder)
    before = contents(folder)
    assert not imported(path, folder)
    assert contents(folder) == before
    read_store(folder, verify)
    return added


def carry(source, target):
    return bring(exported(source), target)


@cache
def _advice(state, goal):
    return PLAYERS["coach"](state, goal, Random(1))


def play_well(session, moves=200):
    """Makes the coach's moves, without asking for a hint."""
    goal = session.policy.goal or WINNING_TILE
    for _ in range(moves):
        if not session.finished:
            for action in _advice(session.state.without_seed(), goal):
                session.play(action)
    return session


def play_badly(session, moves, dice=None):
    dice = dice or Random(1)
    for _ in range(moves):
        if not session.finished:
            for action in PLAYERS["random"](session.state, WINNING_TILE, dice):
                session.play(action)
    return session
