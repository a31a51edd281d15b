"""X11's clipboard. It holds nothing itself: whoever copied last hands the text to whoever pastes.

A clipboard manager, where there is one, keeps a text after its program has ended.
Each copy or paste has a connection of its own, so no two threads share one.
"""

import select
import time
from contextlib import closing, suppress
from threading import Thread
from typing import Any

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.error import ConnectionClosedError, XError
from Xlib.protocol.event import SelectionNotify
from Xlib.xobject.drawable import Window

from cubegame.ui.toolkit.events import Copied

_UTF_8 = ("UTF8_STRING", "text/plain;charset=utf-8")
_MOST_TARGETS = 64  # in one request
_PIECE = 2**17  # bytes; one request carries at most twice that


def copy(text: str, seconds: float) -> Copied:
    """Offers the text, and gives a clipboard manager that long to take it over.

    It is handed over now rather than at exit, so that it outlives a crash too.
    """
    deadline = time.monotonic() + seconds
    offer = _Offer(text, deadline)
    kept = offer.hand_to_manager(deadline)
    Thread(target=offer.serve, name="clipboard", daemon=True).start()
    return Copied.YES if kept else Copied.UNTIL_QUIT


def paste(most_bytes: int, seconds: float) -> str:
    """The clipboard's text. Raises OSError past either limit."""
    display, window = _connect()
    deadline = time.monotonic() + seconds
    with closing(display):
        clipboard = display.get_atom("CLIPBOARD")
        for target, encoding in (("UTF8_STRING", "utf-8"), ("STRING", "latin-1")):
            window.convert_selection(clipboard, display.get_atom(target), clipboard, X.CurrentTime)
            if _next(display, deadline, X.SelectionNotify).property:
                return _receive(display, window, most_bytes, deadline).decode(encoding, "replace")
    return ""


def _connect() -> tuple[Display, Window]:
    display = Display()
    display.set_error_handler(lambda *_: None)  # the other program may be gone before its answer
    root = display.screen().root
    return display, root.create_window(0, 0, 1, 1, 0, 0, event_mask=X.PropertyChangeMask)


class _Offer:
    """Owns the clipboard for one text, and answers requests for it as the ICCCM lays down."""

    def __init__(self, text: str, deadline: float) -> None:
        self._display, self._window = _connect()
        self._atom = self._display.get_atom
        self._forms = dict.fromkeys(map(self._atom, _UTF_8), text.encode("utf-8", "replace"))
        self._forms[Xatom.STRING] = text.encode("latin-1", "replace")
        # The list of forms to save. Setting it also brings an event with the server's time.
        self._window.change_property(self._atom("SAVE_TARGETS"), Xatom.ATOM, 32, [*self._forms])
        self._since = _next(self._display, deadline, X.PropertyNotify).time
        self._window.set_selection_owner(self._atom("CLIPBOARD"), self._since)
        self._display.sync()

    def hand_to_manager(self, deadline: float) -> bool:
        """Whether a clipboard manager has saved the text. With none, the server refuses at once."""
        save = self._atom("SAVE_TARGETS")
        self._window.convert_selection(self._atom("CLIPBOARD_MANAGER"), save, save, self._since)
        kinds = X.SelectionRequest, X.SelectionNotify
        with suppress(TimeoutError):
            while (event := _next(self._display, deadline, *kinds)).type == X.SelectionRequest:
                self._answer(event)
            return bool(event.property)
        return False

    def serve(self) -> None:
        """Answers requests until another program owns the clipboard."""
        display = self._display
        with suppress(ConnectionClosedError), closing(display):
            while self._owns_clipboard():
                if (event := display.next_event()).type == X.SelectionRequest:
                    self._answer(event)

    def _owns_clipboard(self) -> bool:
        owner: object = self._display.get_selection_owner(self._atom("CLIPBOARD"))
        return owner == self._window

    def _answer(self, request: Any) -> None:
        asker, target = request.requestor, request.target
        slot = request.property or target  # very old programs name none
        if target == self._atom("MULTIPLE"):
            written = self._write_several(asker, slot)
        else:
            written = self._write(asker, target, slot)
        if not written:
            slot = X.NONE
        facts = {"time": request.time, "selection": request.selection, "target": target}
        asker.send_event(SelectionNotify(requestor=asker, property=slot, **facts))
        self._display.flush()

    def _write(self, asker: Window, target: int, slot: int) -> bool:
        """Puts one form of the text in the asker's property. False if there is no such form."""
        if target == self._atom("TARGETS"):
            others = map(self._atom, ("TARGETS", "MULTIPLE", "TIMESTAMP", "SAVE_TARGETS"))
            asker.change_property(slot, Xatom.ATOM, 32, [*others, *self._forms])
        elif target == self._atom("TIMESTAMP"):
            asker.change_property(slot, Xatom.INTEGER, 32, [self._since])
        elif target == self._atom("SAVE_TARGETS"):  # listed only to show that it will be asked
            asker.change_property(slot, self._atom("NULL"), 32, [])
        elif (form := self._forms.get(target)) is not None:
            for start in range(0, len(form) or 1, _PIECE):
                mode = X.PropModeAppend if start else X.PropModeReplace
                asker.change_property(slot, target, 8, form[start : start + _PIECE], mode)
        else:
            return False
        return True

    def _write_several(self, asker: Window, slot: int) -> bool:
        """Answers a list of targets and properties, as GNOME's and Xfce's managers send."""
        try:
            listed = asker.get_property(slot, X.AnyPropertyType, 0, 2 * _MOST_TARGETS)
        except XError:
            return False
        if listed is None or listed.format != 32:
            return False
        answers = []
        for target, own_slot in zip(listed.value[::2], listed.value[1::2], strict=False):
            answers += [target, own_slot if self._write(asker, target, own_slot) else X.NONE]
        asker.change_property(slot, listed.property_type, 32, answers)
        return True


def _receive(display: Display, window: Window, most_bytes: int, deadline: float) -> bytes:
    slot = display.get_atom("CLIPBOARD")

    def take(room: int) -> Any:
        header = window.get_property(slot, X.AnyPropertyType, 0, 0)
        if header is None or header.bytes_after > room:
            raise OSError("the clipboard's text is missing or too long")
        return window.get_property(slot, X.AnyPropertyType, 0, room // 4 + 1, delete=True)

    first = take(most_bytes)
    if first.property_type != display.get_atom("INCR"):
        return bytes(first.value)
    whole = bytearray()  # a long text comes in pieces, each once the last is taken
    while len(whole) <= most_bytes:
        if _next(display, deadline, X.PropertyNotify).state == X.PropertyNewValue:
            piece = take(most_bytes - len(whole)).value
            if not piece:
                return bytes(whole)
            whole += piece
    raise OSError("the clipboard's text is too long")


def _next(display: Display, deadline: float, *kinds: int) -> Any:
    """The next event of these kinds; others are dropped. Raises TimeoutError."""
    while (left := deadline - time.monotonic()) > 0:
        if not display.pending_events():
            select.select([display], [], [], left)
        elif (event := display.next_event()).type in kinds:
            return event
    raise TimeoutError
