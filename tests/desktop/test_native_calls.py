"""The code for Windows and macOS against stand-ins for their libraries, on any system.

This checks what the game asks of them and how it answers their messages, not what they then do.
"""

import ctypes
import runpy
import sys
from ctypes import wintypes
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import accesskit
import pytest

from cubegame.desktop.systems import mac
from cubegame.desktop.systems.reader_link import Handlers
from tests.xserver import ROOT

HANDLE, FRAMED, VISIBLE = 77, 0x00CF0000, 0x10000000
WM_GETMINMAXINFO, WM_GETOBJECT, WM_KEYDOWN, WM_CHAR = 0x24, 0x3D, 0x100, 0x102
WM_IME_STARTCOMPOSITION, WM_IME_COMPOSITION, WM_IME_NOTIFY = 0x10D, 0x10F, 0x282
SECOND_MONITOR = -2560, -200, 0, 1240


@pytest.fixture
def windows(monkeypatch):
    system, typed = MagicMock(), []
    system.GetWindowLongW.return_value = FRAMED | VISIBLE
    system.MonitorFromWindow.return_value = 2
    system.IsZoomed.return_value = False
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "WinDLL", lambda _: system, raising=False)
        patch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
        module = runpy.run_path(str(ROOT / "cubegame/desktop/systems/windows.py"))
    window = module["WindowsWindow"](HANDLE, typed.append)
    procedure = system.SetWindowLongPtrW.call_args.args[2]

    def send(message, first=0, second=0):
        return procedure(HANDLE, message, first, second)

    return SimpleNamespace(window=window, system=system, typed=typed, send=send, module=module)


def test_windows_composes_text_unseen_by_panda3d_and_the_result_is_typed(windows):
    windows.send(WM_IME_NOTIFY, 8)
    windows.send(WM_KEYDOWN, 0xE5)
    windows.send(WM_IME_STARTCOMPOSITION)
    windows.send(WM_IME_COMPOSITION, 0, 0x800)
    for character in "立方5":
        windows.send(WM_CHAR, ord(character))
    assert "".join(map(chr, windows.typed)) == "立方5"
    assert windows.system.DefWindowProcW.call_count == 4
    windows.system.CallWindowProcW.assert_not_called()
    windows.send(WM_KEYDOWN, ord("D"))
    assert windows.system.CallWindowProcW.call_args.args[1:] == (HANDLE, WM_KEYDOWN, ord("D"), 0)


def test_windows_takes_the_input_method_away_and_gives_the_default_one_back(windows):
    windows.window.allow_input_method(False)
    windows.window.allow_input_method(True)
    calls = windows.system.ImmAssociateContextEx.call_args_list
    assert [each.args[1:] for each in calls] == [(None, 0), (None, 0x10)]


def test_windows_is_told_the_smallest_size_with_the_frame(windows):
    def add_frame(reference, *_):
        rect = reference._obj
        rect.left, rect.top, rect.right, rect.bottom = -8, -31, rect.right + 8, rect.bottom + 8

    windows.system.AdjustWindowRect = add_frame
    windows.window.set_smallest_size(800, 600)
    limits = (wintypes.POINT * 5)()
    windows.send(WM_GETMINMAXINFO, 0, ctypes.addressof(limits))
    assert [(each.x, each.y) for each in limits] == [(0, 0)] * 3 + [(816, 639), (0, 0)]


def test_windows_fills_the_windows_own_monitor_and_goes_back(windows):
    def describe(monitor, info):
        assert monitor.value == 2
        info._obj.whole = wintypes.RECT(*SECOND_MONITOR)
        return True

    system = windows.system
    system.GetMonitorInfoW = describe
    windows.window.set_fullscreen(True)
    assert system.SetWindowLongW.call_args.args[2] == VISIBLE
    assert system.SetWindowPos.call_args.args[2:6] == (-2560, -200, 2560, 1440)

    system.GetWindowLongW.return_value = VISIBLE
    windows.window.set_fullscreen(False)
    assert system.SetWindowLongW.call_args.args[2] == FRAMED | VISIBLE
    noted, restored = system.GetWindowPlacement.call_args, system.SetWindowPlacement.call_args
    assert restored.args[1]._obj is noted.args[1]._obj


@pytest.mark.parametrize(("dpi", "zoom"), [(96, 1), (144, 1.5), (0, None)])
def test_windows_gives_the_zoom_of_the_windows_monitor(windows, dpi, zoom):
    windows.system.GetDpiForWindow.return_value = dpi
    assert windows.window.zoom() == zoom


@pytest.mark.parametrize("minimised", [False, True])
def test_windows_brings_the_window_forward_and_restores_only_a_minimised_one(windows, minimised):
    windows.module["give_up_the_front"]()
    windows.system.AllowSetForegroundWindow.assert_called_once_with(-1)
    windows.system.IsIconic.return_value = minimised
    windows.window.bring_to_front()
    assert windows.system.ShowWindow.called == minimised
    assert windows.system.SetForegroundWindow.call_args.args[0].value == HANDLE


