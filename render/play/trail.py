"""Where the traced joints have been, tick by tick, in bounded memory."""

import math
from collections.abc import Sequence

import numpy as np

from sim.chain import Floats
from sim.simulation import TICK

_MOST_POINTS = 16_000  # over all joints: 66 s of one trail, which takes about 2 ms to draw


class Trail:
    """`joints` below are all of a chain's, (..., N + 1, 2) m; only the traced ones are kept."""

    def __init__(self, traced: Sequence[int], seconds: float) -> None:
        self._traced = np.array(traced, dtype=np.intp)
        self.seconds = min(seconds, _MOST_POINTS // max(1, len(traced)) * TICK)
        self._capacity = max(64, math.ceil(self.seconds / TICK) + 2)
        # Twice as long as needed, so that the newest points always lie in one piece.
        self._times = np.empty(2 * self._capacity)
        self._points = np.empty((len(traced), 2 * self._capacity, 2))
        self._count = 0

    def extend(self, times: Floats, joints: Floats) -> None:
        times, joints = times[-self._capacity :], joints[-self._capacity :]
        if self._count + len(times) > len(self._times):
            newest, self._count = slice(self._count - self._capacity, self._count), self._capacity
            self._times[: self._count] = self._times[newest]
            self._points[:, : self._count] = self._points[:, newest]
        added = slice(self._count, self._count + len(times))
        self._times[added], self._points[:, added] = times, joints[:, self._traced].swapaxes(0, 1)
        self._count += len(times)

    def between(self, start: float, time: float, joints: Floats) -> tuple[Floats, Floats]:
        """The times (n,) and places (traced, n, 2) of the ticks after `start`, then the present."""
        first = int(self._times[: self._count].searchsorted(start, side="right"))
        past = slice(first, self._count)
        places = np.concatenate([self._points[:, past], joints[self._traced, None]], axis=1)
        return np.concatenate((self._times[past], (time,))), places
