"""The colours of everything but the tiles."""

from functools import cache
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.shapes import Colour, rgb


class Theme(NamedTuple):
    name: str
    background: Colour
    glow: Colour  # of the backdrop, behind the board
    panel: Colour
    dialog: Colour
    well: Colour  # a recess in a box, for a field or a thumbnail
    veil: Colour  # dims what is behind a box
    button: Colour
    button_hover: Colour
    border: Colour  # clear in themes that tell surfaces apart by tone
    text: Colour
    soft_text: Colour
    disabled_text: Colour
    accent: Colour  # a fill, with `on_accent` on it; it is no tile's colour
    on_accent: Colour
    accent_line: Colour  # for outlines and text on the other surfaces
    warning: Colour
    map_square: Colour  # in small pictures; it is translucent, so it shows on any card
    wing: Colour
    wing_rim: Colour
    wing_socket: Colour
    wing_socket_lit: Colour
    cubie: Colour
    inside: Colour  # of a cube that a twist has opened
    socket: Colour
    socket_lit: Colour
    front: Colour  # the line round the face that slides
    shadow: Colour


def _theme(name: str, **codes: str) -> Theme:
    """A code is six hex digits, and then perhaps an opacity."""
    split = {key: code.split() for key, code in codes.items()}
    return Theme(
        name, **{key: rgb(code, *map(float, rest)) for key, (code, *rest) in split.items()}
    )


# fmt: off
_ALL = (
    _theme(
        "dark", background="0D0E19", glow="363C68", panel="202336", dialog="212539", well="0D0E19",
        veil="07080E 0.66", button="2F344C", button_hover="424968", border="000000 0",
        text="F4F5FA", soft_text="AEB4CE", disabled_text="6F7694", accent="7AE2FF",
        on_accent="0D1620", accent_line="7AE2FF", warning="FF8E8E", map_square="C0CBFF 0.11",
        wing="15182A", wing_rim="474E7A", wing_socket="2C3150", wing_socket_lit="535D8C",
        cubie="181A27", inside="22253A", socket="363C58",
        socket_lit="626DA3", front="DDE3FF 0.6", shadow="020208 0.85",
    ),
    _theme(
        "light", background="D9DDEA", glow="FFFFFF", panel="F7F8FC", dialog="FFFFFF", well="F1F3F9",
        veil="2A2C3A 0.45", button="E4E7F1", button_hover="CBD0E2", border="B9BFD4",
        text="1B1D26", soft_text="4D5369", disabled_text="9095A8", accent="7AE2FF",
        on_accent="0D1620", accent_line="005F80", warning="B01626", map_square="253570 0.2",
        wing="A9B0CB", wing_rim="8D95B8", wing_socket="C6CBDE", wing_socket_lit="7885C0",
        cubie="2A2E40", inside="383D55", socket="50577A",
        socket_lit="8591C8", front="FFFFFF 0.75", shadow="2A2F52 0.5",
    ),
    _theme(
        "high-contrast", background="000000", glow="000000", panel="000000", dialog="000000",
        well="000000",
        veil="000000 0.8", button="14141A", button_hover="3C3C48", border="FFFFFF",
        text="FFFFFF", soft_text="FFFFFF", disabled_text="8E8E96", accent="5CF0FF",
        on_accent="000000", accent_line="5CF0FF", warning="FF9C9C", map_square="FFFFFF 0.2",
        wing="44444C", wing_rim="8E8E96", wing_socket="08080A", wing_socket_lit="8C8CA0",
        cubie="56565E", inside="2C2C32", socket="08080A",
        socket_lit="8C8CA0", front="FFFFFF", shadow="000000 0",
    ),
)
# fmt: on
THEMES = {theme.name: theme for theme in _ALL}

Accent = Literal["amber", "green", "violet", "pink"]
# A fill, which is also the line on a dark surface, and the line on a light one.
_ACCENTS = {
    "amber": ("FFCB6B", "7D4E00"),
    "green": ("86E8AE", "0E6636"),
    "violet": ("C9B0FF", "5B32B8"),
    "pink": ("FFB0DA", "A01D63"),
}


@cache
def accented(theme: Theme, accent: Accent) -> Theme:
    bright, dark = map(rgb, _ACCENTS[accent])
    return theme._replace(accent=bright, accent_line=dark if theme.name == "light" else bright)
