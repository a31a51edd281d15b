import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubegame.game.formats.game_file import (
    FileInTheWay,
    GameFileError,
    game_file_text,
    read_game_file,
    write_game_file,
)
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.rules.new_tiles import MAX_SEED
from cubegame.rules.state import starting_state
from tests.boards import act, acts, board, random_timeline
from tests.saved_files import GAME_SAMPLE, POCKET_SAMPLE, WAYS_TO_SAVE, damaged, meaning

EMPTY_ROWS = "[0, 0, 0], [0, 0, 0]"


def read(folder, content):
    path = folder / "game.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_game_file(path)


def test_the_version_1_sample():
    file = read_game_file(GAME_SAMPLE)
    tiles = board([64, 32, 16, 4, 8, 16], {4: 8, 17: 1024, 33: 4, 38: 128, 46: 2})
    assert file.timeline.start == starting_state(1234567, False, tiles)
    state = file.timeline.state
    assert (state.score, state.moves, state.edge_merges, state.tiles[26]) == (228, 4, True, 1024)
    assert (file.title, file.goal, file.par, file.solution) == ("Café corner", 256, 1, acts("left"))
    assert file.set_up


def test_the_version_2_sample():
    file = read_game_file(POCKET_SAMPLE)
    placed = {3: 8, 7: 1024, 8: 32, 9: 32, 10: 64, 14: 4, 17: 128, 21: 2}
    tiles = [placed.get(square, 0) for square in range(24)]
    assert file.timeline.start == starting_state(7654321, False, tiles, board=BOARDS["cube2"])
    state = file.timeline.state
    assert (state.score, state.moves, state.edge_merges, state.tiles[8]) == (192, 3, True, 128)
    assert (file.title, file.goal, file.par, file.solution) == ("Café pocket", 256, 1, acts("left"))


def test_every_key_is_optional(tmp_path):
    file = read(tmp_path, "version = 1")
    assert file.timeline.state == starting_state(0)
    assert not file.set_up


def test_a_puzzle_deals_no_tiles(tmp_path):
    file = read(tmp_path, f'new_tiles = false\nfront = [[2, 2, 0], {EMPTY_ROWS}]\nactions = "left"')
    assert list(file.timeline.state.tiles) == board([4])


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, way):
    data = WAYS_TO_SAVE[way](GAME_SAMPLE.read_text(encoding="utf-8"))
    assert meaning(read(tmp_path, data)) == meaning(read_game_file(GAME_SAMPLE))


@pytest.mark.parametrize(
    "actions",
    ['"turn-up,row1-left"', '"turn_up; Row1_Left,"', '["turn-up", "row1–left"]'],
)
def test_ways_to_list_actions(tmp_path, actions):
    assert read(tmp_path, f"actions = {actions}").timeline.actions == [*acts("turn-up row1-left")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"top = [[0, 3, 0], {EMPTY_ROWS}]", "top, row 1, column 2 must be 0 or a power .* not 3"),
        (f"top = [[0, 0, {2**49}], {EMPTY_ROWS}]", r"column 3 .* to 2\^48"),
        (f"top = [[true, 0, 0], {EMPTY_ROWS}]", "column 1 .* not true"),
        (f'top = [["1.024", 0, 0], {EMPTY_ROWS}]', 'not "1.024"'),
        (f"back = [{EMPTY_ROWS}, [2, 2]]", "back, row 3 must have 3 tiles, not 2"),
        (f"back = [{EMPTY_ROWS}]", "back must be 3 rows"),
        ("back = [2, 4, 8]", "back must be 3 rows"),
        ('actions = "turn-up lefy"', 'Number 2 in actions, "lefy", is an unknown .* mean "left"'),
        (f'actions = "up"\nfront = [[2, 0, 0], {EMPTY_ROWS}]', '1 in actions, "up", is refused'),
        (
            f'solution = "up"\nfront = [[2, 0, 0], {EMPTY_ROWS}]',
            "in solution, .* Nothing moves that way",
        ),
        ("actions = 3", "actions must be names"),
        ("edge_merge = true", 'unknown key "edge_merge". .*mean "edge_merges"'),
        ("[game]\nseed = 1", 'unknown key "game". .* seed'),
        ("Title = 2", "title is given twice"),
        ("seed = -1", "seed must be a whole number from 0"),
        ("seed = 1e18", "seed must be a whole number"),
        ('edge_merges = "maybe"', 'must be true or false, not "maybe"'),
        ("goal = 100", "goal must be a power of two"),
        ("par = 0", "par must be a whole number from 1"),
        ("version = 3\nlasers = 1", "from a newer Cube 2048"),
        ("seed =", "not valid TOML"),
    ],
)
def test_a_broken_file_is_told_with_its_place_and_cause(tmp_path, text, message):
    with pytest.raises(GameFileError, match=rf"game\.toml, line 2: .*{message}"):
        read(tmp_path, f"title = 1\n{text}")


