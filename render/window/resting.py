"""Tells when a window's picture has stopped changing, so that it may be drawn seldom."""

import numpy as np
import pygame

_QUIET = 0.5  # s without input before the pictures are compared
_GLANCE = 1.0  # s
_ALIKE = 8  # frames in a row; slow fades skip a few


class Rest:
    def __init__(self) -> None:
        self._stirred = self._seen = 0.0  # s
        self._sums, self._alike = b"", 0

    @property
    def is_still(self) -> bool:
        return self._alike >= _ALIKE

    def stir(self, now: float) -> None:
        self._stirred, self._alike = now, 0

    def wants_picture(self, now: float) -> bool:
        """Even a still one is drawn now and then, in case something has begun by itself."""
        return not self.is_still or now >= self._seen + _GLANCE

    def see(self, picture: pygame.Surface, now: float) -> None:
        if now >= self._stirred + _QUIET:
            # Each row's sum, which wraps. Smoothed edges change it even when a thing slides along.
            rows = np.asarray(picture.get_view("0")).view(np.uint32).reshape(picture.height, -1)
            sums = rows.sum(axis=1, dtype=np.uint32).tobytes()
            self._alike = self._alike + 1 if sums == self._sums else 0
            self._sums, self._seen = sums, now
