"""What Open makes of any text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubegame.game.formats.game_file import GameFileError, game_file_text, read_game_file
from cubegame.modes.opening import games_from
from tests.saved_files import CODE_SAMPLE, GAME_SAMPLE, meaning

CODE = CODE_SAMPLE.read_text().strip()
SAMPLE = read_game_file(GAME_SAMPLE)
LONGEST_MESSAGE = 400


def refusal(text):
    with pytest.raises(GameFileError) as caught:
        games_from(text)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < LONGEST_MESSAGE
    return message


@pytest.mark.parametrize(
    "form", ["“{path}”", "\u2018{path}\u2019", "«{path}»", "`{path}`", "> {path}", "<{uri}>"]
)
def test_a_path_opens_in_any_quotes(tmp_path, form):
    path = tmp_path / "my game.toml"
    path.write_bytes(GAME_SAMPLE.read_bytes())
    (game,) = games_from(form.format(path=path, uri=path.as_uri()))
    assert meaning(game) == meaning(SAMPLE)


@pytest.mark.parametrize("mark", ["> ", ">", "> > ", "  >> "])
@pytest.mark.parametrize("reply", ["{}", "On Monday you wrote:\r\n{}\r\n\r\nToo hard =("])
def test_a_quoted_game_file_opens(mark, reply):
    for text in GAME_SAMPLE.read_text(encoding="utf-8"), game_file_text(SAMPLE):
        quote = "\r\n".join(mark + line for line in text.splitlines())
        (game,) = games_from(reply.format(quote))
        assert meaning(game) == meaning(SAMPLE)


def test_one_mark_may_quote_all_the_rest():
    assert meaning(*games_from(f">>> {game_file_text(SAMPLE)}")) == meaning(SAMPLE)


def test_a_fault_in_a_quoted_file_is_told_by_its_line():
    assert refusal("You wrote:\n> seed = 1\n> par = 0").startswith("Line 3: par must be")


def test_a_quote_mark_inside_a_game_file_is_its_own():
    assert games_from('title = """\n> a = b\n"""')[0].title == "> a = b"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file://[your folder]/game.toml", "not the address of a file"),
        ("file://game.toml [attached]", "not the address of a file"),
        ("file://host\uff1a/game.toml", "not the address of a file"),
        ("file:///a%00b", "no such file"),
        ("~\0/game.toml", "no such file"),
        ("~\ud800/game.toml", "no such file"),
        ("~\0", "not a board, a code or a game file"),
        ("https://example.org/game.toml?raw=1", "web address"),
        (f"beat this =) go {CODE[9:]}", "cut short"),
    ],
    ids=ascii,
)
def test_what_names_no_game_gets_a_message(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("length", [300, 4000, 60_000])
@pytest.mark.parametrize(
    "form",
    ["{}.toml", "a/{}", "file:///{}", '{{"a":1.5,"b":"{}"}}', "'{}' = 1", "seed = '{}'", "{}=1"],
)
@pytest.mark.parametrize("filling", ["x", "\0", "\u0301\u0316"], ids=ascii)
def test_a_huge_word_gets_a_short_message(form, filling, length):
    assert refusal(form.format(filling * length))


def made_of(*parts):
    any_character = st.characters() | st.sampled_from("\0\ud800\udc80\r\n\x1a\ufeff\u202e")
    return st.lists(st.sampled_from(parts) | any_character, max_size=10).map("".join)


# Under a folder that does not exist, so that no example reads a real file or device.
PATH_PARTS = ("/", "\\", "~", ".toml", "C:", " ", '"', "“", "%00", "%ff", "x" * 300, "game")
PATHS = st.tuples(
    st.sampled_from(["no-such/", "/no-such/", "~no-such", "“no-such", "file:///no-such/"]),
    made_of(*PATH_PARTS),
).map("".join)
ADDRESSES = st.tuples(
    st.sampled_from(["file://", "FILE://", "https://"]),
    made_of("[", "]", "::1", "@", ":", "\uff1a", "\u2100", "?", "#", "%", "|", " ", "host"),
    st.sampled_from(["", "/no-such/game.toml"]),
).map("".join)
CODES = made_of(
    CODE, CODE[:20], CODE[20:], "C2048v", "C2048v1", "zzzz", "0000", " ", "#", "> ", "="
)
GAME_FILES = made_of(
    *("seed", "title", "front", "actions", "par", " = ", "\n", "\n> ", "1", "-", ".000", "up"),
    *('"', '"""', "“", "[", "]", "{", "}", "#", "\\u", "2027-13-01", "1e999", "²", "٣", CODE),
)


@settings(max_examples=600)
@given(text=st.text() | PATHS | ADDRESSES | CODES | GAME_FILES)
def test_any_text_gives_games_or_one_short_line(text):
    try:
        assert games_from(text)
    except GameFileError as error:
        assert len(str(error).splitlines()) == 1
        assert len(str(error).encode()) < 4 * LONGEST_MESSAGE  # and it can be encoded
        assert not set(str(error)) & set("\0\x1b\u202e")
