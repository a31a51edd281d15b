"""How each part of the scene is drawn, and in which order."""

from __future__ import annotations

from enum import IntEnum, auto

from panda3d.core import NodePath, PandaNode, Shader, TransparencyAttrib

from cubegame.render.assets import asset_file
from cubegame.ui.toolkit.shapes import Colour

Finish = tuple[float, float, float]  # as shaders/surface.frag takes it

PLASTIC: Finish = (0.1, 0.14, 0.16)
MATT: Finish = (0.045, 0.03, 0.03)
ENAMEL: Finish = (0.07, 0.4, 0.22)
GOLD: Finish = (0.08, 0.5, 0.4)


class Order(IntEnum):
    """The drawing order. Soft edges need what is behind them to be drawn first."""

    SHADOW = auto()
    CORE = auto()
    BODY = auto()
    SOCKET = auto()
    TILE = auto()
    HALO = auto()
    RAISED_TILE = auto()
    LABEL = auto()
    CASING = auto()
    OUTLINE = auto()


def _make_shader(name: str, quality: str) -> Shader:
    def source(file: str) -> str:
        version, _, rest = asset_file("shaders", file).read_text(encoding="ascii").partition("\n")
        return f"{version}\n#define {quality.upper()}\n{rest}"

    vertex = "surface.vert" if name in ("surface", "unlit") else "flat.vert"
    return Shader.make(Shader.SL_GLSL, source(vertex), source(f"{name}.frag"))


class Materials:
    """Sets the shaders, colours and drawing order of the scene's nodes.

    Without shaders, Panda3D's own lights shade the surfaces and haze is left out.
    """

    def __init__(self, quality: str, shaded: bool) -> None:
        self.quality, self.shaded = quality, shaded
        self._shaders: dict[str, Shader] = {}

    @property
    def failed(self) -> bool:
        """Whether a shader did not compile. That is known after the first frame that uses it."""
        return any(shader.get_error_flag() for shader in self._shaders.values())

    def shader(self, name: str) -> Shader:
        if name not in self._shaders:
            self._shaders[name] = _make_shader(name, self.quality)
        return self._shaders[name]

    def surface(self, path: NodePath[PandaNode], order: Order, finish: Finish) -> None:
        path.set_bin("fixed", order)
        if self.shaded:
            path.set_shader(self.shader("surface"))
            path.set_shader_input("finish", finish)
            self._smooth(path)

    def flat(self, path: NodePath[PandaNode], order: Order) -> None:
        """As `surface`, in one even colour."""
        path.set_bin("fixed", order)
        path.set_light_off()
        if self.shaded:
            path.set_shader(self.shader("unlit"))
            self._smooth(path)

    def _smooth(self, path: NodePath[PandaNode]) -> None:
        if self.quality == "light":
            path.set_transparency(TransparencyAttrib.M_alpha)

    def paint(self, surface: NodePath[PandaNode], colour: Colour) -> None:
        # Panda3D's software renderer would apply a colour scale to the lights as well.
        (surface.set_color_scale if self.shaded else surface.set_color)(colour)

    def decal(self, path: NodePath[PandaNode], order: Order, name: str) -> None:
        path.set_bin("fixed", order)
        path.set_transparency(TransparencyAttrib.M_alpha)
        path.set_depth_write(False)
        path.set_light_off()
        if self.shaded:
            path.set_shader(self.shader(name))
        elif name == "haze":
            path.stash()
