"""Patches: the few rectangles of the window that a frame has to draw again."""

from collections.abc import Iterable

Edges = tuple[int, int, int, int]  # pixels: left, top, right, bottom

MOST_PATCHES = 6  # each is another pass over all triangles
_NEAR = 12  # pixels; a gap this narrow costs less to fill than a pass does


def touch(a: Edges, b: Edges, gap: int = 0) -> bool:
    return a[0] < b[2] + gap and b[0] < a[2] + gap and a[1] < b[3] + gap and b[1] < a[3] + gap


def around(areas: Iterable[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def patches_over(changes: Iterable[Edges], size: tuple[int, int]) -> list[Edges]:
    """Covers the changes. Patches never overlap, or translucent shapes would be drawn twice."""
    patches: list[Edges] = []
    for area in changes:
        while near := [patch for patch in patches if touch(patch, area, _NEAR)]:
            for patch in near:
                patches.remove(patch)
            area = around([area, *near])
        patches.append(area)
    if len(patches) > MOST_PATCHES:
        patches = [around(patches)]
    width, height = size
    return [
        (max(left, 0), max(top, 0), min(right, width), min(bottom, height))
        for left, top, right, bottom in patches
        if touch((left, top, right, bottom), (0, 0, width, height))
    ]


def as_shares(patch: Edges, size: tuple[int, int]) -> tuple[float, float, float, float]:
    """As Panda3D takes it: left, right, bottom and top, from 0 to 1 with y pointing up."""
    (left, top, right, bottom), (width, height) = patch, size
    return left / width, right / width, 1 - bottom / height, 1 - top / height
