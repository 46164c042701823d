"""Filling the screen, and putting the window back as it was."""

import pygame

from render.window.x11 import has_window_manager

Pair = tuple[int, int]


class Fullscreen:
    def __init__(self, window: pygame.Window, desktop: Pair) -> None:
        self._window, self._desktop = window, desktop
        self.is_on = self._is_maximised = False
        # The size and place to return to, if the system cannot know them. Otherwise they are left
        # to it: a window manager would add its title bar to the place each time.
        self._before: tuple[Pair, Pair] | None = None

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.is_on:
            self._is_maximised = event.type == pygame.WINDOWMAXIMIZED

    def start(self, size: Pair, place: Pair) -> None:
        """For a window that was made as large as the screen, and is to return to these."""
        self.is_on, self._before = True, (size, place)
        self._window.set_fullscreen(desktop=True)

    def toggle(self) -> None:
        self.is_on = not self.is_on
        (self._enter if self.is_on else self._leave)()

    def _enter(self) -> None:
        window = self._window
        if pygame.display.get_driver() == "x11":
            if self._is_maximised:
                window.restore()  # or SDL takes the maximised corner for the window's own place
            elif pygame.display.get_num_displays() == 1 and not has_window_manager():
                self._before = window.size, window.position
                window.position, window.size = (0, 0), self._desktop
        window.set_fullscreen(desktop=True)

    def _leave(self) -> None:
        window = self._window
        window.set_windowed()
        if self._before:
            (window.size, window.position), self._before = self._before, None
        if self._is_maximised:
            window.maximize()
