"""A ball that is let go with the chain's end, and a record of their race to the bottom."""

import math
from time import perf_counter

import numpy as np

from render.play.history import Origin
from sim.chain import Floats
from sim.errors import SimulationError
from sim.simulation import TICK

FINISH = -0.94  # reaches: the height of the line
_FLASHES = 10  # in the time that a ball takes to fall one reach
_LONGEST_RACE = 4.0  # in that same time
_LONGEST_RECORD = 10.0  # s
_LEAST_WORK = 0.002  # s of each frame, even when the chain has used up the deadline


class Race:
    """The end's path comes from a copy of the motion, since the history is too coarse.

    Places are in m from the pivot.
    """

    def __init__(self, origin: Origin) -> None:
        self._twin, self._chain = origin.simulation.copy(), origin.simulation.chain
        reach, gravity = self._chain.reach, self._chain.gravity
        self._fall = math.sqrt(2 * reach / gravity) if gravity > 0 else math.inf
        self._first, self._start = origin.sample, origin.sample.time
        self._end = self._start + min(_LONGEST_RACE * self._fall, _LONGEST_RECORD)
        self._rows: list[tuple[float, float, float]] = []  # time, x, y
        self.finish = math.inf  # s, when the end crossed the line
        self._note(self._start, origin.sample.theta)

    def follow(self, now: float, deadline: float) -> None:
        """Go on to the simulated time `now`, or until about the `deadline`."""
        deadline = max(deadline, perf_counter() + _LEAST_WORK)
        if self._twin.time < min(now, self._end, self.finish):
            try:
                self._twin.advance(min(now, self._end), deadline=deadline, on_tick=self._note)
            except SimulationError:  # the session reports it
                self._end = self._start

    @property
    def start_x(self) -> float:
        return self._rows[0][1]

    def ball_heights(self, times: Floats) -> Floats:
        """The ball leaves with the height and upward speed that the end had when let go."""
        chain, first = self._chain, self._first
        rising = float(chain.lengths @ (np.sin(first.theta) * first.omega))
        ages = times - first.time
        return np.asarray(self._rows[0][2] + (rising - 0.5 * chain.gravity * ages) * ages)

    def flashes(self, now: float) -> tuple[Floats, Floats]:
        """Times (n,) and places (n, 2) so far, as under a strobe light, and at the finish."""
        known, *path = np.array(self._rows).T
        gap = min(max(self._fall / _FLASHES, TICK), _LONGEST_RECORD)
        times = np.append(np.arange(self._start, self._end, gap), self.finish)
        times = times[(times < self.finish - 0.3 * gap) | (times == self.finish)]
        times = times[times <= min(now, known[-1])]
        return times, np.column_stack([np.interp(times, known, part) for part in path])

    def _note(self, time: float, theta: Floats) -> None:
        (x, y), line = self._chain.joints(theta)[-1], FINISH * self._chain.reach
        if y <= line and self.finish == math.inf:
            before, _, above = self._rows[-1] if self._rows else (time, x, y)
            self.finish = float(np.interp(line, (y, above), (time, before)))
        self._rows.append((time, x, y))