def test_a_mac_activates_the_game_and_takes_its_window_out_of_the_dock(monkeypatch):
    answers = {"window": 5, "sharedApplication": 6, "isMiniaturized": True}
    send = MagicMock(side_effect=lambda _, selector, *rest, **options: answers.get(selector))
    monkeypatch.setattr(mac, "_send", send)
    monkeypatch.setattr(mac, "_class", len)
    mac.MacWindow(4).bring_to_front()
    sent = {each.args[:2] for each in send.call_args_list}
    assert {(6, "activateIgnoringOtherApps:"), (5, "deminiaturize:")} <= sent
    assert (5, "makeKeyAndOrderFront:") in sent


def test_a_mac_toggles_full_screen_only_if_the_green_button_has_not(monkeypatch):
    answers = {"window": 5, "styleMask": 15}
    send = MagicMock(side_effect=lambda _, selector, *rest, **options: answers.get(selector))
    monkeypatch.setattr(mac, "_send", send)

    def toggles():
        return sum(each.args[:2] == (5, "toggleFullScreen:") for each in send.call_args_list)

    window = mac.MacWindow(4)
    assert send.call_args_list[0] == call(4, "window", result=ctypes.c_void_p)
    window.set_fullscreen(True)
    answers["styleMask"] |= 1 << 14
    window.set_fullscreen(True)
    assert toggles() == 1
    window.set_fullscreen(False)
    assert toggles() == 2

    window.set_smallest_size(800, 600)
    _, selector, size = send.call_args.args
    assert (selector, size.width, size.height) == ("setContentMinSize:", 800, 600)


@pytest.mark.parametrize(
    ("position", "origin"), [((-1500, -80), (-1500, 380)), ((2000, 700), (2000, -400))]
)
def test_a_mac_measures_the_windows_place_from_the_main_monitor(monkeypatch, position, origin):
    frame = SimpleNamespace(x=0, y=0)  # the bottom left corner of a window that is 600 high

    def send(_, selector, point=None, *rest, **options):
        if selector == "setFrameOrigin:":
            frame.x, frame.y = point.x, point.y
        if selector == "convertPointToScreen:":
            return mac._Point(frame.x + point.x, frame.y + point.y)
        return mac._Point(0, 600)

    monkeypatch.setattr(mac, "_send", send)
    monkeypatch.setattr(mac, "_main_height", lambda: 900)
    window = mac.MacWindow(4)
    window.correct_position(position)
    assert ((frame.x, frame.y), window.position()) == (origin, position)


def test_a_mac_that_logs_out_has_the_game_saved_and_is_not_refused(monkeypatch):
    runtime, save = MagicMock(), MagicMock()
    monkeypatch.setattr(mac, "_runtime", lambda function, *_: getattr(runtime, function))
    monkeypatch.setattr(mac, "_class", bytes.decode)
    monkeypatch.setattr(mac, "_selector", str)
    mac.MacWindow(4).before_forced_end(save)
    *method, answer, _ = runtime.class_replaceMethod.call_args.args
    assert method == ["CocoaPandaAppDelegate", "applicationShouldTerminate:"]
    save.assert_not_called()
    assert (answer(1, 2, 3), save.call_count) == (1, 1)


def test_windows_hands_a_reader_s_question_to_accesskit_once_that_is_loaded(windows, monkeypatch):
    library, handlers = MagicMock(), Handlers("started", "asked", "stopped")
    monkeypatch.setattr(accesskit, "windows", library, raising=False)
    adapter, system = library.Adapter.return_value, windows.system
    system.CallWindowProcW.return_value, system.GetFocus.return_value = 0, HANDLE
    assert windows.send(WM_GETOBJECT, 0, -25) == 0

    link = windows.window.link_to_readers(handlers)
    library.Adapter.assert_called_once_with(HANDLE, True, handlers.asked)
    system.NotifyWinEvent.assert_called_once()
    adapter.handle_wm_getobject.side_effect = lambda *_: 9 + windows.send(WM_GETOBJECT, 0, -25)
    assert windows.send(WM_GETOBJECT, 0, -25) == 9
    adapter.handle_wm_getobject.assert_called_once_with(0, -25, handlers.started)

    link.update("changes")
    assert adapter.update_if_active.call_args.args[0]() == "changes"
    adapter.update_if_active.return_value.raise_events.assert_called_once()


@pytest.mark.parametrize("voice_over", [False, True])
def test_a_mac_gives_accesskit_the_view_and_wakes_it_for_voice_over(monkeypatch, voice_over):
    library, handlers = MagicMock(), Handlers("started", "asked", "stopped")
    answers = {"window": 5, "backingScaleFactor": 2.0}
    send = MagicMock(side_effect=lambda _, selector, *rest, **options: answers.get(selector))
    monkeypatch.setattr(accesskit, "macos", library, raising=False)
    monkeypatch.setattr(mac, "_send", send)
    monkeypatch.setattr(mac, "_voice_over_is_on", lambda: voice_over)
    link = mac.MacWindow(4).link_to_readers(handlers)
    library.SubclassingAdapter.assert_called_once_with(4, "started", "asked")
    assert (send.call_args.args == (4, "accessibilityFocusedUIElement")) == voice_over
    assert link.pixel_ratio() == 2
