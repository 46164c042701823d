"""The Lyapunov exponent and the twin's distance, against the dense oracle."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from sim import Chain, Drag, Link, Simulation, SimulationError
from sim.divergence import Divergence
from tests.support.oracle import Oracle

DOUBLE = Chain([Link(1.0, bob_mass=1.0)] * 2)


def released(chain, theta, until=0.0, **settings):
    divergence = Divergence(chain, Simulation(chain, theta).sample(0.0), **settings)
    assert divergence.advance(until)
    return divergence


def oracle_growth(chain, start, until):
    """The log of a tangent vector's growth for two bobs, by the variational equations."""
    oracle = Oracle(chain)

    def flow(time, state):
        return np.concatenate([state[2:], oracle.accelerations(state[:2], state[2:], time)])

    def slope(time, both):
        state, tangent = both[:4], both[4:]
        step = 1e-5 / np.linalg.norm(tangent)
        ahead, behind = flow(time, state + step * tangent), flow(time, state - step * tangent)
        return np.concatenate([(ahead + behind) / 2, (ahead - behind) / (2 * step)])

    def size(both):  # the norm of sim/divergence.py, for DOUBLE's moments of 2 and 1 kg·m
        pivot_speed = math.tau * chain.shake_frequency * chain.shake_amplitude
        pull = chain.gravity + pivot_speed**2 / 2 + 2 * start.kinetic / 3
        kinetic = both[6:] @ oracle.mass_matrix(both[:2]) @ both[6:]
        return math.sqrt([2, 1] @ both[4:6] ** 2 + kinetic / pull)

    first = np.concatenate([start.theta, start.omega, [1.0, 0.5, 0.0, 0.0]])
    last = solve_ivp(slope, (start.time, until), first, "DOP853", rtol=1e-9, atol=1e-9).y[:, -1]
    return math.log(size(last) / size(first))


def test_a_chaotic_start_agrees_with_the_variational_equations():
    start = Simulation(DOUBLE, [2.4, 2.9]).sample(0.0)
    growth = oracle_growth(DOUBLE, start, 7.0)
    divergence = released(DOUBLE, start.theta, 7.0)
    assert growth > 7  # so the probe was pulled back at least twice
    assert divergence.exponent == pytest.approx(growth / 7.0, rel=1e-3)
    assert divergence.distance == pytest.approx(1e-9 * math.exp(growth), rel=1e-2)
    assert divergence.horizon(1e-3) == pytest.approx(math.log(1e3) * 7.0 / growth, rel=1e-3)


def test_a_late_start_keeps_the_phase_of_the_shake():
    chain = Chain(DOUBLE.links, shake_amplitude=0.2, shake_frequency=1.3)
    start = Simulation(chain, [2.0, 2.5]).sample(1.234)
    divergence = Divergence(chain, start)
    divergence.advance(5.234)
    assert divergence.time == 5.234
    assert divergence.exponent == pytest.approx(oracle_growth(chain, start, 5.234) / 4, rel=1e-3)


@pytest.mark.parametrize("links", [1, 2, 5, 20])
def test_small_swings_tend_to_zero_and_are_never_called_chaotic(links):
    divergence = released(Chain([Link(2 / links, bob_mass=1.0)] * links), [0.05] * links)
    for time in np.geomspace(0.01, 100, 30):
        divergence.advance(time)
        assert divergence.horizon(1e-3) == math.inf
    assert abs(divergence.exponent) < 0.005


@pytest.mark.parametrize(("links", "theta"), [(1, [3.14]), (2, [0.6, 0.6])])
def test_wide_regular_swings_have_no_horizon(links, theta):
    divergence = released(Chain(DOUBLE.links[:links]), theta)
    for time in range(1, 100):
        divergence.advance(time)
        assert divergence.horizon(1e-3) == math.inf


def test_a_damped_swing_has_the_exponent_of_its_decay():
    divergence = released(Chain([Link(1.0, bob_mass=1.0, bob_drag=Drag(1.0))]), [0.1], 200.0)
    assert divergence.exponent == pytest.approx(-0.5, rel=0.01)
    assert 0 < divergence.distance < 1e-15


def test_the_exponent_outlasts_the_twin():
    divergence = released(DOUBLE, [2.4, 2.9], 500.0)
    assert divergence.exponent * 500 > 10 * math.log(1e9)
    assert 0.1 < divergence.distance < 10


def test_size_and_weight_only_rescale_time():
    giant = released(Chain([Link(100.0, bob_mass=1e6)] * 2), [2.4, 2.9], 50.0)
    usual = released(DOUBLE, [2.4, 2.9], 5.0)
    assert giant.exponent * 10 == pytest.approx(usual.exponent, rel=1e-3)
    assert giant.distance == pytest.approx(usual.distance, rel=1e-2)


def test_a_long_chains_distance_comes_from_the_gap_and_not_from_the_integrator():
    rope = Chain([Link(0.02, rod_mass=0.01)] * 100)
    near, far = (released(rope, [2.0] * 100, 0.5, gap=gap).distance for gap in (1e-11, 1e-9))
    assert far / near == pytest.approx(100, rel=0.01)


def test_frames_and_deadlines_do_not_change_the_readings():
    chain = Chain([Link(0.05, rod_mass=0.1)] * 40)
    whole, pieces = released(chain, [2.0] * 40, 1.5), released(chain, [2.0] * 40)
    interruptions = 0
    for frame in range(1, 16):
        while not pieces.advance(frame / 10, deadline=0.0):
            interruptions += 1
    assert interruptions > 15
    assert (pieces.distance, pieces.exponent) == (whole.distance, whole.exponent)


def test_at_the_start():
    divergence = released(Chain(DOUBLE.links, gravity=0.0), [1.0, 2.0])
    assert divergence.distance == pytest.approx(1e-9, rel=1e-5)
    assert (divergence.exponent, divergence.horizon(1e-3)) == (0, math.inf)


def test_a_chain_too_stiff_to_follow_is_an_error():
    with pytest.raises(SimulationError, match="too stiff"):
        released(Chain([Link(1.0, bob_mass=1.0, friction=1e12)]), [1.0], 1.0)
