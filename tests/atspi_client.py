"""A stand-in for a screen reader, run by Debian's Python under `dbus-run-session`.

It answers each line of JSON on its input with one on the descriptor that its argument names, as
the bus's programs share its output.
"""

import json
import os
import sys

from gi.repository import Gio, GLib

heard, nodes = [], []


def switch(on):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    where = "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set"
    for name in "ScreenReaderEnabled", "IsEnabled":
        value = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", on)))
        bus.call_sync(*where, value, None, Gio.DBusCallFlags.NONE, -1)


def described(node):
    nodes.append(node)
    found = {
        "number": len(nodes) - 1,
        "path": node.path,
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "can_press": "Action" in node.get_interfaces(),
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
    }
    return found | {"children": [described(child) for child in node]}


def windows():
    """None if they changed while they were being read."""
    nodes.clear()
    try:
        return [described(window) for app in pyatspi.Registry.getDesktop(0) for window in app]
    except (GLib.Error, AttributeError, LookupError, TypeError):
        return None


def set_value(number, value):
    nodes[number].queryValue().currentValue = value


ORDERS = {
    "address": lambda: os.environ["DBUS_SESSION_BUS_ADDRESS"],
    "switch": switch,
    "windows": windows,
    "heard": lambda: heard,
    "press": lambda number: nodes[number].queryAction().doAction(0),
    "focus": lambda number: nodes[number].queryComponent().grabFocus(),
    "place": lambda number: list(nodes[number].queryComponent().getExtents(pyatspi.DESKTOP_COORDS)),
    "text": lambda number: nodes[number].queryText().getText(0, -1),
    "value": lambda number: nodes[number].queryValue().currentValue,
    "set_value": set_value,
}

if __name__ == "__main__":
    switch(False)  # which starts the bus's launcher, as pyatspi needs it
    import pyatspi

    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    answers = os.fdopen(int(sys.argv[1]), "w")
    for line in sys.stdin:
        while GLib.MainContext.default().iteration(False):
            pass
        order, *arguments = json.loads(line)
        print(json.dumps(ORDERS[order](*arguments)), file=answers, flush=True)
