import json
from pathlib import Path

import pytest

from cubegame import Game, MoveRefused
from cubegame.rules.board import CUBE
from cubegame.rules.slide import edge_merges_on_offer
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from tests.boards import act, board

CASES = Path(__file__).parents[1] / "cases"
ROW = (41, 21, 22, 23)  # the square over the left edge, then the front's middle row


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def outcome(tiles, action, edge_merges):
    """The tiles before the new one lands, and the points; None if refused."""
    try:
        step = apply(starting_state(0, edge_merges, tiles, new_tiles=False), act(action))
    except MoveRefused:
        return None
    return list(step.after.tiles), step.points


def row(text):
    return board(squares=dict(zip(ROW, map(int, text.replace(".", "0")), strict=True)))


@pytest.mark.parametrize(
    ("before", "on", "off"),
    [
        (".222", (".42.", 4), (".42.", 4)),
        (".224", (".44.", 4), (".44.", 4)),
        ("2248", (".448", 4), None),
        ("2..2", (".4..", 4), ("22..", 0)),
        ("222.", (".42.", 4), ("24..", 4)),
        ("2222", (".44.", 8), ("242.", 4)),
        ("422.", ("44..", 4), ("44..", 4)),
        ("2...", None, None),
    ],
)
def test_the_table_in_the_rules(before, on, off):
    for edge_merges, expected in ((True, on), (False, off)):
        wanted = expected and (row(expected[0]), expected[1])
        assert outcome(row(before), "left", edge_merges) == wanted


def test_the_worked_example():
    game = Game(seed=1, tiles=board([64, 32, 16, 4, 8, 16]))
    scores = []
    for action in ("up", "left", "left"):
        game.play(action)
        scores.append(game.score)
    assert scores == [32, 96, 228]
    assert (game.moves, game.tiles[18]) == (3, 128)


def test_every_single_action_case():
    for case in cases("actions.jsonl"):
        tiles = case["before_new_tile"]
        expected = tiles and (tiles, case["points"])
        assert outcome(case["tiles"], case["action"], case["edge_merges"]) == expected, case


@pytest.mark.parametrize("case", cases("games.jsonl") + cases("boards.jsonl"))
def test_whole_seeded_games(case):
    game = Game(
        seed=case["seed"], edge_merges=case["edge_merges"], board=case.get("board", "cube3")
    )
    assert game.tiles == case["start"]
    for action in case["actions"].split():
        game.play(action)
    for name in ("tiles", "score", "moves", "over"):
        assert getattr(game, name) == case[name]


def test_a_step_says_which_tile_went_where():
    step = apply(starting_state(0, True, row("2.24")), act("left"))
    assert step.travels == ((41, 21), (22, 21), (23, 22))
    assert step.merges == (21,)


def test_edge_merges_on_offer_include_tiles_that_must_slide_to_the_wall():
    assert edge_merges_on_offer(CUBE, row("2..2")) == [(41, 23)]
    assert edge_merges_on_offer(CUBE, row("2.42")) == []
