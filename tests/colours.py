"""Measures of colour, for sRGB arrays from 0 to 1 whose last axis starts with red, green, blue."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity; they apply to linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(colour):
    rgb = np.asarray(colour)[..., :3]
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(a, b):
    """The WCAG ratio."""
    a, b = _linear(a) @ _XYZ[1] + 0.05, _linear(b) @ _XYZ[1] + 0.05
    return np.maximum(a, b) / np.minimum(a, b)


def difference(a, b, vision):
    """The distance in CIELAB, where about 2 can just be noticed."""

    def lab(colour):
        xyz = _XYZ @ (np.array(VISIONS[vision]) @ _linear(colour)).clip(0, 1) / _XYZ.sum(axis=1)
        x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return np.linalg.norm(lab(a) - lab(b))
