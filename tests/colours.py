"""Measures of colour, for sRGB arrays from 0 to 1 whose last axis starts with red, green, blue."""

import numpy as np
from colorspacious import cspace_convert

VISIONS = ("typical", "protanomaly", "deuteranomaly", "tritanomaly")
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(colour):
    rgb = np.asarray(colour)[..., :3]
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(a, b):
    """The WCAG ratio."""
    a, b = _linear(a) @ _XYZ[1] + 0.05, _linear(b) @ _XYZ[1] + 0.05
    return np.maximum(a, b) / np.minimum(a, b)


def difference(a, b, vision):
    """The distance in CAM02-UCS, with the deficiency at full severity."""
    colours = np.array([a[:3], b[:3]])
    if vision != "typical":
        seen = {"name": "sRGB1+CVD", "cvd_type": vision, "severity": 100}
        colours = cspace_convert(colours, seen, "sRGB1").clip(0, 1)
    return np.linalg.norm(np.subtract(*cspace_convert(colours, "sRGB1", "CAM02-UCS")))
