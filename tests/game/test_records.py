import pytest

from cubegame.game.keeping.records import NewRecord, RecordKind, Records, new_records, records_in
from cubegame.game.keeping.scorecard import CATEGORIES, Scorecard
from tests.boards import MAIN, acts
from tests.storage.games import new_game


def played(**fields):
    return Scorecard(**{"begun": True, "used_edge_merges": True, **fields})


def test_the_totals_are_the_best_of_each_game():
    older = played(played=1, best=900, highest=512, milestones={256: 140, 512: 260})
    newer = played(played=2, best=700, highest=256, milestones={256: 120}, deleted=True)
    older.milestone_seconds, newer.milestone_seconds = {256: 50, 512: 90}, {256: 60}
    assert records_in(MAIN, [older, newer]) == Records(
        [newer, older], 900, 512, {256: 120, 512: 260}, {256: 50, 512: 90}
    )


def test_each_board_and_rule_has_its_own_records():
    cards = [
        played(best=score, board=board, used_edge_merges=rule)
        for score, (board, rule) in enumerate(CATEGORIES, 1)
    ]
    assert [records_in(each, cards).best for each in CATEGORIES] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("origin", ["set-up", "file", "coach", "daily", "puzzle"])
def test_only_the_players_own_games_count(origin):
    cards = [played(origin=origin, best=99, highest=256, milestones={256: 1}), Scorecard()]
    for category in CATEGORIES:
        assert records_in(category, cards) == Records([], 0, 0, {}, {})


def test_a_game_helped_at_an_unknown_move_sets_best_but_not_fewest_moves():
    records = records_in(MAIN, [played(helped=True, best=50, milestones={256: 100})])
    assert (len(records.games), records.best, records.fewest_moves) == (1, 50, {})


def test_a_branch_repeats_nothing_under_either_rule():
    game = new_game(0)
    for action in acts("edge-merges-off row1-left edge-merges-on row2-left"):
        game.play(action)
    cards = [game.card, game.branch(2).card, game.branch(4).card]
    for category in CATEGORIES:
        assert records_in(category, cards) == records_in(category, [game.card])


def test_a_branch_can_raise_the_best_score():
    records = records_in(MAIN, [played(best=10), played(best=30, branch_of="a", helped=True)])
    assert (len(records.games), records.best) == (1, 30)


def test_a_new_record_beats_every_other_game_and_a_first_game_sets_none():
    earlier = played(best=900, highest=256, milestones={256: 150}, milestone_seconds={256: 60})
    card = played(best=950, highest=256, milestones={256: 140}, milestone_seconds={256: 60})
    assert new_records(card, [card]) == []
    assert new_records(card, [earlier, card]) == [
        NewRecord(RecordKind.BEST_SCORE, old=900),
        NewRecord(RecordKind.FEWEST_MOVES, 256, old=150),
    ]
