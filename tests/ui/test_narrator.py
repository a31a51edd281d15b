"""What a screen reader is given and told, and what it can do, without a window."""

import pytest

from cubegame.desktop.reader_tree import ReaderTree
from cubegame.game.formats.game_file import GameFile
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.ui.narrator import PAUSE_SECONDS, Narrator, Request
from cubegame.ui.toolkit.layout import Drawing, Group
from cubegame.ui.toolkit.shapes import Box, TextLine
from tests.boards import board, position
from tests.player import TO_EDITOR, set_up
from tests.ui.tour import tour
from tests.waiting import wait_until


class Listener:
    def __init__(self, player):
        self.player, self.narrator = player, Narrator(player.shell)
        self._number = 0
        self.first_words = self.after("")

    def heard(self):
        """What has been announced since the last call, or None."""
        speech = self.narrator.scene().speech
        new, self._number = speech.number != self._number, speech.number
        return speech.words if new else None

    def after(self, keys, pause=1.0):
        self.player.press(keys, pause=0)
        self.player.wait(pause)
        return self.heard()

    def nodes(self, role=None):
        return [node for node in self.narrator.scene().screen.walk() if role in (None, node.role)]

    def named(self, name, role=None):
        return next(node for node in self.nodes(role) if node.name == name)

    def focus(self):
        return next(node for node in self.nodes() if node.id == self.narrator.scene().focus)

    def ask(self, node, verb, value=""):
        self.narrator.obey(Request(self.narrator.scene().screen.id, node.id, verb, value))


@pytest.fixture
def listen(launch):
    return lambda **opening: Listener(launch(**opening))


def puzzle(tiles, goal=1024, **more):
    return GameFile(Timeline(position(tiles, new_tiles=False, **more)), True, goal=goal)


@pytest.fixture
def unread(monkeypatch):
    """The shapes of pictures and groups that keep their words from a reader, by their ids."""
    shapes = {}

    def watch(draw):
        def watched(node, canvas, rect):
            first = len(canvas.shapes)
            draw(node, canvas, rect)
            if node.words == "":
                shapes.update({id(shape): shape for shape in canvas.shapes[first:]})

        return watched

    for kind in Drawing, Group:
        monkeypatch.setattr(kind, "_draw", watch(kind._draw))
    return shapes


def test_every_screen_has_a_name_a_focus_and_all_the_words_that_it_shows(listen, unread):
    listener = listen(seed=1, size=(800, 600))
    player, tree, unsaid = listener.player, ReaderTree(""), []
    for stop in tour(player):
        scene, nodes, canvas = listener.narrator.scene(), listener.nodes(), player.shell.canvas()
        tree.update(scene, 1.0)
        ids = [node.id for node in nodes]
        assert scene.screen.name and listener.focus().can_focus, stop
        assert len(set(ids)) == len(ids), stop  # AccessKit ends the process otherwise
        assert {each.id for each in canvas.controls if each.focusable} <= set(ids), stop
        assert all(node.name for node in nodes if node.role != "row"), stop
        said = " ".join(f"{node.name} {node.value} {node.note}" for node in nodes).casefold()
        shapes = canvas.shapes
        if player.top.is_box:  # whose text comes after the veil
            is_veil = (isinstance(s, Box) and s.rect[2:] == player.size for s in shapes)
            shapes = shapes[max(n for n, veil in enumerate(is_veil) if veil) :]
        for shape in shapes:
            if isinstance(shape, TextLine) and id(shape) not in unread:
                words = filter(str.isalpha, shape.text.casefold().split())
                unsaid += [(stop, word) for word in words if word not in said]
    assert not unsaid


