"""The window's icon: a cube with four tiles on each visible face."""

import struct
import sys

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]  # rows from the top, of red, green, blue and opacity

_BODY = "0E1018"
_RIGHT, _LEFT, _DOWN = (0.43, -0.24), (-0.43, -0.24), (0.0, 0.48)  # edges from the near corner
_FACES = (
    (_LEFT, _RIGHT, ("F3EBDD", "F4CF7A", "F4CF7A", "FFD21F")),
    (_LEFT, _DOWN, ("FFD21F", "F59B4B", "C8412F", "FFD21F")),
    (_RIGHT, _DOWN, ("2456C9", "8FC7FF", "5FE0C0", "8A3FB5")),
)
_SAMPLES = 3  # each way in a pixel


def draw_icon(side: int = 64) -> Image:
    steps = (np.arange(side * _SAMPLES, dtype=np.float32) + 0.5) / (side * _SAMPLES) - 0.5
    x, y = steps[None, :], steps[:, None]
    image = np.full((len(steps), len(steps)), _colour(_BODY, 0))
    for (ax, ay), (bx, by), tiles in _FACES:
        area = ax * by - ay * bx
        a, b = (x * by - y * bx) / area, (y * ax - x * ay) / area
        image[np.maximum(abs(a - 0.5), abs(b - 0.5)) <= 0.5] = _colour(_BODY)
        for index, code in enumerate(tiles):
            middle_a, middle_b = 0.27 + 0.46 * (index % 2), 0.27 + 0.46 * (index // 2)
            image[np.maximum(abs(a - middle_a), abs(b - middle_b)) < 0.195] = _colour(code)
    samples = image.view(np.uint8).reshape(side, _SAMPLES, side, _SAMPLES, 4)
    sums = samples.sum(1, np.uint16).sum(2, np.uint16)
    smooth: Image = (sums // _SAMPLES**2).astype(np.uint8)
    return smooth


def ico_file(icon: Image) -> bytes:
    """The icon in the one format that both Windows and macOS read."""
    side = len(icon)
    pixels = icon[::-1, :, [2, 1, 0, 3]].tobytes()
    mask = bytes(side * 4 * -(-side // 32))  # required, though the opacity overrides it
    bitmap = struct.pack("<IiiHH24x", 40, side, 2 * side, 1, 32) + pixels + mask
    return struct.pack("<3H4B2H2I", 0, 1, 1, side, side, 0, 0, 1, 32, len(bitmap), 22) + bitmap


def _colour(code: str, opacity: int = 255) -> np.uint32:
    """A pixel's four bytes as one number, which is quicker to fill an area with."""
    return np.uint32(int.from_bytes(bytes([*bytes.fromhex(code), opacity]), sys.byteorder))
