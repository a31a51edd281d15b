"""What the cube looks like, judged from rendered pixels."""

import sys
from itertools import product
from math import pi

import numpy as np
import pytest

from cubegame.render.fonts import text_width
from cubegame.render.scene.labels import Labels
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.geometry import Rotation, X, Y, Z
from cubegame.ui.board.camera import camera_for
from cubegame.ui.board.seats import is_flat
from cubegame.ui.board.tiles import is_prize, tile_colours, tile_label
from cubegame.ui.board.vectors import rotated
from cubegame.ui.picture import BoardPicture, Outline, Spin
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.theme import THEMES, accented
from tests import real_game
from tests.colours import contrast
from tests.render.cube_shots import FULL, LIGHT, NO_OPENGL, pose, poses, shoot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Panda3D's headless GL")

SIZE = (420, 490)  # about the room that the cube has in the smallest window
AREA = Rect(0, 0, *SIZE)
CAMERA = camera_for(CUBE, AREA)
DARK = THEMES["dark"]
VISIBLE = range(27)
MIDDLE = 22
TILE_TOP = 0.15
MIXED = [2 ** (1 + square % 11) for square in CUBE.squares]
every_mode = pytest.mark.parametrize("renderer", [LIGHT, FULL, NO_OPENGL], ids=str)
both_qualities = pytest.mark.parametrize("renderer", [LIGHT, FULL], ids=str)


def images(cubes, renderer=LIGHT, theme=DARK):
    shots, _, errors = shoot(renderer, SIZE, [(cube, theme) for cube in cubes])
    assert ":error" not in errors and "(error)" not in errors
    return [shot / 255 for shot in shots]


def on_tile(image, square, across, down):
    """The pixels at these offsets from the middle of the tile's top."""
    face = CUBE.face_of(square)
    middle = CUBE.centres[square] + TILE_TOP * np.array(face.normal)
    points = (
        middle + x * np.array(face.right) + y * np.array(face.down)
        for x, y in product(across, down)
    )
    columns, rows = np.array([CAMERA.project(point) for point in points]).astype(int).T
    return image[rows, columns]


def fill_of(image, square):
    return on_tile(image, square, (-0.3, 0.3), [-0.62]).mean(axis=0)


def reseated(tile, **changes):
    return tile._replace(seat=tile.seat._replace(**changes))


def changed(a, b):
    return (np.abs(a - b).max(axis=2) > 0.15).mean()


@both_qualities
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_digits_reach_4_5_to_1_on_all_three_faces(theme, renderer):
    # Every value stands once on each face, and the first twelve on every square.
    boards = [[2 ** (1 + (square + turn) % 12) for square in VISIBLE] for turn in range(12)]
    boards += [[2 ** (first + square % 9) for square in VISIBLE] for first in range(13, 56, 9)]
    shots = images([BoardPicture(CUBE, AREA, poses(tiles)) for tiles in boards], renderer, theme)
    for tiles, image in zip(boards, shots, strict=True):
        for square in VISIBLE:
            label = on_tile(image, square, np.linspace(-0.6, 0.6, 25), np.linspace(-0.3, 0.3, 9))
            ratios = contrast(label, fill_of(image, square))
            assert np.percentile(ratios, 95) >= 4.5, (square, tiles[square])


@every_mode
def test_each_tile_shows_its_colour_and_a_label_on_its_own_square(renderer):
    (image,) = images([BoardPicture(CUBE, AREA, poses(MIXED))], renderer)
    for square in VISIBLE:
        fill, _ = tile_colours(MIXED[square], DARK)
        assert fill_of(image, square) == pytest.approx(fill[:3], abs=0.2)
        label = on_tile(image, square, np.linspace(-0.5, 0.5, 21), (-0.2, 0, 0.2))
        assert contrast(label, fill).max() > 3.5


@every_mode
def test_labels_are_centred_and_fit_their_tiles(renderer):
    values = [8, 256, 2048, 2**29, 2**55, 2**100]
    across, down = np.linspace(-0.75, 0.75, 61), np.linspace(-0.56, 0.56, 57)
    shots = images([BoardPicture(CUBE, AREA, (pose(MIDDLE, v),)) for v in values], renderer)
    for value, image in zip(values, shots, strict=True):
        pixels = on_tile(image, MIDDLE, across, down).reshape(61, 57, 3)
        inked = contrast(pixels, fill_of(image, MIDDLE)) > 2.5
        if is_prize(value):  # its frame is no part of the label
            inked[np.abs(across) > 0.645] = False
        columns, rows = inked.nonzero()
        assert columns.min() > 0 and columns.max() < 60
        assert abs(across[columns.min()] + across[columns.max()]) < 0.12
        assert abs(down[rows.min()] + down[rows.max()]) < 0.2


