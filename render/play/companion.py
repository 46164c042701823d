"""The same chain on the Earth, let go in the same way at the same moment."""

from dataclasses import replace
from time import perf_counter

from render.play.history import Origin
from sim.chain import EARTH_GRAVITY, Floats
from sim.errors import SimulationError
from sim.simulation import Simulation

_LEAST_WORK = 0.002  # s of each frame, even when the chain has used up the deadline


class Companion:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._twin: Simulation | None = None
        self._age = 0.0  # s since the origin
        self._has_failed = False
        self.theta: Floats | None = origin.sample.theta  # None while it is catching up

    def follow(self, now: float, deadline: float) -> None:
        """Go to the simulated time `now`, which may be earlier, or work until about `deadline`."""
        first, source = self._origin.sample, self._origin.simulation
        age = max(0.0, now - first.time)
        if self._has_failed or (age == self._age and self.theta is not None):
            return
        try:
            if self._twin is None or age < self._age:
                chain = replace(source.chain, gravity=EARTH_GRAVITY)
                self._twin = Simulation(chain, first.theta, first.omega)
                self._twin.settle = source.settle
            self._age, deadline = age, max(deadline, perf_counter() + _LEAST_WORK)
            has_arrived = self._twin.advance(age, deadline=deadline)
            self.theta = self._twin.sample(age).theta if has_arrived else None
        except SimulationError:
            self.theta, self._has_failed = None, True
