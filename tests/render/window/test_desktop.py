"""The window among a desktop's other parts: its window manager, screen saver and clipboard."""

import ctypes
import re
import subprocess
import sys
import time

import pytest

from tests.render.window.probe import probe
from tests.support.cli import environment, wait_for
from tests.support.desktop import desktop

FULL = (0, 0, 1280, 720), False


def placement(screen, window):
    """Its rectangle, and whether it is maximised."""
    info = screen.run("xwininfo", "-id", window.id)
    numbers = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", info)
    state = screen.run("xprop", "-id", window.id, "_NET_WM_STATE")
    return tuple(map(int, numbers)), "MAXIMIZED" in state and "FULLSCREEN" not in state


@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_leaves_the_window_as_it_was(maximised, tmp_path):
    def arrives(expected):
        wait_for(lambda: placement(screen, window) == expected, f"{expected}", patience=20)
        news()  # by now the window has done all that it will
        assert placement(screen, window) == expected

    with desktop() as screen, screen.managed(), probe(screen, tmp_path) as (window, news):
        if maximised:
            window.move(300, -10)
            screen.xdotool("click", "--repeat", 2, "--delay", 20, 1)
            wait_for(lambda: placement(screen, window)[1], "a maximised window")
            news()
        before = placement(screen, window)
        for _ in range(2):
            window.key("F11")
            arrives(FULL)
            window.key("F11")
            arrives(before)


def test_a_window_that_began_in_full_screen_can_leave_it(tmp_path):
    with (
        desktop() as screen,
        screen.managed(),
        probe(screen, tmp_path, "fullscreen") as (window, _),
    ):
        wait_for(lambda: placement(screen, window) == FULL, "full screen")
        window.key("F11")
        wait_for(lambda: placement(screen, window)[0][2:] == (640, 480), "its size", patience=20)


class ScreenSaver:
    """The X server's own, set to start after a second."""

    def __init__(self, screen):
        self._xlib, self._xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._xlib.XDefaultRootWindow.restype = ctypes.c_ulong
        self._server = ctypes.c_void_p(self._xlib.XOpenDisplay(screen.display.encode()))
        self._xlib.XSetScreenSaver(self._server, 1, 0, 1, 1)

    def is_on(self):
        info = (ctypes.c_ulong * 8)()  # a window, and then the state
        root = ctypes.c_ulong(self._xlib.XDefaultRootWindow(self._server))
        assert self._xss.XScreenSaverQueryInfo(self._server, root, info)
        return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_ulong)).value == 1

    def close(self):
        self._xlib.XCloseDisplay(self._server)


def test_the_screen_saver_starts_over_a_window_but_not_over_an_exhibit(tmp_path):
    with desktop() as screen:
        saver = ScreenSaver(screen)
        with probe(screen, tmp_path):
            wait_for(saver.is_on, "the screen saver", patience=20)
        with probe(screen, tmp_path, "unattended"):
            time.sleep(2.5)
            assert not saver.is_on()
        saver.close()


PASTE = """
import pygame
from render.input import Key
from render.ui import text_edit
from render.window.display import Display
display, edit = Display((320, 240), False), text_edit.TextEdit("", 12)
text_edit.press_key(edit, Key(pygame.K_v, ctrl=True))
print(ascii(edit.text))
"""


def test_text_is_pasted_from_another_program(tmp_path):
    (tmp_path / "copied").write_text("Länge\n\t25 cm, and more", encoding="utf-8")
    with desktop() as screen:
        clip = "xclip", "-selection", "clipboard"
        with screen.beside(*clip, "-quiet", tmp_path / "copied"):
            env = environment(screen.env)
            wait_for(lambda: subprocess.run([*clip, "-o"], env=env, capture_output=True).stdout)
            assert screen.run(sys.executable, "-c", PASTE).strip() == ascii("Länge 25 cm,")


def test_the_desktop_knows_the_window_as_swingchain(screen):
    with screen.open("single", "--size", "320x240") as window:
        assert window.id in screen.xdotool("search", "--class", "^swingchain$").split()