@both_qualities
def test_shaders_compile_and_draw_the_same_on_opengl_2_1(renderer):
    cube = BoardPicture(CUBE, AREA, poses(MIXED))
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    (image,), version, errors = shoot(renderer, SIZE, [(cube, DARK)], **old)
    assert version == (1, 20)
    assert "shader" not in errors.lower()
    assert changed(image / 255, images([cube], renderer)[0]) == 0


def test_a_finished_spin_puts_the_tiles_where_the_rules_do():
    rotations = [Rotation(*parts) for parts in product((X, Y), (1, -1), (-2, 0, 2, None))]
    shots = images([BoardPicture(CUBE, AREA, poses(MIXED), Spin(each, 1.0)) for each in rotations])
    for rotation, image in zip(rotations, shots, strict=True):
        for square in CUBE.squares:
            if (landed := CUBE.centres.index(rotation.moved(CUBE.centres[square]))) in VISIBLE:
                fill, _ = tile_colours(MIXED[square], DARK)
                # The corners, because the label may now lie either way.
                corners = on_tile(image, landed, (-0.55, 0.55), (-0.55, 0.55))
                assert np.median(corners, axis=0) == pytest.approx(fill[:3], abs=0.2)


@every_mode
def test_nothing_shows_through_a_twisting_cube(renderer):
    magenta = DARK._replace(background=(1, 0, 1, 1), glow=(1, 0, 1, 1))
    spins = [
        Spin(Rotation(axis, 1, layer), quarters)
        for axis, layer, quarters in product((X, Y), (-2, 0, 2, None), (0, 0.2, 0.5, 0.8))
    ]
    shots = images([BoardPicture(CUBE, AREA, (), spin) for spin in spins], renderer, magenta)
    rows, columns = np.indices(SIZE[::-1])
    x, y = CAMERA.project((0, 0, 0))
    always_covered = np.hypot(columns - x, rows - y) < 1.25 * CAMERA.square_size
    for spin, image in zip(spins, shots, strict=True):
        assert (image[..., 0] - image[..., 1])[always_covered].max() < 0.1, spin


def test_tiles_of_hidden_faces_stay_hidden():
    empty, hidden = images(
        [BoardPicture(CUBE, AREA, ()), BoardPicture(CUBE, AREA, poses([0] * 27 + [2] * 27))]
    )
    assert changed(empty, hidden) == 0


def test_a_passing_tile_covers_its_partner_and_its_label():
    under, over = pose(MIDDLE, 256), reseated(pose(MIDDLE, 2), centre=(0, 0, 3.03))
    alone, both = images(
        [BoardPicture(CUBE, AREA, (over,)), BoardPicture(CUBE, AREA, (under, over))]
    )
    assert changed(alone, both) < 0.003


def test_a_label_angle_turns_the_label_anticlockwise():
    lying = reseated(pose(MIDDLE, 16), right=(0, 1, 0), up=(-1, 0, 0))
    plain, turned, righted = images(
        BoardPicture(CUBE, AREA, (tile,))
        for tile in (pose(MIDDLE, 16), lying, lying._replace(label_angle=-pi / 2))
    )
    assert changed(plain, turned) > 0.002
    assert changed(plain, righted) < 0.0001


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_only_the_lit_layer_brightens(theme):
    lit = frozenset(square for square in CUBE.squares if CUBE.centres[square][Z] == 0)
    plain, bright = images(
        [BoardPicture(CUBE, AREA, ()), BoardPicture(CUBE, AREA, (), lit=lit)], theme=theme
    )
    for square in VISIBLE:
        before, after = (on_tile(image, square, [0], [0])[0] for image in (plain, bright))
        assert (contrast(before, after) > 1.5) == (square in lit)


@both_qualities
def test_edges_are_smooth(renderer):
    """Along a slanted edge of a white tile, far more steps are soft than with no smoothing."""

    def soft_steps(image):
        x, y = map(round, CAMERA.project((0, 1, 3.1)))
        steps = np.abs(np.diff(image[y - 12 : y + 12, x - 25 : x + 25, 1], axis=0)).max(axis=0)
        return np.mean(steps < 0.55)

    picture = BoardPicture(CUBE, AREA, poses([2] * 27))
    (image,), (rough,) = (
        images([picture], each, THEMES["light"]) for each in (renderer, NO_OPENGL)
    )
    assert soft_steps(image) > soft_steps(rough) + 0.3
    columns = image[:, 100:300, 1].T
    first_touched = [column[np.argmax(column < 0.8)] for column in columns]
    assert np.mean([0.35 < shade < 0.8 for shade in first_touched]) > 0.35


