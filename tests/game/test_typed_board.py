"""Boards as people type and paste them."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from cubegame.game.formats.game_file import GameFileError, read_game_file, read_game_text
from cubegame.modes.opening import games_from
from cubegame.rules.board import BOARDS

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases" / "typed.jsonl").read_text().splitlines()
]
ROWS = [[2, 4, 0, 0], [0, 16, 8, 2], [32, 64, 128, 0], [1024, 512, 256, 4]]
# Blank rows and columns at the edges are what a reader loses most easily.
SPARSE = [[0, 0, 0, 0], [0, 2, 0, 0], [0, 16384, 4, 0], [0, 0, 0, 0]]
FIVE = [[0, 0, 0, 0, 0], [0, 2, 4, 8, 16], [0, 2, 0, 0, 0], [0, 0, 0, 4, 0], [0, 8, 0, 0, 2048]]
SIX = [[2 ** ((row * column) % 7) & ~1 for column in range(6)] for row in range(6)]
WEB = next(case["text"] for case in CASES if "keepPlaying" in case["text"])


def typed(rows, between=" ", empty="0", end="\n", row="{}", tile="{}"):
    squares = ([tile.format(value) if value else empty for value in each] for each in rows)
    return end.join(
        row.format(between.join(each), n, "-ABCDEF"[n]) for n, each in enumerate(squares, 1)
    )


def markdown(rows, head=None):
    lines = typed(rows, " | ", " ", row="| {} |").split("\n")
    lines[:0] = ["|" + "|".join(head[: len(rows)]) + "|"] if head else []
    return "\n".join([lines[0], "|:---:" * len(rows) + "|", *lines[1:]])


def boxed(rows, tall=False):
    size = len(rows)
    pad = "│      " * size + "│\n" if tall else ""
    rule = "├" + "┼".join(["──────"] * size) + "┤\n"
    return rule + typed(rows, "│", " " * 6, rule, pad + "│{}│\n" + pad, "{:^6}") + rule


FORMS = {
    **{f"between {s!r}": {"between": s} for s in (*",;|\t/-:\u00a0、", ", ", " | ", " - ", " * ")},
    **{
        f"empty {m!r}": {"empty": m}
        for m in (*".-_*xX?·□—", "--", "[ ]", "⬜\ufe0f", "None", "n/a")
    },
    **{f"blank {s!r}": {"between": s, "empty": ""} for s in ",;\t"},
    **{f"end {e!r}": {"end": e} for e in (" / ", "/", " | ", "; ", ", ", "\n\n", "\r", "\\n", " ")},
    **{f"row {r!r}": {"row": r} for r in ("> {}", "[{}]", "`{}`", "Row {1}: {0}", "{1}. {0}")},
    **{f"row {r!r}": {"row": r} for r in ("{1}) {0}", "{1} {0}", "{2}: {0}", "| {} |")},
    **{f"tile {t!r}": {"tile": t} for t in ("{:,}", "{:.1f}", "**{}**", "{:04}", "{:_}")},
    "dots": {"between": "."},
    "middle dots": {"between": "·"},
    "commas in rows": {"between": ",", "end": " "},
    "commas in all": {"between": ",", "tile": "{:,}"},
    "last commas": {"between": ", ", "end": ",\n"},
    "quoted": {"between": ",", "tile": '"{:,}"', "empty": '""'},
    "bracketed": {"between": "", "tile": "[{}]", "empty": "[ ]"},
}
WRITERS = {
    "list": str,
    "tuples": lambda rows: str(tuple(map(tuple, rows))),
    "indented": lambda rows: json.dumps({"score": 2, "grid": rows, "moves": 0}, indent=2),
    "numpy": lambda rows: str(np.array(rows)),
    "numpy's floats": lambda rows: str(np.array(rows, float)),
    "numpy's repr": lambda rows: repr(np.array(rows, np.int32)),
    "numpy, wrapped": lambda rows: str(np.array(rows).ravel()),
    "python": lambda rows: f"board = {rows}",
    "python's numpy": lambda rows: f"board = np.array({rows})",
    "c": lambda rows: "int b[4][4] = {\n" + typed(rows, ", ", end=",\n", row="{{{}}}") + "\n};",
    "matlab": lambda rows: f"A = [{typed(rows, end='; ')}]",
    "markdown": markdown,
    "markdown, blank head": lambda rows: markdown(rows, "      "),
    "markdown, lettered": lambda rows: markdown(rows, "ABCDEF"),
    "markdown, numbered": lambda rows: markdown(rows, "123456"),
    "box": boxed,
    "tall box": lambda rows: boxed(rows, tall=True),
    "chat": lambda rows: f"[10:42] Ana: 2048 help =(\n```\n{typed(rows)}\n```\nleft or up? :)",
    "chat in line": lambda rows: f"my 2048 is stuck at {typed(rows, end=' / ')} what now?",
    "titles": lambda rows: f"2048\n27/12/2026\nScore: 16\n=====\n{typed(rows)}\n14000",
    "heading": lambda rows: f"# 2048\n4 x 4\n{typed(rows)}, any ideas?",
    "bullets": lambda rows: typed(rows, row="* {}") + "...",
    "dashed list": lambda rows: typed(rows, row="- {}"),
    "exponents": lambda rows: typed(rows, ",", "0E+00", tile="{:.4E}"),
    "margins": lambda rows: "Mine,,\n" + "," * len(rows) + "\n" + typed(rows, ",", row=",{}"),
}


def tiles_of(text):
    (game,) = games_from(text)
    assert game.set_up and not game.warnings
    return list(game.timeline.state.tiles)


def refusal(text):
    with pytest.raises(GameFileError) as caught:
        games_from(text)
    return str(caught.value)


def flat(rows):
    return np.ravel(rows).tolist()


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["board"] and "or_refused" not in case]
)
def test_the_cases_as_texts_and_as_files(case, tmp_path):
    (path := tmp_path / "board.txt").write_bytes(case["text"].encode("utf-16"))
    for game in read_game_text(case["text"]), read_game_file(path):
        state = game.timeline.state
        assert (state.board.name, list(state.tiles)) == (case["board"], case["tiles"])


def test_the_wrong_cases_are_refused_by_their_place():
    places = ["row 2 has 3 squares", '"126", in row 3, column 3', "15 squares fit no board"]
    places += ["Row 2 has words", "Row 2 has words", "Square 5 is", "Row 1 has words"]
    places += ['What follows "pieces"', "15 squares fit no board"]
    wrong = [case for case in CASES if not case["board"] or "or_refused" in case]
    for case, place in zip(wrong, places, strict=True):
        assert place in refusal(case["text"])


@pytest.mark.parametrize("form", [*FORMS, *WRITERS])
def test_a_board_reads_the_same_in_any_form(form):
    for rows in ROWS, SPARSE, FIVE, SIX:
        text = WRITERS[form](rows) if form in WRITERS else typed(rows, **FORMS[form])
        assert tiles_of(text) == flat(rows), text


def test_dashes_that_may_be_empty_squares_are_no_bullets():
    assert "4 rows of 5 fit no board" in refusal(typed(ROWS, empty="-", row="- {}"))


@pytest.mark.parametrize("form", [*FORMS])
def test_a_short_row_is_refused_in_any_form(form):
    assert refusal(typed([ROWS[0], ROWS[1][:3], *ROWS[2:]], **FORMS[form]))


@pytest.mark.parametrize(
    "tile", ["16 384", "16.384", "16'384", "16\u202f384", "16K", "2^14", "2¹⁴", "\uff11\uff16k"]
)
def test_a_tile_in_any_spelling(tile):
    assert tiles_of(typed(SPARSE).replace("16384", tile)) == flat(SPARSE)


@pytest.mark.parametrize("tile", ["1.024e+03", "1.024E+03"])
def test_the_point_in_scientific_notation_is_no_thousands_mark(tile):
    assert tiles_of(f"2,4,0,0\n0,0,0,0\n0,0,0,0\n{tile},512,0,4")[12:] == [1024, 512, 0, 4]


@pytest.mark.parametrize("text", [repr(WEB), json.dumps({"gameState": WEB}), f"Mine: {WEB} help"])
def test_the_web_games_state_as_a_browser_gives_it(text):
    assert tiles_of(text) == flat(ROWS)


@pytest.mark.parametrize("name", ["cube3", "cube2"])
def test_a_cube_by_its_faces(name):
    board = BOARDS[name]
    tiles = [2 ** (square % 13) & ~1 for square in board.squares]
    faces = np.reshape(tiles, (6, board.size, board.size))
    named = dict(sorted(zip(board.face_squares, faces.tolist(), strict=True)))
    for text in (
        str(tiles),
        str(faces),
        str(faces.tolist()),
        str(faces.reshape(6, -1).tolist()),
        json.dumps(named),
        "\n".join(f"{face.title()} face\n{typed(rows)}" for face, rows in named.items()),
        "\n".join(f"{face}: {typed(rows, end=' / ')}" for face, rows in named.items()),
    ):
        assert tiles_of(text) == tiles, text


@pytest.mark.parametrize("between", ["\n", "\n->\n", "\nand then\n", "\n\nAfter move 2:\n"])
@pytest.mark.parametrize(
    "write", [str, lambda rows: f"{typed(rows)}\n", boxed, lambda rows: typed(rows, end=" / ")]
)
def test_two_boards_are_as_two_codes(write, between):
    text = write(ROWS) + between + write(SPARSE)
    found = [list(game.timeline.state.tiles) for game in games_from(text)]
    assert found == [flat(ROWS), flat(SPARSE)]
    assert read_game_text(text).warnings == ("This text has 2 boards. The first is used.",)
    (game,) = games_from(text.replace("128", "127"))
    assert '"127", in row 3' in game.warnings[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (typed(ROWS).replace("2 4", "two 4"), "row 1 has 3 squares"),
        (typed(ROWS).replace("1024", "1O24"), '"1O24", in row 4, column 1'),
        (typed(ROWS).replace("16", "-16"), '"-16", in row 2, column 2'),
        (typed(ROWS).replace("16", "2.5"), '"2.5", in row 2, column 2'),
        (typed(ROWS).replace("16", str(2**49)), "in row 2, column 2"),
        (typed(FIVE, end=" ").replace(" 4 0 0 8", " 4 oops 0 8"), '"oops", in square 20'),
        (typed([[1, 3, 5, 7]] * 4), '"1", in row 1, column 1'),
        (typed([[2, 4], *ROWS[1:]]), "row 1 has 2 squares, not 4"),
        (typed([[2, 4, 0, 0, 0], [2, 2, 2], *ROWS[2:]], end=" / "), "row 1 has 5 squares"),
        (f"By columns:\n{typed(ROWS)}", 'What follows "columns"'),
        (typed(ROWS, ",").replace("16", "#N/A"), "row 2"),
        (typed(ROWS[:3]), "3 rows of 4"),
        (markdown(ROWS).rpartition("\n")[0], "3 rows of 4"),
        (typed([*ROWS, *ROWS[:2]]), "6 rows of 4"),
        (typed(ROWS, end=" ").replace("128 0", "128 ?"), 'Square 12 is "?"'),
        (typed(ROWS, row="Row {1}: {0}").replace("Row 1", "Row 5"), "Row 2 has words"),
        (typed([row * 2 for row in ROWS[:2]]), "2 rows of 8"),
        (typed([flat(ROWS)[:15]], ",") + ",", "15 squares"),
        (typed([*SPARSE, [0] * 4], ",", ""), "5 rows of 4"),
        ("top: 2 0 0 0\nfront: 2 0 0 0\nleft: 4 0 0 0", "right face must have 2 rows of 2"),
        (WEB[:300], "cut short"),
        (WEB.replace('"value": 128', '"value": 127'), '"127", in row 3, column 3'),
        ("2 4 0 0\n" * 10**5, "too long for a board"),
        (f"fornt = {ROWS}", 'Did you mean "front"'),
        (f"front = {ROWS}", 'set board = "flat4"'),
        ("saves/2026/12/27/2.toml", "no such file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_wrong_is_named(text, place):
    assert place in refusal(text)


def test_no_damaged_board_crashes_the_reader():
    chance = random.Random(18)
    texts = [typed(ROWS, **form) for form in FORMS.values()] + [WEB] * 9
    texts += [write(rows) for write in WRITERS.values() for rows in (ROWS, SPARSE)]
    scraps = [
        *'\n\n\t ,;|/[]{}:.-0²٣①\0\ud800"',
        "top\n",
        "left back\n",
        "front:",
        "9" * 30,
        "1e99",
    ]
    opened = 0
    for _ in range(1500):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 4)):
            at = chance.randint(0, len(text))
            text = text[:at] + chance.choice(["", *scraps]) + text[at + chance.choice([0, 1, 40]) :]
        try:
            opened += read_game_text(text).set_up
        except GameFileError as error:
            assert str(error).isprintable() and len(str(error)) < 300, text
    assert opened > 50
