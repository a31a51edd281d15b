"""Patches: the few rectangles of the window that a frame has to draw again."""

from collections.abc import Iterable

Edges = tuple[int, int, int, int]  # pixels: left, top, right, bottom

MOST_PATCHES = 6  # each is another pass over all triangles
_GAP = 12  # pixels; a gap this narrow costs less to fill than a pass does


def touch(a: Edges, b: Edges) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def around(areas: Iterable[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def patches_over(changes: Iterable[Edges], size: tuple[int, int]) -> list[Edges]:
    """Covers the changes. Patches never overlap, or translucent shapes would be drawn twice."""
    patches: list[Edges] = []
    for left, top, right, bottom in changes:
        unchecked = len(patches)
        while unchecked:  # spelt out, since it runs a hundred times a frame
            unchecked -= 1
            x0, y0, x1, y1 = patches[unchecked]
            if x0 - _GAP < right and left < x1 + _GAP and y0 - _GAP < bottom and top < y1 + _GAP:
                left, right = x0 if x0 < left else left, x1 if x1 > right else right
                top, bottom = y0 if y0 < top else top, y1 if y1 > bottom else bottom
                del patches[unchecked]
                unchecked = len(patches)  # having grown, it may reach others
        patches.append((left, top, right, bottom))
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
