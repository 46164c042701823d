"""The motion against independent truth: stored solutions, closed forms, an oracle, recordings."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from presets.library import load_preset
from sim import Chain, Drag, Link, Simulation
from tests.support.oracle import Oracle
from tools.physics_measures import REFERENCE, convergence_orders, recording_error, reference_errors

RECORDINGS = Path(__file__).parents[3] / "shared" / "recordings"
CASES = ["damped-triple", "everything", "point-masses", "rope", "shaken-triple", "turning-arm"]
CASES += ["dry-rig", "swayed-and-driven"]


@pytest.mark.parametrize("name", CASES)
def test_reference_angles_speeds_and_energies(name):
    assert max(reference_errors(name)) < 1e-7


@pytest.mark.parametrize("name", CASES)
def test_the_oracle_itself_matches_the_reference(name):
    chain = load_preset(REFERENCE / f"{name}.yaml").chain()
    first, second = np.loadtxt(REFERENCE / f"{name}.csv", delimiter=",", skiprows=1)[:2]
    oracle, n = Oracle(chain), len(chain)
    found = oracle.trajectory(first[1 : n + 1], first[n + 1 : -2], [second[0]], 1e-11)
    state = found.theta[0], found.omega[0]
    assert np.concatenate([*state, oracle.energies(*state)]) == pytest.approx(second[1:], abs=1e-7)


def random_link(random):
    length, kind = random.uniform(0.2, 1), random.integers(4)
    compound = (length * random.uniform(-0.2, 1.2), random.uniform(0.01, 0.1))
    return Link(
        length,
        random.uniform(0.1, 2) * (kind != 0),
        random.uniform(0.1, 2) * (kind != 1),
        *(compound if kind == 2 else (None, None)),
        bob_drag=Drag(*random.uniform(0, 0.3, 2)),
        rod_drag=Drag(*random.uniform(0, 0.3, 2)),
        friction=random.uniform(0, 0.05),
    )


@pytest.mark.parametrize("seed", range(32))
def test_random_chains_match_the_dense_oracle(seed):
    random, n = np.random.default_rng(seed), 1 + seed % 11
    chain = Chain(
        [random_link(random) for _ in range(n)],
        gravity=random.uniform(-3, 25),
        spin_rate=random.uniform(-4, 4) * bool(seed & 1),
        spin_offset=random.uniform(-0.5, 0.5),
        shake_amplitude=random.uniform(0, 0.03) * bool(seed & 2),
        shake_frequency=random.uniform(1, 8),
    )
    if seed >= 24:
        chain = chain.without_losses()
    assert_like_the_oracle(chain, random)


@pytest.mark.parametrize("seed", range(12))
def test_random_chains_with_every_force_at_once_match_the_dense_oracle(seed):
    random, links = np.random.default_rng(100 + seed), []
    for _ in range(1 + seed % 6):
        link = replace(random_link(random), dry_friction=random.uniform(0, 0.1))
        if random.integers(2):
            inertia = link.rod_mass * link.center**2 + random.uniform(0.01, 0.1)
            link = replace(link, rod_inertia=None, hinge_inertia=inertia)
        links.append(link)
    rhythms = {
        f"{name}_{key}": random.uniform(*bounds)
        for name, size, most in (
            ("shake", "amplitude", 0.03),
            ("sway", "amplitude", 0.05),
            ("drive", "torque", 4),
        )
        for key, bounds in ((size, (-most, most)), ("frequency", (0.3, 6)), ("phase", (-4, 4)))
    }
    spin = {"spin_rate": random.uniform(-4, 4), "spin_offset": random.uniform(-0.5, 0.5)}
    assert_like_the_oracle(Chain(links, random.uniform(-3, 25), **spin, **rhythms), random)


def assert_like_the_oracle(chain, random):
    n = len(chain)
    theta, omega = random.uniform(-7, 7, n), random.normal(0, 2, n)
    simulation, oracle, times = (
        Simulation(chain, theta, omega, tolerance=1e-12),
        Oracle(chain),
        [0.11, 0.3],
    )
    for time, *expected in zip(times, *oracle.trajectory(theta, omega, times), strict=True):
        s = simulation.sample(time)
        found = np.hstack([s.theta, s.omega, s.dissipated, s.work, s.kinetic, s.potential])
        wanted = np.hstack([*expected, *oracle.energies(*expected[:2])])
        assert found == pytest.approx(wanted, abs=1e-7)


@pytest.mark.parametrize("name", ["damped-triple", "point-masses", "turning-arm"])
def test_fixed_steps_converge_at_fourth_order(name):
    assert convergence_orders(name, (1 / 200, 1 / 400, 1 / 800)) == pytest.approx(4, abs=0.3)


def test_fixed_steps_converge_at_fourth_order_under_shaking():
    orders = convergence_orders("shaken-triple", (1 / 4000, 1 / 8000, 1 / 16000))
    assert orders == pytest.approx(4, abs=0.3)


def test_the_two_second_pendulum():
    chain = Chain([Link(1, bob_mass=1)], gravity=13.750371636040746)
    theta = [s.theta[0] for s in Simulation(chain, [math.pi / 2]).samples(20, 2)]
    assert theta == pytest.approx(math.pi / 2 * np.cos(np.arange(41) * math.pi / 2), abs=1e-9)


def test_a_shaken_triple_stands_upside_down_and_a_still_one_falls():
    def largest_lean(amplitude):
        links = [Link(0.2, bob_mass=0.1, friction=0.002)] * 3
        chain = Chain(links, shake_amplitude=amplitude, shake_frequency=80)
        samples = Simulation(chain, np.radians([172] * 3)).samples(4, 333)
        return max(np.abs(np.degrees(s.theta) - 180).max() for s in samples)

    assert largest_lean(0.011) < 27
    assert largest_lean(0) > 180


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="the recordings are not part of the project")
@pytest.mark.parametrize("name", ["double", "triple"])
def test_real_pendulums_are_followed_and_wrong_gravity_is_not(name):
    chain, recording = load_preset(RECORDINGS / f"{name}.yaml").chain(), RECORDINGS / f"{name}.csv"
    assert recording_error(chain, recording) < 0.008
    assert recording_error(replace(chain, gravity=chain.gravity * 1.01), recording) > 0.008
