import pytest

from cubegame.game.records import RECENT_GAMES, Summary, summarise
from cubegame.game.scorecard import Record
from tests.storage.games import new_game


def played(**fields):
    return Record(**{"begun": True, "used_edge_merges": True, **fields})


def test_the_totals_are_the_best_of_each_game():
    older = played(played=1, best=900, highest=512, milestones={256: 140, 512: 260})
    newer = played(played=2, best=700, highest=256, milestones={256: 120}, deleted=True)
    assert summarise([older, newer], True) == (2, 900, 512, {256: 120, 512: 260}, [newer, older])


def test_each_rule_has_its_own_records():
    records = [played(best=10), played(best=20, used_edge_merges=False)]
    assert [summarise(records, rule).best for rule in (True, False)] == [10, 20]


@pytest.mark.parametrize("origin", ["set-up", "file", "coach", "daily"])
def test_only_the_players_own_games_count(origin):
    records = [played(origin=origin, best=99, highest=256, milestones={256: 1}), Record()]
    assert summarise(records, True) == summarise(records, False) == Summary(0, 0, 0, {}, [])


def test_a_helped_game_sets_best_but_not_fewest_moves():
    summary = summarise([played(helped=True, best=50, milestones={256: 100})], True)
    assert (summary.games, summary.best, summary.fewest_moves) == (1, 50, {})


def test_a_branch_repeats_nothing_under_either_rule():
    game = new_game(0)
    for action in ("edge-merges-off", "row1-left", "edge-merges-on", "row2-left"):
        game.play(action)
    records = [game.record, game.branch(2).record, game.branch(4).record]
    for rule in (True, False):
        assert summarise(records, rule) == summarise([game.record], rule)


def test_a_branch_can_raise_the_best_score():
    summary = summarise([played(best=10), played(best=30, branch_of="a", helped=True)], True)
    assert (summary.games, summary.best, len(summary.recent)) == (1, 30, 1)


def test_only_the_latest_games_are_recent():
    recent = summarise([played(played=n) for n in range(100)], True).recent
    assert [record.played for record in recent] == list(range(99, 99 - RECENT_GAMES, -1))
