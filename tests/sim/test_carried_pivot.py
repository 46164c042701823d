"""A pilot carries the pivot, and a rail keeps it within its limits."""

import math
from dataclasses import dataclass, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim import Chain, Link, Simulation, SimulationError
from sim.pivot import Rail
from sim.simulation import TICK

BOB = Chain((Link(1.0, bob_mass=1.0),))


@dataclass
class Steady:
    ax: float
    ay: float = 0.0
    calls: int = 0

    def steer(self, theta, omega, pivot):
        self.calls += 1
        return self.ax, self.ay

    def copy(self):
        return replace(self)


def test_a_steady_acceleration_tilts_the_vertical():
    tilt = -math.atan2(3.0, 9.81 + 2.0)
    simulation = Simulation(BOB, [tilt], pilot=Steady(3.0, 2.0))
    assert simulation.sample(1.001).theta[0] == pytest.approx(tilt, abs=1e-12)
    assert simulation.pivot_at(1.001)[1:5] == pytest.approx(
        (1.5 * 1.001**2, 1.001**2, 3.003, 2.002)
    )


@pytest.mark.parametrize("step", [None, 0.001, 0.1])
def test_the_pilot_steers_once_a_tick_however_the_motion_is_sampled(step):
    ends = []
    for rate in (1, 97):
        simulation = Simulation(BOB, [0.5], step=step, rail=Rail(1, 2, 9), pilot=Steady(4.0))
        ends.append(list(simulation.samples(1, rate))[-1].theta[0])
        assert simulation.pilot.calls == 241
    assert ends[0] == ends[1]


@given(st.floats(0.01, 10), st.floats(0.05, 20), st.floats(0.1, 500), st.integers(0, 99))
def test_no_wish_takes_a_cart_past_its_limits(travel, speed, acceleration, seed):
    rail, x, v = Rail(travel, speed, acceleration), 0.0, 0.0
    for wanted in np.random.default_rng(seed).choice([-1e9, 0, 1e9], 8).repeat(150):
        a = rail.allowed(x, v, wanted, TICK)
        turn = min(max(-v / a, 0), TICK) if a else 0
        assert abs(x + (v + a * turn / 2) * turn) <= travel
        x, v = x + (v + a * TICK / 2) * TICK, v + a * TICK
        assert abs(x) <= travel and abs(v) <= speed and abs(a) <= acceleration


def test_a_cart_can_use_nearly_all_of_its_rail():
    simulation = Simulation(BOB, [0], rail=Rail(0.7, 3, 22), pilot=Steady(99.0))
    simulation.advance(1)
    assert 0.699 < simulation.pivot_at(1).x <= 0.7


def test_a_pilot_that_gives_no_number_is_named():
    with pytest.raises(SimulationError, match="pivot"):
        Simulation(BOB, [0], pilot=Steady(math.nan)).advance(1)