@pytest.mark.parametrize("name", BOARDS)
def test_the_front_is_the_one_table_with_plain_digits_row_by_row(listen, name):
    shape = BOARDS[name]
    tiles = [0] * len(shape.squares)
    tiles[shape.front[1]], tiles[shape.front[-1]] = 16384, 2
    listener = listen(opened=puzzle(tiles, goal=32768, board=shape))
    (table,) = listener.nodes("table")
    assert [len(row.children) for row in table.children] == [shape.size] * shape.size
    cells = listener.nodes("cell")
    assert [cell.name for cell in cells] == ["empty", "16384", *["empty"] * (len(cells) - 3), "2"]
    assert cells[1].note == f"row 1, column {2 if shape.flat else 5}"
    assert listener.focus() == table


def test_each_action_is_announced(listen):
    listener = listen(opened=puzzle(board([8, 8, 0, 0, 0, 4], {41: 4}), goal=32))
    assert "Goal: 32" in listener.first_words
    assert listener.after("left").startswith(
        "Merged 16 at row 1, column 4. Merged 8 over the edge, at row 2, column 4."
    )
    refusal = listener.after("left")
    assert refusal.startswith("Nothing moves that way.")
    assert listener.after("left") == refusal
    assert listener.after("control+z").startswith("Undone: Slide left.")
    assert listener.after("3") == "Twist row 3 left"
    assert listener.after("shift+right").startswith("Turn the cube right. Front face. Row 1")
    assert listener.after("") is None


def test_the_new_tile_and_the_end_are_announced(listen):
    listener = listen(opened=set_up(board([1024, 1024])))
    words, state = listener.after("left"), listener.player.state
    (new,) = (square for square, tile in enumerate(state.tiles) if tile in (2, 4))
    row, column = state.board.row_of(new) + 1, state.board.column_of(new) + 4
    assert f"New {state.tiles[new]} at row {row}, column {column}. You win!" in words


def test_fast_play_says_only_the_latest_move(listen):
    listener = listen(opened=puzzle(board([2])))
    listener.player.wait(1)
    assert listener.after("right", pause=0) == "Slide right"
    assert listener.narrator.scene().speech.interrupts
    assert [listener.after(key, pause=0.05) for key in ("down", "down", "left")] == [None] * 3
    assert listener.narrator.due_at < listener.player.shell.now + PAUSE_SECONDS
    assert listener.after("") == "Slide left"
    assert listener.after("") is None


def test_keys_read_out_rows_faces_partners_and_the_score(listen):
    listener = listen(opened=puzzle(board([8, 0, 2, 0, 0, 0, 0, 64], {49: 8})))
    rows = ["Row 1: 8, empty, 2.", "Row 2 is empty.", "Row 3: empty, 64, empty."]
    assert [listener.after("r") for _ in range(4)] == [*rows, rows[0]]
    assert listener.after("f") == " ".join(["Front face.", *rows])
    faces = [listener.after("g") for _ in range(5)]
    assert faces[:4] == [f"{name} face: no tiles." for name in ("Top", "Right", "Bottom", "Left")]
    assert "Back face. Row 1 is empty. Row 2: empty, 8, empty." in faces[4]
    eights = "2 tiles of 8: row 1, column 4; Back face, row 2, column 5."
    assert listener.after("t") == "The 64 at row 3, column 5 has no partner."
    assert listener.after("t") == eights
    listener.ask(listener.named("8", "cell"), "focus")
    assert listener.focus().note == "row 1, column 4"
    assert listener.after("t") == eights
    assert "Highest tile: 64. Goal: 1024." in listener.after("c")


def test_a_hint_says_where_its_outlined_tiles_lie(listen):
    listener = listen(opened=puzzle(board([8, 0, 8]), goal=16))
    listener.player.press("h")
    listener.player.wait_for(lambda: listener.player.top.hints.hint)
    assert "Marked: 8 at row 1, column 4. 8 at row 1, column 6." in listener.heard()
    assert listener.after("h").startswith("Slide ")


