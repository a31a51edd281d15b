from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.pace import Split, fewest_in_other_games, split_at, splits_around
from cubegame.game.session import Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.state import starting_state
from tests.boards import board

LEFT, TWIST = Action("slide", "left"), Action("twist", "left", 3)


def played(*actions, origin="fresh"):
    session = Session(KeptGame(Timeline(starting_state(1, tiles=board([128, 128]))), origin))
    for action in actions:
        session.play(action)
    return session


def split(session, *others):
    card = session.game.card
    fewest = fewest_in_other_games(card, card.category, [card, *(s.game.card for s in others)])
    return split_at(256, card, session.state, fewest)


def test_a_game_is_measured_against_the_others_and_never_against_itself():
    quick, slow = played(LEFT), played(TWIST, TWIST, LEFT)
    assert (split(quick), split(quick).lead) == (Split(256, True, 1, None), None)
    assert (split(quick, slow).lead, split(slow, quick).lead) == (2, -2)
    assert split(played(LEFT, origin="set-up"), slow).best is None


def test_a_milestone_that_is_undone_or_made_with_help_has_no_lead():
    best, undone, helped = played(TWIST, LEFT), played(LEFT), played(TWIST)
    undone.undo()
    helped.undo()
    helped.play(LEFT)
    assert split(undone, best) == Split(256, False, None, 2)
    assert split(helped, best) == Split(256, True, None, 2)


def test_the_milestones_on_show_keep_the_next_one_in_view():
    game = played().game
    for highest, tiles in ((2, [256, 512, 1024]), (4096, [2048, 4096, 8192])):
        state = game.state._replace(tiles=tuple(board([highest])))
        assert [each.tile for each in splits_around(game.card, state, {}, 3)] == tiles
