"""The one scale of type sizes and spaces. It has a tight form for small windows."""

from typing import Literal, NamedTuple

from cubegame.ui.toolkit.shapes import Weight

Gap = Literal["none", "xs", "s", "m", "l", "xl"]
Style = Literal["huge", "display", "title", "strong", "body", "small", "label"]

_WEIGHTS: dict[Style, Weight] = {
    "huge": "bold",
    "display": "bold",
    "title": "bold",
    "strong": "semibold",
    "body": "regular",
    "small": "regular",
    "label": "semibold",
}
_ROOMY_FROM = 1100, 720


class Scale(NamedTuple):
    roomy: bool
    spaces: dict[Gap, int]
    sizes: dict[Style, int]
    control: int  # the height of a button

    def font(self, style: Style) -> tuple[int, Weight]:
        return self.sizes[style], _WEIGHTS[style]


TIGHT = Scale(
    False,
    {"none": 0, "xs": 3, "s": 8, "m": 10, "l": 14, "xl": 22},
    {"huge": 40, "display": 24, "title": 18, "strong": 15, "body": 15, "small": 13, "label": 12},
    36,
)
ROOMY = Scale(
    True,
    {"none": 0, "xs": 4, "s": 10, "m": 14, "l": 22, "xl": 30},
    {"huge": 56, "display": 30, "title": 22, "strong": 17, "body": 17, "small": 14, "label": 13},
    42,
)


def scale_for(width: float, height: float) -> Scale:
    return ROOMY if width >= _ROOMY_FROM[0] and height >= _ROOMY_FROM[1] else TIGHT
