"""The operating system's window."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

import pygame

from render.errors import Failure
from render.sdl_library import sdl_library
from render.window.controllers import Controllers
from render.window.fullscreen import Fullscreen
from render.window.icon import icon
from render.window.pacing import USUAL_FPS
from render.window.presenting import GpuPresenter, Rects, SurfacePresenter
from render.window.text_input import TextInput

Vsync = Literal["auto", "on", "off"]

_IS_HIDDEN_AFTER = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys((pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN), False),
}
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SIGNS_OF_A_SCREEN = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"
_DRM = Path("/dev/dri")  # a console with a graphics card needs no desktop
_SMALLEST = 160, 120


class NoDisplay(Failure):
    """There is no screen to open a window on."""


def start_video() -> None:
    """Start only the parts of SDL that are needed: the rest complains without a sound card."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Otherwise the density stays 1.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the first click may be a grab
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # On X11, allowing it after SDL has started does not bring it back.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    advice = (
        "Without one, `swingchain record` makes a picture or a video, "
        "and `swingchain simulate` a table"
    )
    absent = NoDisplay(f"there is no display to open a window on. {advice}")
    if sys.platform == "linux" and not (set(_SIGNS_OF_A_SCREEN) & set(os.environ) or _DRM.exists()):
        raise absent  # before SDL's search makes Wayland's library print an error of its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"cannot open a display: {error}. {advice}") from error
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise absent
    if pygame.display.get_driver() == "x11":  # the console and Wayland have no other framebuffer
        # Through software OpenGL a flip takes 24 ms; through X11's shared memory, 0.6 ms.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _refresh_rate(screen: int) -> float:
    """In Hz. It is 0 for a virtual screen, and for one that has just been unplugged."""
    rates = pygame.display.get_desktop_refresh_rates()
    return float(rates[screen]) if 0 <= screen < len(rates) else 0.0


class Display:
    """A resizable window. It is drawn in pixels, of which a HiDPI screen has several to a point."""

    def __init__(
        self,
        size: tuple[int, int] | None,
        fullscreen: bool,
        screen: int = 0,
        vsync: Vsync = "auto",
        fps: float | None = None,
    ) -> None:
        """With `vsync` on "auto", frames wait for the refresh unless it is slower than `fps`."""
        start_video()
        desktops = pygame.display.get_desktop_sizes()
        screen = screen if screen < len(desktops) else 0
        desktop = width, height = desktops[screen]
        centred = (pygame.WINDOWPOS_CENTERED | screen,) * 2
        windowed = size or (min(width * 5 // 6, height * 3 // 2), height * 5 // 6)
        first_size = desktop if fullscreen else windowed
        try:
            self.window = pygame.Window(
                "swingchain", first_size, centred, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise Failure(f"cannot open the window: {error}") from error
        self.window.set_icon(icon(64))
        self.window.minimum_size = tuple(map(min, _SMALLEST, windowed))
        self.is_hidden = False  # also true while it is minimised
        self.refresh_rate = _refresh_rate(screen)  # Hz, of the screen that it is on, or 0
        self._vsync = vsync
        self._presenter: SurfacePresenter | GpuPresenter = SurfacePresenter(self.window)
        # A screen with no rate is a virtual one, which has no refresh to wait for.
        is_suited = self.refresh_rate and self.refresh_rate + 1 >= (fps or 0)
        is_visible = pygame.display.get_driver() not in _INVISIBLE_DRIVERS  # or Direct3D may abort
        if is_visible and (vsync == "on" or (vsync == "auto" and is_suited)):
            with suppress(RuntimeError):
                self._presenter = GpuPresenter(self.window, self.refresh_rate or USUAL_FPS)
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._text_input = TextInput()
        self.controllers = Controllers()
        self._is_mouse_captured = False
        self._fullscreen = Fullscreen(self.window, desktop)
        if fullscreen:
            self._fullscreen.start(windowed, centred)

    @property
    def is_fullscreen(self) -> bool:
        return self._fullscreen.is_on

    @property
    def density(self) -> float:
        """Pixels to a point, the unit of the window's size and of the mouse."""
        return self._presenter.size[0] / max(1, self.window.size[0])

    @property
    def waits(self) -> bool:
        """Whether `show` waits for the screen's refresh."""
        return self._presenter.waits

    def events(self) -> list[pygame.Event]:
        """The events that have arrived since the last call."""
        arrived = pygame.event.get()
        for event in arrived:
            self._text_input.notice(event)
            self._fullscreen.notice(event)
            self.controllers.notice(event)
            self.is_hidden = _IS_HIDDEN_AFTER.get(event.type, self.is_hidden)
            if event.type == pygame.WINDOWDISPLAYCHANGED:
                self.refresh_rate = _refresh_rate(event.display_index)
        return arrived

    def surface(self) -> pygame.Surface:
        """Where to draw the next frame. Ask again after handling events, which may resize it."""
        return self._presenter.surface()

    def send(self, changes: Rects | None = None) -> None:
        """Hand over the finished frame, or only its `changes` since the last one."""
        self._presenter.send(changes)

    def show(self) -> None:
        self._presenter.show()
        if self._vsync == "auto" and self._presenter.is_slow:
            self._presenter = SurfacePresenter(self.window)

    def flip(self) -> None:
        self.send()
        self.show()

    def toggle_fullscreen(self) -> None:
        self._fullscreen.toggle()

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor and pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            self._cursor = cursor
            pygame.mouse.set_cursor(cursor)

    def show_cursor(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def capture_mouse(self, captured: bool) -> None:
        """A captured mouse has no cursor, and does not stop at the screen's edge."""
        if captured != self._is_mouse_captured:
            self._is_mouse_captured = captured
            # pygame's own function warns unless the window came from `set_mode`.
            sdl_library().SDL_SetRelativeMouseMode(captured)

    def set_typing(self, typing: bool) -> None:
        """Whether a field is being typed in, where input methods are welcome."""
        self._text_input.set_typing(typing)

    def leave_unattended(self) -> None:
        """Keep away the screen saver, input methods and on-screen keyboards."""
        self._text_input.refuse()
        pygame.display.set_allow_screensaver(False)

    def close(self) -> None:
        self._presenter = SurfacePresenter(self.window)  # a renderer must not outlive its window
        self.controllers.close()
        self.window.destroy()
        pygame.display.quit()
