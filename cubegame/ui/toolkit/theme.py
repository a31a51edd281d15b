"""The colours of everything but the tiles."""

from typing import NamedTuple

from cubegame.ui.toolkit.shapes import Colour, rgb


class Theme(NamedTuple):
    name: str
    background: Colour
    panel: Colour
    dialog: Colour
    veil: Colour  # dims what is behind a box
    button: Colour
    button_hover: Colour
    border: Colour  # clear in themes that tell surfaces apart by tone
    text: Colour
    soft_text: Colour
    disabled_text: Colour
    accent: Colour  # a fill, with `on_accent` on it
    on_accent: Colour
    accent_line: Colour  # for outlines and text on the other surfaces
    map_square: Colour
    map_square_lit: Colour
    cubie: Colour
    socket: Colour
    socket_lit: Colour


def _theme(name: str, veil: Colour, border: Colour, **codes: str) -> Theme:
    return Theme(name, veil=veil, border=border, **{key: rgb(c) for key, c in codes.items()})


_CLEAR = rgb("000000", 0)
# fmt: off
_ALL = (
    _theme(
        "dark", rgb("090A10", 0.66), _CLEAR,
        background="1A1D2B", panel="23273A", dialog="262A3E", button="363C58",
        button_hover="464E72", text="F4F5FA", soft_text="B1B7D0", disabled_text="757C9C",
        accent="FFD21F", on_accent="1B1D26", accent_line="FFD21F", map_square="32374F",
        map_square_lit="545E8E", cubie="0E1018", socket="3A405C", socket_lit="626DA3",
    ),
    _theme(
        "light", rgb("2A2C3A", 0.45), _CLEAR,
        background="F1EEE7", panel="FFFFFF", dialog="FFFFFF", button="DEDCD8",
        button_hover="CBC9C6", text="1B1D26", soft_text="555A6E", disabled_text="9395A0",
        accent="FFD21F", on_accent="1B1D26", accent_line="7A5400", map_square="C9CBD6",
        map_square_lit="939CC6", cubie="262A3A", socket="565D7C", socket_lit="8591C8",
    ),
    _theme(
        "high-contrast", rgb("000000", 0.8), rgb("FFFFFF"),
        background="000000", panel="000000", dialog="000000", button="14141A",
        button_hover="3C3C48", text="FFFFFF", soft_text="FFFFFF", disabled_text="8E8E96",
        accent="FFE600", on_accent="000000", accent_line="FFE600", map_square="2C2C32",
        map_square_lit="686878", cubie="56565E", socket="08080A", socket_lit="8C8CA0",
    ),
)
# fmt: on
THEMES = {theme.name: theme for theme in _ALL}
