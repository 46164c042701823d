"""A smooth position and velocity from the jumps of a real pointer.

The path is read slightly in the past, between reports rather than beyond the last one. So it never
overshoots, and a pointer that has stopped has no velocity.
"""

from collections import deque

import numpy as np

from sim.chain import Floats

_WINDOW = 0.05  # s over which the velocity is fitted
_LONGEST_GAP = 0.08  # s; a pointer silent for longer was at rest
_OFFSETS = np.linspace(-_WINDOW / 2, _WINDOW / 2, 11)
_SLOPE_WEIGHTS = _OFFSETS / (_OFFSETS @ _OFFSETS)  # least squares


class PointerPath:
    """Times are wall seconds, and places are in any one unit."""

    def __init__(self, time: float, place: Floats) -> None:
        self._reports = deque([(time, *place)], maxlen=256)
        self._gap = 0.012  # s, the usual time between this device's reports

    @property
    def place(self) -> Floats:
        """As last reported."""
        return np.array(self._reports[-1][1:])

    def add(self, time: float, place: Floats) -> None:
        last_time, *last_place = self._reports[-1]
        gap = time - last_time
        if gap > _LONGEST_GAP:
            self._reports.append((time - self._gap, *last_place))
        elif gap > 0:
            self._gap += 0.25 * (gap - self._gap)
        self._reports.append((max(time, last_time + 1e-6), *place))

    def smoothed(self, now: float) -> tuple[Floats, Floats]:
        """The place and the velocity."""
        times, xs, ys = np.array(self._reports).T
        at = now - 1.2 * self._gap - _WINDOW / 2 + _OFFSETS
        path = np.array([np.interp(at, times, xs), np.interp(at, times, ys)])
        return path.mean(axis=1), (path - path[:, :1]) @ _SLOPE_WEIGHTS
