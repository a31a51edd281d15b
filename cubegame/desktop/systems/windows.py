"""Windows. Panda3D reports neither a need to repaint nor a logout, so its messages are read."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import POINTER, byref, c_int, c_ssize_t, c_void_p, wintypes
from typing import Any

from cubegame.desktop.placement import Area
from cubegame.desktop.systems.native import NativeWindow

assert sys.platform == "win32"

_WM_PAINT, _WM_ENDSESSION = 0x0F, 0x16
_WINDOW_PROCEDURE, _SHOW_MAXIMISED, _NUM_LOCK, _PRIMARY = -4, 3, 0x90, 1
_MESSAGE = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
_Procedure = ctypes.WINFUNCTYPE(c_ssize_t, *_MESSAGE)
_MonitorFound = ctypes.WINFUNCTYPE(
    wintypes.BOOL, wintypes.HMONITOR, wintypes.HDC, POINTER(wintypes.RECT), wintypes.LPARAM
)

_user = ctypes.WinDLL("user32")
_user.SetWindowLongPtrW.argtypes = wintypes.HWND, c_int, c_void_p
_user.SetWindowLongPtrW.restype = c_void_p
_user.CallWindowProcW.argtypes = c_void_p, *_MESSAGE
_user.CallWindowProcW.restype = c_ssize_t


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class WindowsWindow(NativeWindow):
    def __init__(self, handle: int) -> None:
        self._handle = wintypes.HWND(handle)
        self._uncovered = False
        self._save: Callable[[], object] = lambda: None
        self._procedure = _Procedure(self._overhear)  # Windows holds only its address
        self._pandas = _user.SetWindowLongPtrW(self._handle, _WINDOW_PROCEDURE, self._procedure)

    @staticmethod
    def monitors() -> list[Area]:
        """Without the taskbar."""
        found: list[Area] = []

        def note(monitor: int, *_: Any) -> bool:
            info = _MonitorInfo(ctypes.sizeof(_MonitorInfo))
            if _user.GetMonitorInfoW(wintypes.HMONITOR(monitor), byref(info)):
                work = info.work
                area = Area(work.left, work.top, work.right - work.left, work.bottom - work.top)
                found.insert(0 if info.flags & _PRIMARY else len(found), area)
            return True

        _user.EnumDisplayMonitors(None, None, _MonitorFound(note), 0)
        return found

    def was_uncovered(self) -> bool:
        uncovered, self._uncovered = self._uncovered, False
        return uncovered

    def is_maximised(self) -> bool:
        return bool(_user.IsZoomed(self._handle))

    def maximise(self) -> None:
        _user.ShowWindow(self._handle, _SHOW_MAXIMISED)

    def num_lock_is_on(self) -> bool:
        return bool(_user.GetKeyState(_NUM_LOCK) & 1)

    def before_forced_end(self, save: Callable[[], object]) -> None:
        self._save = save

    def close(self) -> None:
        _user.SetWindowLongPtrW(self._handle, _WINDOW_PROCEDURE, self._pandas)

    def _overhear(self, handle: int, message: int, first: int, second: int) -> int:
        self._uncovered |= message == _WM_PAINT
        if message == _WM_ENDSESSION and first:
            self._save()
        answer: int = _user.CallWindowProcW(self._pandas, handle, message, first, second)
        return answer
