"""A short trial of many starts, which tells the islands from the sea."""

import numpy as np
from numpy.typing import NDArray

from render.instruments.section.plane import Plane
from sim.ghosts import Ghosts

_STARTS = 256
_TURNING = 200.0  # rad of a usual swing's cycle: about thirty crossings
_APART, _PARTED = 1e-9, 3e-6  # rad between twins; order widens a gap about as much as time passes


class Sounding:
    def __init__(self, plane: Plane) -> None:
        self.theta, self.omega = plane.starts(_STARTS)
        theta, omega = np.repeat(self.theta, 2, axis=0), np.repeat(self.omega, 2, axis=0)
        theta[1::2, -1] += _APART  # twins share a block, and so every step
        rate = max(plane.chain.swing_rate, float(np.abs(omega).max()) / 8)
        self._ghosts = Ghosts(plane.chain, theta, omega)
        self._ghosts.aim([_TURNING / (rate or 1.0)], with_tips=False)

    def work(self, deadline: float) -> NDArray[np.bool_] | None:
        """Which starts are chaotic, or None if the deadline came first; then call again."""
        if self._ghosts.work(deadline) is None:
            return None
        theta, _ = self._ghosts.states()
        return np.asarray(~(np.abs(theta[1::2] - theta[::2]).max(axis=1) < _PARTED))
