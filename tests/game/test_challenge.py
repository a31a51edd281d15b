import random
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubegame.files.codes import MARK, as_code, from_code
from cubegame.files.packing import packed_number
from cubegame.files.text import Unreadable
from cubegame.game.contests.challenge import (
    MAX_MOVES,
    Aid,
    ChallengeTooLong,
    ContestKind,
    challenge_from,
    contest_on,
    game_challenge,
    replayed,
    run_contest,
)
from cubegame.game.contests.scramble import scramble_of
from cubegame.game.contests.survival import Run
from cubegame.game.formats.game_file import GameFileError, read_game_text
from cubegame.game.formats.share_code import challenge_code, code_for
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused
from tests.boards import acts, board, position, random_timeline
from tests.challenges import CODES, DAILY, GAME, PUZZLE, SURVIVAL
from tests.runs import actions, idle


def test_the_sample_keeps_its_meaning():
    assert [
        (each.contest.id, each.result, each.aid) for each in (DAILY, SURVIVAL, PUZZLE, GAME)
    ] == [
        ("ba3b8d75a6e051bd66fec7f5", 22, Aid.NONE),
        ("d1b2e938a8ac589402c71a39", 2, Aid.SECOND_TRY),
        ("7e2c3e02d897ac4be8391140", 3, Aid.HELP),
        ("f77d7997d8ed41230d1a4dc0", 284, Aid.FROM_FILE),
    ]
    assert (DAILY.contest.day, PUZZLE.contest.title) == (date(2026, 3, 14), "Two at a time")
    for code in CODES:
        file = read_game_text(code)
        assert (file.timeline.actions, file.solution, code_for(file)) == ([], (), code)


@st.composite
def tasks(draw):
    kind, seed = (
        draw(st.sampled_from(ContestKind)),
        draw(st.integers(0, MAX_SEED) | st.just(20260314)),
    )
    if kind is ContestKind.SURVIVAL:
        return run_contest(seed)
    if kind is ContestKind.SCRAMBLE:
        return contest_on(kind, scramble_of(seed), 2048)
    shape = draw(st.sampled_from(list(BOARDS.values())))
    others = len(shape.squares) - 1
    values = st.lists(st.sampled_from([0, 0, 8, 8, 2**48]), min_size=others, max_size=others)
    tiles = draw(st.none() | values.map(lambda rest: [0, *rest]))
    start = starting_state(seed, draw(st.booleans()), tiles, draw(st.booleans()), shape)
    if tiles:
        start = start._replace(dealt=draw(st.integers(0, 500)))
    if kind is ContestKind.GAME:
        return contest_on(kind, start, draw(st.sampled_from([None, 16])))
    title, par = draw(st.sampled_from(["", "Würfel 立方"])), draw(st.sampled_from([None, 3]))
    return contest_on(kind, start, 16, title, par)


@given(tasks(), st.integers(0, 999), st.integers(0, 90), st.integers(0, 7).map(Aid))
def test_any_challenge_comes_back_with_the_result_that_was_played(contest, seed, length, aid):
    rng, made = random.Random(seed), []
    game = Run(contest.seed) if contest.kind is ContestKind.SURVIVAL else Timeline(contest.start)
    for action in rng.choices(
        [*contest.start.board.moves, *contest.start.board.turns * 4], k=length
    ):
        if contest.goal not in game.state.tiles:
            with suppress(MoveRefused):
                made.append(game.play(action).action)
    sent = challenge_from(contest, made, aid)
    assert read_game_text(f"Beat that: {challenge_code(sent)}!").challenge == sent
    if contest.goal:
        assert sent.result == (game.state.moves if contest.goal in game.state.tiles else None)
    else:
        assert sent.result == (game.cleared if isinstance(game, Run) else game.state.score)


