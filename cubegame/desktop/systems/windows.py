"""What Panda3D leaves out on Windows, mostly done by taking the window's messages before it does.

It reports neither a need to repaint, nor a logout, nor a monitor's zoom, has no smallest size, and
drops typed text while an input method is open.
"""

import ctypes
import sys
from collections.abc import Callable
from ctypes import POINTER, byref, c_int, c_ssize_t, c_void_p, wintypes
from typing import Any

from cubegame.desktop.placement import Area, Pixels
from cubegame.desktop.systems.native import NativeWindow
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink

assert sys.platform == "win32"

_WM_PAINT, _WM_ENDSESSION, _WM_GETMINMAXINFO, _WM_KEYDOWN, _WM_CHAR = 0x0F, 0x16, 0x24, 0x100, 0x102
_WM_GETOBJECT, _EVENT_OBJECT_FOCUS, _OBJID_CLIENT = 0x3D, 0x8005, -4
_WM_IME = {*range(0x10D, 0x110), *range(0x281, 0x292)}  # all of an input method's messages
_VK_NUMLOCK, _VK_PROCESSKEY = 0x90, 0xE5  # the second is any key that an input method has taken
_GWLP_WNDPROC, _GWL_STYLE = -4, -16
_WS_OVERLAPPEDWINDOW = 0x00CF0000  # the title bar and the frame
_SW_MAXIMIZE, _SW_RESTORE = 3, 9
_SWP_NOSIZE, _SWP_NOMOVE, _SWP_FRAMECHANGED = 0x01, 0x02, 0x20
_MONITORINFOF_PRIMARY, _MONITOR_DEFAULTTONEAREST = 1, 2
_IACE_DEFAULT = 0x10
_ASFW_ANY = -1
_PM_REMOVE = 1
_USUAL_DPI = 96
_MESSAGE = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
_Procedure = ctypes.WINFUNCTYPE(c_ssize_t, *_MESSAGE)
_MonitorFound = ctypes.WINFUNCTYPE(
    wintypes.BOOL, wintypes.HMONITOR, wintypes.HDC, POINTER(wintypes.RECT), wintypes.LPARAM
)

_user, _imm = ctypes.WinDLL("user32"), ctypes.WinDLL("imm32")
_user.SetWindowLongPtrW.argtypes = wintypes.HWND, c_int, c_void_p
_user.SetWindowLongPtrW.restype = c_void_p
_user.CallWindowProcW.argtypes = c_void_p, *_MESSAGE
_user.CallWindowProcW.restype = c_ssize_t
_user.DefWindowProcW.argtypes = _MESSAGE
_user.DefWindowProcW.restype = c_ssize_t
_user.GetFocus.restype = wintypes.HWND
_user.MonitorFromWindow.restype = wintypes.HMONITOR


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class _Placement(ctypes.Structure):
    _fields_ = (
        *((name, wintypes.UINT) for name in ("size", "flags", "shown_as")),
        *((name, wintypes.POINT) for name in ("minimised_at", "maximised_at")),
        ("restored", wintypes.RECT),
    )


class _SizeLimits(ctypes.Structure):
    _fields_ = [
        (name, wintypes.POINT)
        for name in ("reserved", "maximised", "maximised_at", "smallest", "largest")
    ]


def _area(rect: wintypes.RECT) -> Area:
    return Area(rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top)


def _monitor_info(monitor: int) -> _MonitorInfo | None:
    info = _MonitorInfo(ctypes.sizeof(_MonitorInfo))
    return info if _user.GetMonitorInfoW(wintypes.HMONITOR(monitor), byref(info)) else None


def give_up_the_front() -> None:
    """Lets another process bring its window forward. Only one that the player started may do so."""
    _user.AllowSetForegroundWindow(_ASFW_ANY)


def deliver_messages() -> None:
    """Hands this thread's waiting messages to its windows."""
    message = wintypes.MSG()
    while _user.PeekMessageW(byref(message), None, 0, 0, _PM_REMOVE):
        _user.DispatchMessageW(byref(message))


