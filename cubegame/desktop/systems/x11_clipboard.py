"""X11's clipboard. It holds nothing itself: whoever copied last hands the text to whoever pastes.

Each copy or paste has a connection of its own, so no two threads share one.
"""

import select
import time
from contextlib import closing, suppress
from threading import Thread
from typing import Any

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.error import ConnectionClosedError
from Xlib.protocol.event import SelectionNotify
from Xlib.xobject.drawable import Window

_UTF_8 = ("UTF8_STRING", "text/plain;charset=utf-8")
_PIECE = 2**17  # bytes; one request carries at most twice that


def copy(text: str) -> None:
    """Offers the text until something else is copied or the game ends."""
    display, window = _connect()
    window.set_selection_owner(display.get_atom("CLIPBOARD"), X.CurrentTime)
    display.sync()
    Thread(target=_serve, args=(display, text), name="clipboard", daemon=True).start()


def paste(most_bytes: int, seconds: float) -> str:
    """Raises OSError past either limit."""
    display, window = _connect()
    deadline = time.monotonic() + seconds
    with closing(display):
        clipboard = display.get_atom("CLIPBOARD")
        for target, encoding in (("UTF8_STRING", "utf-8"), ("STRING", "latin-1")):
            window.convert_selection(clipboard, display.get_atom(target), clipboard, X.CurrentTime)
            if _next(display, X.SelectionNotify, deadline).property:
                return _receive(display, window, most_bytes, deadline).decode(encoding, "replace")
    return ""


def _connect() -> tuple[Display, Window]:
    display = Display()
    display.set_error_handler(lambda *_: None)  # the other program may be gone before its answer
    root = display.screen().root
    return display, root.create_window(0, 0, 1, 1, 0, 0, event_mask=X.PropertyChangeMask)


def _serve(display: Display, text: str) -> None:
    forms = {display.get_atom(name): text.encode("utf-8", "replace") for name in _UTF_8}
    forms[Xatom.STRING] = text.encode("latin-1", "replace")
    with suppress(ConnectionClosedError), closing(display):
        while (event := display.next_event()).type != X.SelectionClear:
            if event.type == X.SelectionRequest:
                _answer(display, event, forms)


def _answer(display: Display, request: Any, forms: dict[int, bytes]) -> None:
    asker, target = request.requestor, request.target
    slot = request.property or target  # very old programs name none
    if target == display.get_atom("TARGETS"):
        asker.change_property(slot, Xatom.ATOM, 32, [target, *forms])
    elif target in forms:
        for start in range(0, len(forms[target]) or 1, _PIECE):
            mode = X.PropModeAppend if start else X.PropModeReplace
            asker.change_property(slot, target, 8, forms[target][start : start + _PIECE], mode)
    else:
        slot = X.NONE
    facts = {"time": request.time, "selection": request.selection, "target": target}
    asker.send_event(SelectionNotify(requestor=asker, property=slot, **facts))
    display.flush()


def _receive(display: Display, window: Window, most_bytes: int, deadline: float) -> bytes:
    slot = display.get_atom("CLIPBOARD")

    def take(room: int) -> Any:
        found = window.get_property(slot, X.AnyPropertyType, 0, room // 4 + 1, delete=True)
        if found is None or found.bytes_after:
            raise OSError("the clipboard's text is missing or too long")
        return found

    first = take(most_bytes)
    if first.property_type != display.get_atom("INCR"):
        return bytes(first.value)
    whole = bytearray()  # a long text comes in pieces, each once the last is taken
    while len(whole) <= most_bytes:
        if _next(display, X.PropertyNotify, deadline).state == X.PropertyNewValue:
            piece = take(most_bytes - len(whole)).value
            if not piece:
                return bytes(whole)
            whole += piece
    raise OSError("the clipboard's text is too long")


def _next(display: Display, kind: int, deadline: float) -> Any:
    while (left := deadline - time.monotonic()) > 0:
        if not display.pending_events():
            select.select([display], [], [], left)
        elif (event := display.next_event()).type == kind:
            return event
    raise TimeoutError
