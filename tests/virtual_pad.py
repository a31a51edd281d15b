"""SDL's virtual pad, which the real library reads as it would a device."""

from cubegame.desktop.gamepad.sdl import sdl2

USB_IDS = {
    "xbox": (0x045E, 0x02EA),
    "deck": (0x28DE, 0x1205),
    "playstation4": (0x054C, 0x09CC),
    "playstation5": (0x054C, 0x0CE6),
    "switch": (0x057E, 0x2009),
}
# In SDL's order, which a virtual pad's own numbers follow.
BUTTONS = ["a", "b", "x", "y", "view", "guide", "menu", "l3", "r3", "lb", "rb"]
BUTTONS += ["up", "down", "left", "right"]
TRIGGERS = {"lt": 4, "rt": 5}
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class VirtualPad:
    """Its inputs are BUTTONS, TRIGGERS, and the sticks' "ls-left" to "rs-down"."""

    def __init__(self, make="xbox"):
        described = sdl2.SDL_VirtualJoystickDesc()
        described.version, described.type = 1, sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        described.naxes, described.nbuttons = 6, len(BUTTONS)
        described.vendor_id, described.product_id = USB_IDS[make]
        self._stick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(described))
        assert self._stick, sdl2.SDL_GetError()

    def set(self, name, down):
        if name in BUTTONS:
            sdl2.SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(name), down)
        elif name in TRIGGERS:
            self.pull(name, float(down))
        else:
            stick, way = name.split("-")
            self.tilt(stick, *(down * part for part in WAYS[way]))

    def pull(self, trigger, share):
        self._set_axis(TRIGGERS[trigger], 2 * share - 1)

    def tilt(self, stick, x, y):
        for axis, share in enumerate((x, y), start=2 * (stick == "rs")):
            self._set_axis(axis, share)

    def unplug(self):
        id = sdl2.SDL_JoystickInstanceID(self._stick)
        ids = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        sdl2.SDL_JoystickDetachVirtual(list(ids).index(id))
        sdl2.SDL_JoystickClose(self._stick)

    def _set_axis(self, axis, share):
        sdl2.SDL_JoystickSetVirtualAxis(self._stick, axis, round(share * 32767))