class WindowsWindow(NativeWindow):
    def __init__(self, handle: int, type_text: Callable[[int], object]) -> None:
        """`type_text` puts one UTF-16 unit into Panda3D's input, in order with the keys."""
        self._handle = wintypes.HWND(handle)
        self._type_text = type_text
        self._uncovered = False
        self._smallest: Pixels = 0, 0
        self._before_fullscreen: _Placement | None = None
        self._save: Callable[[], object] = lambda: None
        self._answer_reader: Callable[[int, int], int | None] = lambda *_: None
        self._procedure = _Procedure(self._on_message)  # Windows holds only its address
        self._pandas = _user.SetWindowLongPtrW(self._handle, _GWLP_WNDPROC, self._procedure)

    @staticmethod
    def monitors() -> list[Area]:
        """Each monitor's area without the taskbar."""
        found: list[Area] = []

        def note(monitor: int, *_: Any) -> bool:
            if info := _monitor_info(monitor):
                is_main = info.flags & _MONITORINFOF_PRIMARY
                found.insert(0 if is_main else len(found), _area(info.work))
            return True

        _user.EnumDisplayMonitors(None, None, _MonitorFound(note), 0)
        return found

    def was_uncovered(self) -> bool:
        uncovered, self._uncovered = self._uncovered, False
        return uncovered

    def is_maximised(self) -> bool:
        return bool(_user.IsZoomed(self._handle))

    def maximise(self) -> None:
        _user.ShowWindow(self._handle, _SW_MAXIMIZE)

    def bring_to_front(self) -> None:
        if _user.IsIconic(self._handle):  # restoring a maximised window would shrink it
            _user.ShowWindow(self._handle, _SW_RESTORE)
        _user.SetForegroundWindow(self._handle)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """A window with no frame that covers its monitor is in full screen, taskbar and all."""
        handle = self._handle
        monitor = _monitor_info(_user.MonitorFromWindow(handle, _MONITOR_DEFAULTTONEAREST))
        if fullscreen and monitor:
            self._before_fullscreen = _Placement(ctypes.sizeof(_Placement))
            _user.GetWindowPlacement(handle, byref(self._before_fullscreen))
            if self.is_maximised():  # the taskbar would stay in front
                _user.ShowWindow(handle, _SW_RESTORE)
            _user.SetWindowLongW(handle, _GWL_STYLE, self._style() & ~_WS_OVERLAPPEDWINDOW)
            _user.SetWindowPos(handle, None, *_area(monitor.whole), _SWP_FRAMECHANGED)
        elif not fullscreen and self._before_fullscreen:
            _user.SetWindowLongW(handle, _GWL_STYLE, self._style() | _WS_OVERLAPPEDWINDOW)
            _user.SetWindowPlacement(handle, byref(self._before_fullscreen))
            frame_only = _SWP_NOSIZE | _SWP_NOMOVE | _SWP_FRAMECHANGED
            _user.SetWindowPos(handle, None, 0, 0, 0, 0, frame_only)
            self._before_fullscreen = None

    def zoom(self) -> float | None:
        return _user.GetDpiForWindow(self._handle) / _USUAL_DPI or None

    def allow_input_method(self, allowed: bool) -> None:
        _imm.ImmAssociateContextEx(self._handle, None, _IACE_DEFAULT if allowed else 0)

    def num_lock_is_on(self) -> bool:
        return bool(_user.GetKeyState(_VK_NUMLOCK) & 1)

    def set_smallest_size(self, width: int, height: int) -> None:
        self._smallest = width, height

    def before_forced_end(self, save: Callable[[], object]) -> None:
        self._save = save

    def link_to_readers(self, handlers: Handlers) -> ReaderLink:
        from cubegame.desktop.systems.windows_reader import AutomationLink

        handle = self._handle.value or 0
        focused = _user.GetFocus() == handle
        link = AutomationLink(handle, focused, handlers)
        self._answer_reader = link.answer
        if focused:  # a reader that asked as the window opened found nothing, and now asks again
            _user.NotifyWinEvent(_EVENT_OBJECT_FOCUS, self._handle, _OBJID_CLIENT, 0)
        return link

    def close(self) -> None:
        _user.SetWindowLongPtrW(self._handle, _GWLP_WNDPROC, self._pandas)

    def _style(self) -> int:
        return int(_user.GetWindowLongW(self._handle, _GWL_STYLE))

    def _on_message(self, handle: int, message: int, first: int, second: int) -> int:
        # Panda3D hears nothing of an input method. Windows itself then shows what is being
        # composed, and sends the result as ordinary characters.
        if message in _WM_IME or (message, first) == (_WM_KEYDOWN, _VK_PROCESSKEY):
            return int(_user.DefWindowProcW(handle, message, first, second))
        if message == _WM_CHAR:
            self._type_text(first)
            return 0
        if message == _WM_GETOBJECT and (answer := self._answer_reader(first, second)) is not None:
            return answer
        if message == _WM_GETMINMAXINFO:
            outside = wintypes.RECT(0, 0, *self._smallest)
            _user.AdjustWindowRect(byref(outside), self._style(), False)
            _SizeLimits.from_address(second).smallest = wintypes.POINT(*_area(outside)[2:])
            return 0
        self._uncovered |= message == _WM_PAINT
        if message == _WM_ENDSESSION and first:
            self._save()
        return int(_user.CallWindowProcW(self._pandas, handle, message, first, second))
