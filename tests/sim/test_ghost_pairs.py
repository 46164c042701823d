"""Ghosts of two links under gravity alone, which step by Taylor series."""

import math
from dataclasses import replace

import numpy as np
import pytest

from sim.brake import Brake
from sim.chain import Chain, Link
from sim.ghosts import Ghosts
from sim.kernels import lanes
from sim.pivot import PivotState
from sim.simulation import Simulation
from tests.support.oracle import Oracle
from tools.physics_measures import bobs, double_silk_errors, fan, rods

TIMES = np.arange(1, 61) / 60
IDLE_BRAKE = Brake(1e12, 1.0, math.inf)  # never acts, but makes the ghosts take RK4 steps
CHAINS = [
    bobs(2),
    rods(2),
    replace(rods(2), gravity=-3.0),
    Chain((Link(1.0, bob_mass=1.0), Link(0.7, bob_mass=30.0))),
    Chain((Link(0.1, bob_mass=1.0, rod_mass=0.4), Link(0.05, bob_mass=0.3, rod_mass=0.2))),
]


def starts(speed, count=64):
    random = np.random.default_rng(1)
    return random.uniform(-3, 3, (count, 2)), random.uniform(-speed, speed, (count, 2))


@pytest.mark.parametrize("chain", CHAINS)
def test_pairs_follow_the_dense_model(chain):
    theta, omega = starts(5, count=3)
    states = Ghosts(chain, theta, omega, tolerance=1e-11).trace(TIMES[:20])
    truth = Oracle(chain).trajectory(theta[2], omega[2], TIMES[:20])
    assert np.abs(states[:, 0, :, 2] - truth.theta).max() < 1e-8
    assert np.abs(states[:, 1, :, 2] - truth.omega).max() < 1e-7


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("speed", [0, 15])
def test_pairs_are_more_accurate_than_rk4_in_fewer_steps(chain, speed):
    theta, omega = (np.repeat(each, lanes.LANES, axis=0) for each in starts(speed))
    truth = Ghosts(chain, theta, omega, tolerance=1e-11, brake=IDLE_BRAKE).trace(TIMES)
    series, rk4 = (Ghosts(chain, theta, omega, brake=brake) for brake in (None, IDLE_BRAKE))
    ours, theirs = (np.abs(each.trace(TIMES) - truth).max(axis=(0, 2)) for each in (series, rk4))
    assert (np.median(ours, axis=1) < np.median(theirs, axis=1)).all()
    assert series.steps < rk4.steps


@pytest.mark.parametrize("reach", [2.0, 0.02])
def test_a_level_chain_at_rest_does_not_fool_the_step(reach):
    chain = Chain((Link(reach / 2, bob_mass=1.0),) * 2)  # its series has few terms that are not 0
    theta, times = np.full(2, math.pi / 2), TIMES[:20] * math.sqrt(reach)
    states = Ghosts(chain, [theta], tolerance=1e-8).trace(times)
    truth = Oracle(chain).trajectory(theta, np.zeros(2), times)
    assert np.abs(states[:, 0, :, 0] - truth.theta).max() < 1e-8


@pytest.mark.parametrize("turns", [0, 10**6])
def test_tips_match_the_angles_after_any_number_of_turns(turns):
    chain, theta = CHAINS[3], starts(0, count=4000)[0] * 2 + math.tau * turns
    ghosts = Ghosts(chain, theta)
    ghosts.aim([0.05])
    tips = ghosts.work()[0].T
    assert np.abs(tips - chain.joints(ghosts.states()[0])[:, -1]).max() < 6e-7 * chain.reach


def test_pairs_need_no_general_kernel_even_on_a_carried_pivot(monkeypatch):
    for name in ("advance", "read_states"):
        monkeypatch.delattr(lanes, name)
    ghosts = Ghosts(bobs(2), fan(2, 3))
    ghosts.ride([PivotState(ay=-bobs(2).gravity)])  # in free fall, nothing turns
    ghosts.advance(0.004)
    assert ghosts.states()[0] == pytest.approx(fan(2, 3), abs=1e-15)


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("turns", [0, 10**6])
def test_float32_pairs_follow_the_dense_model(chain, turns):
    theta, omega = starts(5, count=19)  # more than one block, and the last one is not full
    ghosts = Ghosts(chain, theta + math.tau * turns, omega, allows_float32=True)
    ghosts.aim(TIMES[:20])
    tips = ghosts.work()
    assert ghosts.is_float32
    for ghost in (0, 15, 18):
        truth = Oracle(chain).trajectory(theta[ghost], omega[ghost], TIMES[:20])
        misses = tips[..., ghost] - chain.joints(truth.theta)[:, -1]
        assert np.abs(misses).max() < 1e-4 * chain.reach


def test_float32_pairs_keep_their_digits_while_they_whirl():
    chain = replace(bobs(2), gravity=0.0)
    ghosts = Ghosts(
        chain, [(0.0, 0.0)], 10.0, allows_float32=True
    )  # straight, and turning steadily
    ghosts.advance(300.0)
    tip = chain.joints(ghosts.states()[0])[0, -1]
    assert tip == pytest.approx([2 * math.sin(3000), -2 * math.cos(3000)], abs=2e-3)


@pytest.mark.parametrize("bad", [math.nan, 1e300])
def test_a_lost_float32_ghost_leaves_the_others_alone(bad):
    theta, omega = starts(5, count=40)
    whole = Ghosts(bobs(2), theta, omega, allows_float32=True).trace(TIMES[:10])
    omega[17] = bad
    states = Ghosts(bobs(2), theta, omega, allows_float32=True).trace(TIMES[:10])
    assert np.isnan(states[..., 17]).all()
    assert np.delete(states, 17, -1) == pytest.approx(np.delete(whole, 17, -1), abs=1e-3)


@pytest.mark.parametrize(("spread", "median", "most"), [(6, 0.2, 1.5), (2, 0.5, 4)])
def test_silk_stays_near_the_truth_until_it_goes_out(spread, median, most):
    errors = double_silk_errors(spread)  # px at 3840×2160
    assert np.median(errors) < median
    assert np.percentile(errors, 90) < most


def test_only_a_wide_fan_that_is_only_seen_steps_in_float32():
    start = Simulation(bobs(2), [2.0, 2.0]).sample(0)

    def is_float32(degrees, **options):
        return Ghosts.around(bobs(2), start, 99, math.radians(degrees), **options).is_float32

    assert is_float32(6, is_only_seen=True)
    assert not is_float32(6)
    assert not is_float32(0.1, is_only_seen=True)


@pytest.mark.parametrize(
    ("mass", "gravity", "speed"), [(90, 9.81, 0), (1e4, 9.81, 0), (1, 1e8, 0), (1, 9.81, 2e4)]
)
def test_no_ghost_is_lost_for_the_sake_of_float32(mass, gravity, speed):
    chain = Chain((Link(1.0, bob_mass=1.0), Link(1.0, bob_mass=mass)), gravity=gravity)
    start = Simulation(chain, [2.6, 2.9], [speed, -speed]).sample(0)
    ghosts = Ghosts.around(chain, start, 64, 0.1, is_only_seen=True)
    ghosts.advance(10 / (math.sqrt(gravity) + speed))
    assert ghosts.alive.all()
