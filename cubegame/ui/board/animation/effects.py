"""Small rewards drawn over the cube: points that float up, and sparks for a new highest tile."""

from collections import deque
from math import cos, sin, tau
from typing import NamedTuple

from cubegame.rules.step import Step
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.tiles import tile_colours, tile_label
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect, faded, rgb

SECONDS = 0.6
CELEBRATED_FROM = 32
_SPARKS = 14


def makes_new_highest(step: Step) -> bool:
    return step.highest_merge >= CELEBRATED_FROM and step.highest_merge > max(step.before.tiles)


class _Effect(NamedTuple):
    starts: float
    square: int
    value: int
    sparks: bool


class Effects:
    def __init__(self) -> None:
        self._live: deque[_Effect] = deque(maxlen=6)

    def add(self, step: Step, starts: float) -> None:
        for square in step.merges:
            value = step.after.tiles[square]
            sparks = value == step.highest_merge and makes_new_highest(step)
            self._live.append(_Effect(starts, square, value, sparks))

    def clear(self) -> None:
        self._live.clear()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        while self._live and canvas.now >= self._live[0].starts + SECONDS:
            self._live.popleft()
        for effect in self._live:
            canvas.keep_animating()
            if (age := (canvas.now - effect.starts) / SECONDS) >= 0:
                self._draw_one(canvas, camera, effect, age)

    def _draw_one(self, canvas: Canvas, camera: Camera, effect: _Effect, age: float) -> None:
        (x, y), square = camera.project(camera.board.centres[effect.square]), camera.square_size
        flight, opacity = 1 - (1 - age) ** 3, min(1.0, 3 * (1 - age))
        if effect.sparks:
            colours = (
                canvas.theme.accent,
                tile_colours(effect.value, canvas.theme)[0],
                rgb("FFFFFF"),
            )
            for number in range(_SPARKS):
                angle, reach = (
                    tau * number / _SPARKS,
                    square * (0.5 + flight * (0.4, 0.7)[number % 2]),
                )
                side = 2 * round(square * 0.05 * (1 - 0.6 * age))
                spark = Rect.around((x + reach * cos(angle), y + reach * sin(angle)), side, side)
                canvas.box(spark, faded(colours[number % 3], opacity), side / 2)
        text, size = f"+{tile_label(effect.value)}", round(max(15, square * 0.17))
        width, height = round(canvas.text_width(text, size, "bold")) + 16, size + 8
        pill = Rect.around((x, y - square * (0.36 + 0.34 * flight)), width, height)
        canvas.box(pill, rgb("1B1D26", 0.85 * opacity), height / 2)
        canvas.text(text, pill.centre, size, rgb("FFFFFF", opacity), "bold", "centre")
