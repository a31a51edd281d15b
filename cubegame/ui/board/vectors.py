"""Arithmetic on points of cube space. For single points, tuples are quicker than numpy."""

from math import cos, pi, sin

from cubegame.rules.geometry import Rotation
from cubegame.ui.picture import Vec3

Curve = tuple[Vec3, Vec3, Vec3, Vec3]  # a cubic Bézier curve's four points


def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def blend(a: Vec3, of_a: float, b: Vec3, of_b: float) -> Vec3:
    return a[0] * of_a + b[0] * of_b, a[1] * of_a + b[1] * of_b, a[2] * of_a + b[2] * of_b


def scaled(vector: Vec3, by: float) -> Vec3:
    return vector[0] * by, vector[1] * by, vector[2] * by


def bezier(points: Curve, share: float) -> Vec3:
    rest = 1 - share
    early = blend(points[0], rest**3, points[1], 3 * rest * rest * share)
    return blend(early, 1, blend(points[2], 3 * rest * share * share, points[3], share**3), 1)


def rotated(point: Vec3, rotation: Rotation, quarters: float) -> Vec3:
    angle = rotation.sign * quarters * pi / 2
    u, v = (rotation.axis + 1) % 3, (rotation.axis + 2) % 3
    turned = list(point)
    turned[u] = point[u] * cos(angle) - point[v] * sin(angle)
    turned[v] = point[u] * sin(angle) + point[v] * cos(angle)
    return turned[0], turned[1], turned[2]