def test_a_missing_file_a_folder_and_a_huge_file(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(32 * 2**20 + 1)
    for name, cause in {"missing": "no such file", "": "a folder", "huge": "32 MiB"}.items():
        with pytest.raises(GameFileError, match=cause):
            read_game_file(tmp_path / name)


def test_a_title_is_only_text(tmp_path):
    assert read(tmp_path, r'title = "a\u001b[2J\u0001b\n\u202ec"').title == "a [2J b c"
    assert read(tmp_path, f'title = "{"x" * 999}"').title == "x" * 77 + "..."


@settings(max_examples=400)
@given(data=damaged(GAME_SAMPLE) | st.binary())
def test_any_bytes_give_a_game_or_one_plain_line(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp()
    try:
        timeline = read(folder, data).timeline
    except GameFileError as error:
        assert len(str(error).splitlines()) == 1
        assert "\x1b" not in str(error)
    else:
        assert read(folder, game_file_text(timeline)).timeline.state == timeline.state


@given(seed=st.integers(0, MAX_SEED), length=st.integers(0, 300), undos=st.integers(0, 3))
def test_an_export_reads_back_to_the_same_position(tmp_path_factory, seed, length, undos):
    timeline = random_timeline(seed, length)
    timeline.play(act("edge-merges-off"))
    for _ in range(undos):
        timeline.undo()
    timeline.play(act("turn-up"))
    file = read(tmp_path_factory.getbasetemp(), game_file_text(timeline))
    assert (file.timeline.state, file.timeline.actions) == (timeline.state, timeline.actions)
    assert not file.set_up


@pytest.mark.parametrize("tiles", [board(), board(squares={53: 2**48}), starting_state(5).tiles])
def test_a_set_up_board_stays_one(tmp_path, tiles):
    timeline = Timeline(starting_state(5, False, tiles, new_tiles=False))
    file = read(tmp_path, game_file_text(timeline))
    assert file.timeline.state == timeline.state
    assert file.set_up


def test_an_export_replaces_an_empty_file_and_its_own_earlier_self(tmp_path):
    path = tmp_path / "game.toml"
    path.touch()
    for length in (0, 25, 25, 60):
        timeline = random_timeline(1, length)
        write_game_file(path, timeline)
        assert read_game_file(path).timeline.state == timeline.state


@pytest.mark.parametrize(
    "content",
    [
        "My thesis",
        "\0\0\0",
        game_file_text(random_timeline(2, 30)),
        game_file_text(random_timeline(1, 90)),
        game_file_text(random_timeline(1, 30)) + "# my notes\n",
    ],
    ids=["text", "binary", "another game", "a longer game", "annotated"],
)
def test_an_export_replaces_nothing_else_unless_told_to(tmp_path, content):
    path, timeline = tmp_path / "game.toml", random_timeline(1, 30)
    path.write_text(content)
    with pytest.raises(FileInTheWay):
        write_game_file(path, timeline)
    assert path.read_text() == content
    write_game_file(path, timeline, replace=True)
    assert read_game_file(path).timeline.state == timeline.state
    assert list(tmp_path.iterdir()) == [path]
