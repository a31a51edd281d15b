import random
import textwrap
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubegame.files.codes import MARK, as_code, find_codes, from_code
from cubegame.files.packing import packed_digits, packed_number
from cubegame.files.values import as_text
from cubegame.game.formats import share_code
from cubegame.game.formats.game_file import (
    GameFile,
    GameFileError,
    game_file_text,
    games_in_text,
    read_game_file,
    read_game_text,
)
from cubegame.game.formats.share_code import code_for
from cubegame.game.timeline import Timeline
from cubegame.jobs import Cancelled, progress_listener
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply
from tests.boards import random_timeline
from tests.saved_files import CODE_SAMPLE, GAME_SAMPLE, POCKET_SAMPLE, meaning

CODE = CODE_SAMPLE.read_text().strip()
SAMPLE = meaning(read_game_file(GAME_SAMPLE))
NEW_CUBE_GAME = bytes([24]) + bytes(8)


@contextmanager
def listening(listener):
    token = progress_listener.set(listener)
    try:
        yield
    finally:
        progress_listener.reset(token)


def legal(state, actions):
    for action in actions:
        try:
            state = apply(state, action).after
        except MoveRefused:
            continue
        yield action


@st.composite
def game_files(draw):
    board = draw(st.sampled_from(list(BOARDS.values())))
    size = len(board.squares)
    values = st.sampled_from([0, 0, 0, 2, 4, 64, 2**48])
    tiles = draw(st.none() | st.lists(values, min_size=size, max_size=size))
    seed, lines = draw(st.integers(0, MAX_SEED)), st.lists(st.sampled_from(board.actions))
    timeline = Timeline(
        starting_state(seed, draw(st.booleans()), tiles, draw(st.booleans()), board)
    )
    for action in legal(timeline.state, draw(lines)):
        timeline.play(action)
    return GameFile(
        timeline,
        tiles is not None,
        as_text(draw(st.text() | st.sampled_from([CODE, 'a "b" \\ “c” # d = \\'])), 80),
        draw(st.sampled_from([None, 2, 2048, 2**48])),
        draw(st.sampled_from([None, 1, 128, 1_000_000])),
        tuple(legal(timeline.state, draw(lines))),
    )


@settings(max_examples=30)
@given(game_files())
def test_any_game_survives_as_a_code_and_as_text(file):
    code = code_for(file)
    assert code.isascii()
    assert code.isalnum()
    assert meaning(read_game_text(code)) == meaning(file)
    assert meaning(read_game_text(game_file_text(file))) == meaning(file)


def test_the_version_1_sample():
    assert meaning(read_game_file(CODE_SAMPLE)) == SAMPLE
    assert code_for(read_game_file(GAME_SAMPLE)) == CODE


@pytest.mark.parametrize("turns", [[2], [0, 1, 2]])
def test_a_thousand_moves_fit_in_1500_characters(turns):
    rng = random.Random(1)
    tiles = [2**48, *[0] * 53]
    timeline = Timeline(starting_state(MAX_SEED, tiles=tiles, new_tiles=False))
    for _ in range(1000):
        for turn in rng.choices(CUBE.turns, k=rng.choice(turns)):
            timeline.play(turn)
        timeline.play(next(legal(timeline.state, rng.sample(CUBE.moves, 16))))
    code = code_for(GameFile(timeline, True))
    assert len(code) <= 1500
    assert read_game_text(code).timeline.actions == timeline.actions


@pytest.mark.parametrize(
    "message",
    [
        f"  {CODE}\r\n",
        f'Try this: "{CODE}", par = 1!',
        f"“{CODE}”。",
        f"code={CODE}",
        f"# Cube 2048\n```\n{CODE}\n```",
        f"[12:04] Sam: **{CODE}** took me 3 goes",
        f"_{CODE}_",
        f"これ{CODE}です",
        "see\n" + "\n".join(textwrap.wrap(CODE, 3)) + "\nand tell me",
        "> " + "\r\n> ".join(textwrap.wrap(CODE, 40)),
        "\u200b".join(textwrap.wrap(CODE, 20)),
        "-\n".join(textwrap.wrap(CODE, 20)),
        f"c{CODE[1:]}",
        f"{CODE[:30]} sorry, I meant {CODE}",
        f"beat this =) #cube2048 {CODE}",
        f"par = 3\n#daily {CODE}",
        f"goal = 64\npar = 3 # {CODE}",
        f"> par = 3\n> #daily {CODE}",
        f"seed = 5, beat that #cube2048 {CODE}",
        f"my title = champion {CODE}",
        f"> seed = 5\nno, this: {CODE}",
        f"> {CODE}\nI did {CODE} too",
        f"https://example.org/?a=b#{CODE}",
    ],
    ids=lambda message: ascii(message.replace(CODE, "CODE")[:30]),
)
def test_what_a_chat_does_to_a_code_does_no_harm(message, tmp_path):
    assert meaning(read_game_text(message)) == SAMPLE
    (tmp_path / "chat.txt").write_text(message, encoding="utf-16")
    assert meaning(read_game_file(tmp_path / "chat.txt")) == SAMPLE


