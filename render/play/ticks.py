"""What the chain did at each tick of a frame. Nothing that is judged here depends on frames."""

import math
from typing import NamedTuple

import numpy as np

from sim.chain import Floats

_BATCH = 256  # ticks; a frame may hold a minute of them


class Batch(NamedTuple):
    """Some ticks in a row, each at its end."""

    times: Floats  # (n,) s
    before: Floats  # (n, N) rad, as each tick began
    theta: Floats  # (n, N) rad
    joints: Floats  # (n, N + 1, 2) m in the room


class Ticks:
    """Gathers ticks, since numpy handles many for the price of one."""

    def __init__(self, theta: Floats) -> None:
        self._times: list[float] = []
        self._angles = [theta]

    @property
    def is_full(self) -> bool:
        return len(self._times) >= _BATCH

    def add(self, time: float, theta: Floats) -> None:
        self._times.append(time)
        self._angles.append(theta.copy())

    def drain(self) -> tuple[Floats, Floats, Floats]:
        """Since the last call: the times (n,), and the angles (n, N) before and after each tick."""
        times, angles = np.array(self._times), np.array(self._angles)
        self._times, self._angles = [], self._angles[-1:]
        return times, angles[:-1], angles[1:]


def flips(before: Floats, after: Floats) -> list[tuple[int, int]]:
    """The row and the link of each pass over the top, between angles of shape (n, N)."""
    rows, links = (np.rint(before / math.tau) != np.rint(after / math.tau)).nonzero()
    return list(zip(rows.tolist(), links.tolist(), strict=True))