def test_notices_and_a_box_s_complaint_are_announced_once(listen):
    listener = listen(seed=1)
    listener.player.shell.messages.notices.append("The disk is full.")
    assert [listener.after(""), listener.after("")] == ["The disk is full.", None]
    listener.player.click("Home", "open")
    listener.heard()
    listener.ask(listener.focus(), "set", "2 4 8 / 3")
    assert listener.focus().value == "2 4 8 / 3"
    listener.player.press("enter")
    assert "3" in wait_until(lambda: listener.after(""))


def test_what_plays_by_itself_does_not_chatter(listen):
    listener = listen(seed=1)
    player = listener.player
    player.click("Home", "Learn", "Autoplay", "Watch")
    listener.after("")
    player.wait_for(lambda: player.top.timeline.state.moves >= 3)
    assert listener.heard() is None


def test_a_replay_s_steps_and_the_editor_s_cursor_are_announced(listen):
    listener = listen(opened=puzzle(board([2, 2]), goal=None))
    player = listener.player
    player.press("left")
    player.shell.go.replay(player.play.session.game)
    listener.after("home")
    assert listener.after("right") == "Merged 4 at row 1, column 4."
    assert listener.after("left") == "Undone: Slide left."
    player.shell.go.play()
    player.click(*TO_EDITOR)
    listener.after("right")
    assert listener.after("up") == "Marked: empty at Top face, row 3, column 4."
    assert listener.after("3") == "Tile to place: 8"
    assert "Marked: 8 at Top face, row 3, column 4." in listener.after("space")


def test_a_reader_works_every_kind_of_control(listen):
    listener = listen(seed=1)
    shell = listener.player.shell
    assert listener.named("Undo").role == "disabled"
    listener.ask(listener.named("Home"), "press")
    listener.ask(listener.named("Settings"), "press")
    listener.ask(listener.named("Mute"), "press")
    listener.ask(listener.named("Theme: High contrast"), "press")
    listener.ask(listener.named("Volume"), "set", 25.0)
    listener.ask(listener.named("Volume"), "more")
    listener.ask(listener.named("Volume"), "set", float("nan"))
    settings = shell.settings
    assert (settings.muted, settings.theme, settings.volume) == (True, "high-contrast", 35)
    assert listener.named("Mute").selected and listener.named("Volume").span == (35, 100)
    listener.ask(listener.named("Instant"), "focus")
    assert listener.focus().name == "Normal"
    listener.after("left")
    assert listener.focus().name == "Relaxed"


def test_a_control_comes_before_its_explanation_and_options_stand_side_by_side(listen):
    listener = listen(seed=1)

    def names():
        return [node.name for node in listener.narrator.scene().screen.children]

    listener.player.click("New game")
    assert names()[1:5] == ["Cube", "Pocket", "Classic", "Edge merges"]
    listener.player.click("Cancel", "Home", "Settings")
    assert names()[names().index("Clock") + 1] == "It shows how long you have played."
    assert len(set(names()[1:])) == len(names()[1:])


def test_a_second_press_does_not_reach_the_next_screen(listen):
    listener = listen(seed=1)
    listener.player.click("Home", "Learn", "How to play")
    back = Request(listener.narrator.scene().screen.id, "back", "press")
    for _ in range(2):
        listener.narrator.obey(back)
    assert listener.narrator.scene().screen.name == "Learn"


def test_text_that_no_system_can_carry_is_mended(listen):
    listener = listen(seed=1)
    listener.player.shell.messages.notices.append("caf\udce9\0.toml")
    listener.after("")
    update = ReaderTree("").update(listener.narrator.scene(), 1.0)
    assert [node.label for _, node in update.nodes].count("caf  .toml") == 2  # card and speech


def test_with_no_reader_a_frame_keeps_nothing_and_looks_the_same(launch):
    player = launch(seed=1)
    player.press("left r")
    plain = player.wait(5)
    assert not player.shell.canvas().reading and not player.shell.messages.announcement
    Narrator(player.shell)
    assert player.wait(0) == plain