def test_a_game_file_that_quotes_a_code_is_still_itself():
    text = f"# Not {CODE}\n{POCKET_SAMPLE.read_text(encoding='utf-8')}"
    file = read_game_text(text)
    assert meaning(file) | {"warnings": ()} == meaning(read_game_file(POCKET_SAMPLE))
    assert "A comment holds a code" in file.warnings[0]
    with pytest.raises(GameFileError, match=r"^Line 2: seed must be"):
        read_game_text(f"# Not {CODE}\r\nseed = -1")


def test_each_code_of_a_message_is_read_and_who_wants_one_is_told():
    pocket = read_game_file(POCKET_SAMPLE)
    message = f"easy: {CODE}\nhard: {code_for(pocket)}"
    assert [meaning(game) for game in games_in_text(message)] == [SAMPLE, meaning(pocket)]
    warning = "This text has 2 codes. The first is used."
    assert meaning(read_game_text(message)) == SAMPLE | {"warnings": (warning,)}


def test_a_code_that_does_not_open_is_told_of_beside_one_that_does():
    cut = code_for(read_game_file(POCKET_SAMPLE))[:-9]
    for other, cause in (cut, "cut short"), (as_code(3, b"new"), "newer"):
        (game,) = games_in_text(f"{other}, or {CODE}")
        assert game.title == "Café corner"
        assert cause in game.warnings[0]


def test_too_many_codes_are_refused():
    codes = [as_code(1, bytes([24]) + seed.to_bytes(8) + bytes(1)) for seed in range(21)]
    assert len(games_in_text(" ".join(codes[:20]))) == 20
    with pytest.raises(GameFileError, match="more than 20 codes"):
        games_in_text(" ".join(codes))


def test_every_cut_and_every_change_is_refused_as_such():
    wrong = [CODE[:n] for n in range(len(MARK) + 1, len(CODE))]
    wrong += [f"{cut} and some more words {'x' * 99}" for cut in wrong]
    wrong += [CODE[n:] for n in range(1, 30)] + [CODE.lower(), CODE + "0"]
    for n, old in enumerate(CODE):
        wrong += [CODE[:n] + new + CODE[n + 1 :] for new in ("", "2", "z", "?") if new != old]
    for text in wrong:
        with pytest.raises(GameFileError, match=r"^This code is cut short or altered"):
            read_game_text(text)


def test_a_newer_code_is_named_as_such():
    with pytest.raises(GameFileError, match=r"newer Cube 2048 \(code version 3\)"):
        read_game_text(as_code(3, b"anything"))


@pytest.mark.parametrize("text", ["", " \n", "See you at eight", "# Cube 2048"])
def test_other_text_is_no_game(text):
    with pytest.raises(GameFileError, match="not a board, a code or a game file"):
        read_game_text(text)


def test_a_code_that_claims_too_much_is_refused_before_it_is_unpacked():
    with pytest.raises(GameFileError, match="more than fits in a game file of 32 MiB"):
        read_game_text(as_code(1, NEW_CUBE_GAME + packed_number(3 * 10**12)))


def test_a_code_that_unpacks_past_the_limit_is_refused_before_it_is_played(monkeypatch):
    monkeypatch.setattr(share_code, "_MAX_TEXT", 10_000)
    told = []
    turns = packed_number(3 * 1001) + packed_digits([16] * 1001, 22)
    code = as_code(1, NEW_CUBE_GAME + turns)
    with pytest.raises(GameFileError, match="more than fits"), listening(told.append):
        read_game_text(code)
    assert max(told) <= 0.05


@given(st.integers(0, 80), st.integers(0, 3), st.binary(max_size=3))
def test_any_bytes_under_a_right_checksum_give_a_game_or_one_plain_line(start, length, scrap):
    data = bytearray(from_code(*find_codes(CODE).whole)[1])
    data[start : start + length] = scrap
    try:
        file = read_game_text(as_code(1, bytes(data)))
    except GameFileError as error:
        assert str(error).isprintable()
    else:
        assert meaning(read_game_text(game_file_text(file))) == meaning(file)


@pytest.mark.parametrize("write", [code_for, game_file_text])
def test_writing_and_reading_tell_their_progress_and_can_be_cancelled(write):
    file = GameFile(random_timeline(1, 9000), False)

    def cancel(share):
        if share and share > 0.3:
            raise Cancelled

    for work, source in (write, file), (read_game_text, write(file)):
        told = []
        with listening(told.append):
            work(source)
        shares = [round(share, 9) for share in told if share is not None]
        assert shares == sorted(shares)
        assert shares[0] == 0
        assert 0.7 < shares[-1] <= 1
        with pytest.raises(Cancelled), listening(cancel):
            work(source)
