"""Two ways for a finished picture to reach the screen."""

import statistics
from time import perf_counter

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import video

from render.draw.surfaces import RGB_MASKS, new_surface
from render.window.sdl import flip_parts

Rects = NDArray[np.int32]  # as in `kernels.tiles`, which would load numba before the splash

_TRIAL = 24  # frames by which a renderer is judged
_SLOW_DRAWING, _SLOW_FLIP = 0.3, 1.3  # of the screen's period


class ByCopy:
    """Through the window's own surface. It works everywhere, and may tear."""

    waits = is_slow = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._spare: pygame.Surface | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def surface(self) -> pygame.Surface:
        own = self._window.get_surface()
        if own.get_bytesize() == 4 and tuple(own.get_masks()[:3]) == RGB_MASKS:
            self._spare = None
        elif self._spare is None or self._spare.size != own.size:
            self._spare = new_surface(own.size)
        return self._spare or own

    def send(self, changes: Rects | None = None) -> None:
        if self._spare is not None:
            self._window.get_surface().blit(self._spare)
        if changes is None or not flip_parts(self._window, changes.tobytes(), len(changes)):
            self._window.flip()

    def show(self) -> None:
        """It is on the screen already."""


class ByRenderer:
    """Through the graphics card, which shows it between two refreshes.

    Raises RuntimeError where there is no accelerated renderer.
    """

    waits = True

    def __init__(self, window: pygame.Window, refresh_rate: float) -> None:
        self._renderer = video.Renderer(window, accelerated=1, vsync=True)
        self._period = 1 / refresh_rate
        self._flips: list[float] = []  # s
        self._fit()
        self._drawing = min(self._time_a_picture() for _ in range(3))

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._renderer.get_viewport().size
        return max(1, width), max(1, height)

    @property
    def is_slow(self) -> bool:
        """As it is where OpenGL is done in software."""
        flip = statistics.median(self._flips) if len(self._flips) == _TRIAL else 0.0
        return self._drawing > _SLOW_DRAWING * self._period or flip > _SLOW_FLIP * self._period

    def surface(self) -> pygame.Surface:
        if self._surface.size != self.size:
            self._fit()
        return self._surface

    def send(self, _changes: Rects | None = None) -> None:
        self._texture.update(self._surface)
        self._texture.draw()

    def show(self) -> None:
        start = perf_counter()
        self._renderer.present()
        if len(self._flips) < _TRIAL:
            self._flips.append(perf_counter() - start)

    def _time_a_picture(self) -> float:
        start = perf_counter()
        self.send()
        self._renderer.to_surface(area=pygame.Rect(0, 0, 1, 1))  # waits until it is really drawn
        return perf_counter() - start

    def _fit(self) -> None:
        # With the texture's own layout of pixels, which spares a conversion in each frame.
        self._surface = new_surface(self.size, transparent=True)
        self._surface.set_alpha(None)
        self._texture = video.Texture(self._renderer, self.size, streaming=True)
