"""Where the traced joints have been, tick by tick, in bounded memory."""

import math
from collections.abc import Sequence

import numpy as np

from sim.chain import Chain, Floats
from sim.simulation import TICK

_MOST_POINTS = 16_000  # over all joints: 66 s of one trail, which takes about 2 ms to draw


class Trail:
    def __init__(self, chain: Chain, joints: Sequence[int], seconds: float) -> None:
        self._chain, self._joints = chain, np.array(joints, dtype=np.intp)
        self.seconds = min(seconds, _MOST_POINTS // max(1, len(joints)) * TICK)
        self._capacity = max(64, math.ceil(self.seconds / TICK) + 2)
        # Twice as long as needed, so that the newest points always lie in one piece.
        self._times = np.empty(2 * self._capacity)
        self._points = np.empty((len(joints), 2 * self._capacity + 1, 2))
        self._count = 0

    def fill(self, times: Floats, theta: Floats) -> None:
        """Start from a known past: `times` (n,) and angles (n, N)."""
        times, theta = times[-self._capacity :], theta[-self._capacity :]
        self._count = len(times)
        self._times[: self._count] = times
        self._points[:, : self._count] = self._chain.joints(theta)[:, self._joints].swapaxes(0, 1)

    def add(self, time: float, theta: Floats) -> None:
        if self._count == len(self._times):
            self._count = self._capacity
            self._times[: self._count] = self._times[self._count :]
            self._points[:, : self._count] = self._points[:, self._count : -1]
        self._times[self._count] = time
        self._points[:, self._count] = self._chain.joints(theta)[self._joints]
        self._count += 1

    def between(self, start: float, time: float, theta: Floats) -> tuple[Floats, Floats]:
        """The times (n,) and places (joints, n, 2) of the ticks after `start`, then the present."""
        first = int(np.searchsorted(self._times[: self._count], start, side="right"))
        self._points[:, self._count] = self._chain.joints(theta)[self._joints]
        times = np.append(self._times[first : self._count], time)
        return times, self._points[:, first : self._count + 1]
