"""Records the manual's pictures from the real game, on an X server of its own.

python -m docs.make_pictures
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageGrab

from cubegame import suggest
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.modes.launch import Launch
from cubegame.modes.lessons import tiles_from
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.state import starting_state
from cubegame.ui.toolkit.events import PointerDown, PointerLeft, PointerMove, PointerUp
from tests.boards import act
from tests.xserver import private_desktop

if TYPE_CHECKING:
    from cubegame.app import App

IMAGES = Path(__file__).parent / "images"
SIZE, HOME_SIZE = (960, 600), (1280, 800)
FRAME_MS = 30
FACES = {
    "top": ". 4 . / . . 16 / 2 . 8",
    "front": "512 256 64 / 4 . 32 / . 2 8",
    "right": ". 4 2 / 32 128 . / . . 64",
    "left": ". . 2 / . . 8 / 16 . .",
    "back": ". . . / 2 . . / . . 128",
    "bottom": ". . . / . 1024 . / . 4 .",
}
RULES = {
    "slide": ({"front": "2 . 2 / 4 4 4 / . 8 ."}, "left"),
    "edge-merge": ({"front": ". . . / 8 . 32 / . . .", "right": ". . . / 32 4 . / . . ."}, "right"),
    "twist": (
        {"front": "2 4 8 / . 64 . / . . .", "right": "16 32 64 / . . . / . . ."},
        "row1-left",
    ),
}


class Recorder:
    def __init__(self, app: "App", display: str) -> None:
        self._app, self._display = app, display
        self.play = app.shell.screens[0]

    def set_up(self, faces: dict[str, str]) -> None:
        start = starting_state(1, tiles=tiles_from(faces))
        self._app.shell.go.play_on(KeptGame(Timeline(start), "set-up"))
        self._app.shell.messages.hush()

    def play_as_the_coach(self, board: Board, moves: int) -> None:
        game = KeptGame(Timeline(starting_state(1, board=board)), "fresh")
        while game.state.moves < moves:
            for action in suggest(game.state.tiles, board=board.name):
                game.play(act(action))
        self._app.shell.go.play_on(game)

    def film(self, seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self._app.frame(self._app.shell.now + FRAME_MS / 1000)
            window = self._app.window.output.get_properties()
            (x, y), (width, height) = window.origin, window.size
            yield ImageGrab.grab((x, y, x + width, y + height), xdisplay=self._display)

    def drag(self, square: int, dx: float, dy: float) -> Iterator[Image.Image]:
        shell = self._app.shell
        x, y = self.play.view.camera.on_square(square)
        shell.handle(PointerMove(x, y))
        yield from self.film(0.3)
        shell.handle(PointerDown(x, y))
        for part in range(1, 15):
            shell.handle(PointerMove(x + dx * part / 14, y + dy * part / 14))
            yield from self.film(FRAME_MS / 1000)
        shell.handle(PointerUp(x + dx, y + dy))
        shell.handle(PointerLeft())
        yield from self.film(0.7)

    def act(self, *actions: str) -> Iterator[Image.Image]:
        for action in actions:
            self.play.perform(act(action))
            self._app.shell.invalidate()
            yield from self.film(0.8)

    def cube_only(self, picture: Image.Image) -> Image.Image:
        area = self.play.view.area
        return picture.crop((round(area.x), round(area.y), round(area.right), round(area.bottom)))


def record_animation(recorder: Recorder) -> None:
    recorder.set_up(FACES)
    frames = [*recorder.film(0.9), *recorder.act("right", "up")]
    frames += [*recorder.drag(16, -80, 30), *recorder.act("up", "right")]
    frames += [*recorder.drag(5, -45, 55), *recorder.drag(40, 85, 20)]
    frames += recorder.act("turn-left", "left", "turn-down")
    first, *rest = frames
    first.save(
        IMAGES / "playing.webp", save_all=True, append_images=rest, duration=FRAME_MS, quality=88
    )


def record_rules(recorder: Recorder) -> None:
    for name, (faces, action) in RULES.items():
        recorder.set_up(faces)
        recorder.play.view.mistake = act(action)  # for its arrow
        before = recorder.cube_only([*recorder.film(0.1)][-1])
        recorder.play.view.mistake = None
        after = recorder.cube_only([*recorder.act(action), *recorder.film(1.5)][-1])
        pair = Image.new("RGB", (2 * before.width, before.height))
        pair.paste(before)
        pair.paste(after, (before.width, 0))
        pair.save(IMAGES / f"{name}.png", optimize=True)


def record_boards(recorder: Recorder) -> None:
    pair = Image.new("RGB", (2 * SIZE[0], SIZE[1]))
    for number, name in enumerate(("cube2", "flat4")):
        recorder.play_as_the_coach(BOARDS[name], moves=700)
        pair.paste([*recorder.film(0.3)][-1], (number * SIZE[0], 0))
    pair.save(IMAGES / "boards.png", optimize=True)


def record_home(recorder: Recorder) -> None:
    recorder.set_up(FACES)
    recorder.play.shell.go.home()
    [*recorder.film(0.3)][-1].save(IMAGES / "home.png", optimize=True)


def main() -> None:
    with private_desktop() as desktop:
        from cubegame.app import App

        with App(Launch(seed=1), SIZE) as app:
            app.shell.change_settings(graphics="full")
            recorder = Recorder(app, desktop.display)
            record_animation(recorder)
            record_rules(recorder)
            record_boards(recorder)
        with App(Launch(), HOME_SIZE) as app:
            record_home(Recorder(app, desktop.display))


if __name__ == "__main__":
    main()
