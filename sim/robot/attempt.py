"""One numbered attempt at a swing-up: from a random rocking of the cart to a plan, or to none."""

import math
from collections.abc import Callable

import numpy as np

from sim.angles import wrapped
from sim.robot import regulators
from sim.robot.descent import Costs, Descent
from sim.robot.model import parts_for
from sim.robot.plan import Plan
from sim.robot.rig import TICK, Rig

# In the rig's units.
_KNOT = 1 / 24
_MOST_KNOTS = 1200
_HORIZONS = 3.0, 5.0, 6.5  # by number of links, besides the time to pump the energy in
_PUMPING = 3.0
_LONGEST = 80.0
_STRETCHES = 1.0, 1.0, 1.15, 0.9, 1.3, 1.0, 1.6, 1.15  # of the horizon, in turn
_PLANNED_SHARE = 0.8  # of each limit; the rest is for corrections
_EFFORT, _TURNING = 0.1, 0.01
# The weights of excess and of the end, and the most batches with them.
_STAGES = (30.0, 1.0, 6), (300.0, 10.0, 6), (3000.0, 300.0, 5), (3000.0, 3000.0, 2)
_BATCH = 10  # rounds between looks at progress, and at whether to stop
_MISS = 0.1  # the most by which the end may be off


class Attempt:
    def __init__(self, rig: Rig, number: int) -> None:
        self._rig, self._number = rig, number
        travel, speed, acceleration = (_PLANNED_SHARE * rig.limits).tolist()
        self._limits = travel, speed, acceleration
        self._rocking = min(travel, speed, acceleration)  # the most at the chain's own rhythm
        horizon = _HORIZONS[rig.links - 1] + _PUMPING / self._rocking
        horizon = min(horizon * _STRETCHES[number % len(_STRETCHES)], _LONGEST)
        tick = TICK / rig.time
        knot = max(min(_KNOT, 0.3 / rig.fastest), horizon / _MOST_KNOTS)
        self._ticks = max(1, round(knot / tick))
        self._span = self._ticks * tick
        self._knots = max(2, round(horizon / self._span))
        self._parts = parts_for(rig, self._span)

    @property
    def work(self) -> int:
        """Steps of the model along one path, which the time that it takes grows with."""
        return self._knots * self._parts

    def run(self, is_wanted: Callable[[], bool]) -> Plan | None:
        """None if it ends short of upright or beyond a limit, or is no longer wanted."""
        rig, random = self._rig, np.random.default_rng(self._number)
        size, rate = random.uniform(0.3, 1.0) * self._rocking, random.uniform(0.7, 1.6)
        pushes = size * np.cos(rate * self._span * np.arange(self._knots))
        start, upright = (
            np.append(rig.hanging, np.zeros(rig.links + 2)),
            np.full(rig.links, math.pi),
        )
        path = Descent(rig, start, pushes, upright, self._span, self._parts)
        for excess, end, batches in _STAGES:
            costs = Costs(_EFFORT, 0.0, _TURNING, 0.0, excess, *self._limits, end)
            before, path.caution = math.inf, 1.0
            for _ in range(batches):
                if not is_wanted():
                    return None
                if not (cost := path.improve(costs, _BATCH)) < 0.99 * before:
                    break
                before = cost
        states, last = path.states[:-1], path.states[-1]
        miss = np.abs([*wrapped(last[: rig.links] - upright), *last[rig.links :]]).max()
        used = np.abs(np.column_stack([states[:, -2:], path.pushes]))
        if not (miss < _MISS and (used < rig.limits).all()):
            return None
        gains = regulators.along(rig, path.slopes, self._span) * rig.acceleration / rig.units
        return Plan(self._ticks * TICK, states * rig.units, path.pushes * rig.acceleration, gains)