@both_qualities
def test_the_highlight_travels_as_a_layer_turns(renderer):
    rotation, brightness = Rotation(X, 1, 0), []
    for quarters, image in zip(
        steps := (0, -0.15, -0.3, -0.45),
        images(
            [BoardPicture(CUBE, AREA, (pose(MIDDLE, 256),), Spin(rotation, q)) for q in steps],
            renderer,
        ),
        strict=True,
    ):
        x, y = CAMERA.project(rotated((0, 0.55, 3 + TILE_TOP), rotation, quarters))
        brightness.append(image[round(y), round(x), 0])
    assert np.ptp(brightness) > 0.06


@pytest.mark.parametrize("name", ["cube2", "flat4", "flat6"])
@every_mode
def test_every_board_shows_each_visible_tile_on_its_own_square(name, renderer):
    board = BOARDS[name]
    tiles, camera = MIXED[: len(board.squares)], camera_for(board, AREA)
    (image,) = images([BoardPicture(board, AREA, poses(tiles, board))], renderer)
    for square in filter(camera.sees, board.squares):
        face = board.face_of(square)
        point = (
            board.centres[square] + TILE_TOP * np.array(face.normal) + 0.55 * np.array(face.down)
        )
        x, y = camera.project(point)
        fill, _ = tile_colours(tiles[square], DARK)
        assert image[int(y), int(x)] == pytest.approx(fill[:3], abs=0.2)


@both_qualities
def test_a_picture_owes_nothing_to_the_ones_before_it(renderer):
    rest = BoardPicture(CUBE, AREA, poses(MIXED))
    twisting = rest._replace(spin=Spin(Rotation(Y, 1, 0), 0.5), nudge=(0.2, 0))
    glowing = rest._replace(tiles=(pose(MIDDLE, 2048, glow=1, light=0.5),), swing=30)
    flat, squeezed = BoardPicture(BOARDS["flat4"], AREA, ()), rest._replace(area=Rect(0, 0, 1, 1))
    first, *others = images([rest, twisting, glowing, rest, flat, squeezed, rest], renderer)
    assert changed(first, others[2]) == changed(first, others[-1]) == 0


@every_mode
@pytest.mark.parametrize("name", ["cube3", "cube2"])
def test_with_wings_every_square_shows_its_tile_and_a_legible_number(name, renderer):
    board = BOARDS[name]
    tiles, camera = MIXED[: len(board.squares)], camera_for(board, AREA, True)
    (image,) = images([BoardPicture(board, AREA, poses(tiles, board, True), wings=True)], renderer)
    for square in board.squares:
        label = product(np.linspace(-0.6, 0.6, 25), np.linspace(-0.3, 0.3, 7))
        points = [camera.on_square(square, *at) for at in [(0, -0.62), *label]]
        columns, rows = np.array(points).astype(int).T
        fill, *ink = image[rows, columns]
        assert fill == pytest.approx(tile_colours(tiles[square], DARK)[0][:3], abs=0.22)
        assert contrast(np.array(ink), fill).max() > 3.5


def test_an_outline_shows_on_every_tile_in_every_accent():
    accents = [DARK, *(accented(DARK, name) for name in ("amber", "green", "violet", "pink"))]
    front = [0] * 18 + [2, 4, 8, 32, 64, 128, 256, 512, 2048]
    pictures = [
        BoardPicture(
            CUBE,
            AREA,
            poses(front),
            outlines=tuple(Outline(n, each.accent, 0.15) for n in CUBE.front),
        )
        for each in accents
    ]
    for image, square in product(images(pictures), CUBE.front):
        casing = on_tile(image, square, np.linspace(-0.88, -0.8, 5), [0]).min(axis=0)
        assert contrast(casing, on_tile(image, square, [-0.96], [0])[0]) > 4.5


@pytest.mark.parametrize("value", [1024, 2048, 16384])
def test_in_the_smallest_window_no_number_is_smaller_than_flat_text_of_10_pixels(value):
    camera, labels = real_game.CAMERA, Labels(distance_field=False)
    em = labels.width(value) / text_width(tile_label(value), 100, "bold") * 100
    for square, seat in enumerate(camera.seats):
        wide, tall = seat.lettering
        wide = labels.spread(value, wide, is_prize(value) and not is_flat(seat))
        start, right, up = (
            np.array(camera.on_square(square, *step))
            for step in ((0, 0), (em * wide, 0), (0, em * tall))
        )
        along = np.linalg.norm(right - start)
        assert min(along, abs(np.linalg.det([right - start, up - start])) / along) >= 10


@every_mode
def test_a_hidden_face_has_its_sockets_when_it_comes_round_beside_the_wings(renderer):
    empty = BoardPicture(CUBE, AREA, (), wings=True)
    ends = [empty._replace(spin=Spin(rotation, 1.0)) for rotation in CUBE.rotations.values()]
    at_rest, *turned = images([empty, *ends], renderer)
    assert max(np.abs(at_rest - each).max(axis=2).mean() for each in turned) < 0.0005