@settings(max_examples=120)
@given(st.sampled_from(CODES), st.data())
def test_altered_bytes_under_a_good_checksum_are_refused_or_replayed(code, data):
    body = bytearray(from_code(code.removeprefix(MARK))[1])
    body[data.draw(st.integers(0, len(body) - 1))] = data.draw(st.integers(0, 255))
    with suppress(GameFileError):
        opened = read_game_text(as_code(2, bytes(body))).challenge
        assert opened == replayed(opened.contest, opened.actions, opened.aid)


@pytest.mark.parametrize("code", CODES)
def test_a_cut_code_is_refused(code):
    for length in range(len(MARK) + 1, len(code)):
        with pytest.raises(GameFileError, match="cut short"):
            read_game_text(code[:length])


@pytest.mark.parametrize(
    ("forged", "cause"),
    [
        (DAILY._replace(actions=DAILY.actions + acts("row1-left")), "after its end, at move 22"),
        (SURVIVAL._replace(actions=tuple(actions(idle(21)))), "after its end, at move 20"),
        (GAME._replace(actions=GAME.actions + acts("up")), "after its end, at move 53"),
        (PUZZLE._replace(actions=acts("left " * 9)), "The rules refuse move"),
        (PUZZLE._replace(actions=acts("edge-merges-off")), "switches edge merges"),
        (PUZZLE._replace(contest=PUZZLE.contest._replace(goal=16)), "on the board from the start"),
    ],
)
def test_an_impossible_challenge_is_refused_with_its_cause(forged, cause):
    with pytest.raises(GameFileError, match=f"cannot be true.*{cause}"):
        read_game_text(challenge_code(forged))


def test_a_result_cannot_be_claimed():
    shorter = DAILY._replace(actions=DAILY.actions[:10], result=5)
    assert read_game_text(challenge_code(shorter)).challenge.result is None


def test_a_challenge_past_the_limit_is_refused_before_it_is_played():
    with pytest.raises(GameFileError, match="at most 20,000 moves"):
        read_game_text(
            as_code(2, bytes([ContestKind.SURVIVAL.value, 7]) + packed_number(3 * 10**12))
        )
    with pytest.raises(ChallengeTooLong):
        replayed(GAME.contest, acts("up") * (MAX_MOVES + 1))


def test_looking_round_does_not_lengthen_the_code():
    looking = acts("turn-left turn-up turn-down turn-right")
    played = [each for action in DAILY.actions for each in (*looking, action)]
    assert challenge_from(DAILY.contest, [*played, *looking[:1]]).result == DAILY.result
    assert len(challenge_code(challenge_from(DAILY.contest, played))) == len(CODES[0])


def test_a_days_scramble_is_known_under_any_name():
    disguised = DAILY._replace(
        contest=DAILY.contest._replace(kind=ContestKind.PUZZLE, title="Mine")
    )
    assert read_game_text(challenge_code(disguised)).challenge == DAILY


def test_a_race_ends_at_its_goal_and_has_the_rule_of_its_moves():
    timeline = Timeline(position(board([1024, 1024])))
    for action in acts("edge-merges-off down left edge-merges-on row1-left"):
        timeline.play(action)
    race = game_challenge(timeline, 2048)
    assert (race.result, race.actions, race.contest.start.edge_merges) == (
        2,
        acts("down left"),
        False,
    )
    with pytest.raises(Unreadable, match="Edge merges were switched"):
        game_challenge(timeline, None)


def test_a_game_without_a_challenge_is_still_written_as_version_1():
    file = read_game_text("seed = 3")
    assert code_for(replace(file, timeline=random_timeline(3, 40))).startswith("C2048v1")


@pytest.mark.parametrize(
    ("contest", "own", "other", "lead"),
    [
        (DAILY.contest, 21, 22, 1),
        (DAILY.contest, None, 99, -1),
        (DAILY.contest, None, None, 0),
        (SURVIVAL.contest, 0, 2, -1),
        (GAME.contest, 300, 284, 1),
    ],
)
def test_who_leads(contest, own, other, lead):
    assert (contest.lead(own, other), contest.lead(other, own)) == (lead, -lead)
