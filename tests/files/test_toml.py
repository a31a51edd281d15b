import tomllib

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from cubegame.files.text import Unreadable, read_text
from cubegame.files.toml import parse_toml


def read(folder, text):
    (folder / "file.toml").write_bytes(text.encode())
    return parse_toml(read_text(folder / "file.toml", max_mib=1)).table


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a = True", True),
        ("a = NO # comment", False),
        ("a = { b = On }", {"b": True}),
        ("a = 007", 7),
        ("a = “dark”", "dark"),
        ("a = \u2018dark\u2019", "dark"),
        ("a\u00a0=\u00a0Yes\u200b", True),
        ("```toml\na = 1\n```", 1),
        ("# old Mac\ra = 1\r\x1a", 1),
    ],
)
def test_common_slips_are_mended(tmp_path, text, value):
    assert read(tmp_path, text) == {"a": value}


@pytest.mark.parametrize(
    "text",
    [
        'a = "b = True “x”\u00a0"',
        'a = """\nb = yes\n\\""" c = 007 """"',
        "a = '''\nb = yes\\'''\nyes = 1.05",
        'a = "\\\\"\nb = "\\" = no"',
        "# it's " + "[" * 99 + '\na = "' + "[." * 99 + '"',
        "".join(f"key{n} = 1.5\n" for n in range(99)),
    ],
)
def test_valid_toml_is_left_alone(tmp_path, text):
    assert read(tmp_path, text) == tomllib.loads(text)


TRICKY_TEXT = st.lists(st.sampled_from([*"\"'\\#=[\n“”\u00a0 ", "True", "007"])).map("".join)


@given(table=st.dictionaries(TRICKY_TEXT, TRICKY_TEXT | st.lists(TRICKY_TEXT), max_size=4))
def test_mending_never_touches_a_string(tmp_path_factory, table):
    assert read(tmp_path_factory.getbasetemp(), tomlkit.dumps(table)) == table


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("b = dark", "needs quotes"),
        ('b = "dark\nc = 1', "closing quote"),
        ("b = [1, 2", "closing ]"),
        ("a = 2", "given twice"),
        ("b: 2", "expected key = value"),
        ("b = " + "[" * 50_000, "nested more than 16"),
        ("b = " + "{c = " * 50_000, "nested more than 16"),
        ("b" + ".b" * 50_000 + " = 1", "nested more than 16"),
        ("b = [" + "0," * 60_000 + "]", "more than 100,000"),
        ("b = " + "9" * 5000, "more than 200 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, cause):
    with pytest.raises(Unreadable, match=cause) as caught:
        read(tmp_path, f"a = 1\n{text}\n")
    assert caught.value.line == 2
