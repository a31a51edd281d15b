"""SDL's virtual pad, which the real library reads as it would a device."""

from cubegame.desktop.gamepad.sdl import sdl2
from cubegame.ui.gamepad import Gamepad
from tests.waiting import wait_until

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


def wait_for_sdl():
    """For a PadListener's thread to have started it."""
    wait_until(lambda: sdl2.SDL_WasInit(sdl2.SDL_INIT_GAMECONTROLLER), "SDL to start")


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


class PadPlayer:
    """A Player's hands on a virtual pad. SDL is read in this thread, by the Player's clock."""

    def __init__(self, player, pads, make="xbox"):
        self.player, self.pads, self.gamepad = player, pads, Gamepad(player.shell)
        self.plug_in(make)

    def plug_in(self, make="xbox"):
        self.pad = VirtualPad(make)
        self.read()

    def unplug(self):
        self.pad.unplug()
        self.read()

    def read(self, seconds=0.01):
        """Lets that much time pass, then hands on what SDL has."""
        shell = self.player.shell
        shell.advance(shell.now + seconds, self.player.size)
        for event in self.pads.read(shell.now):
            self.gamepad.handle(event)

    def set(self, name, down):
        self.pad.set(name, down)
        self.read()

    def press(self, chords, pause=1.0):
        """Chords such as "lb+left a rs-up", with a pause after each."""
        for chord in chords.split():
            for name in chord.split("+"):
                self.set(name, True)
            for name in reversed(chord.split("+")):
                self.set(name, False)
            self.read(pause)

    def stir(self, *positions, seconds=0.01):
        """Moves the left stick through those places."""
        for x, y in positions:
            self.pad.tilt("ls", x, y)
            self.read(seconds)
