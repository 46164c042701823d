"""Crossings, against the exact pendulum and against the oracle's own events."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.special import ellipk

from sim import Chain, Link, Simulation
from sim.energy_shell import EnergyShell
from sim.ghosts import Ghosts
from sim.section import GhostSection, crossings, crossings_between
from tests.support.oracle import Oracle

DOUBLE = Chain([Link(1, 1, rod_mass=0.3), Link(0.7, 0.5, rod_mass=0.2)])
SHAKEN = Chain([Link(1, 1, friction=0.2)], shake_amplitude=0.1, shake_frequency=0.7)


def true_crossings(chain, theta, omega, duration):
    """Rows of time, angles and speeds."""
    oracle, n = Oracle(chain), len(chain)

    def slope(_, state):
        return np.concatenate([state[n:], oracle.accelerations(state[:n], state[n:])])

    run = solve_ivp(
        slope, (0, duration), [*theta, *omega], "DOP853", rtol=1e-12, atol=1e-12,
        events=lambda _, state: math.sin(state[0] / 2),
    )  # fmt: skip
    rows = np.column_stack([run.t_events[0], run.y_events[0]])
    return rows[(rows[:, 1 + n] > 0) & (rows[:, 0] > 0)]


def rows_of(samples):
    return np.array([[each.time, *each.theta, *each.omega] for each in samples])


@pytest.mark.parametrize(("length", "angle"), [(1, 2.5), (1, 1e-7), (1e-6, 1.0)])
def test_one_bob_crosses_once_in_each_exact_period(length, angle):
    period = 4 * math.sqrt(length / 9.81) * ellipk(math.sin(angle / 2) ** 2)
    found = rows_of(crossings(Simulation(Chain([Link(length, 1)]), [angle]), 5 * period))
    assert found[:, 0] / period == pytest.approx(np.arange(5) + 0.75, abs=1e-8)
    assert np.abs(found[:, 1]).max() < 1e-13 * angle


@pytest.mark.parametrize("omega", [(0, 0), (9, 0), (-3, 3)])
def test_a_double_pendulum_crosses_when_the_oracle_does(omega):
    found = rows_of(crossings(Simulation(DOUBLE, (2, 1), omega), 5))
    assert found == pytest.approx(true_crossings(DOUBLE, (2, 1), omega, 5), abs=1e-6)


@pytest.mark.parametrize(("speed", "count"), [(3000, 47), (-3000, 0), (0, 0)])
def test_every_turn_counts_but_neither_the_start_nor_a_clockwise_one(speed, count):
    wheel = Simulation(Chain([Link(1, 1)], gravity=0), [0], [speed])
    times = [each.time for each in crossings(wheel, 0.1)]
    assert times == pytest.approx(np.arange(1, count + 1) * math.tau / 3000, abs=1e-13)


def test_a_graze_within_one_tick_is_found():
    # Link 2 pulls link 1 back within 2 ms of its passing the bottom.
    theta, omega = np.array([-1e-7, -1.0]), np.array([1e-3, 0.0])
    braking = -Oracle(DOUBLE).accelerations(theta, omega)[0]
    exact = (1e-3 - math.sqrt(1e-6 - 2e-7 * braking)) / braking
    assert Simulation(DOUBLE, theta, omega).sample(2e-3).theta[0] < 0
    (found,) = crossings(Simulation(DOUBLE, theta, omega), 0.1)
    assert found.time == pytest.approx(exact, rel=1e-4)


def test_a_driven_chain_crosses_at_the_multiples_of_its_period():
    found = rows_of(crossings(Simulation(SHAKEN, [1]), 3 / 0.7))
    assert found[:, 0].tolist() == [1 / 0.7, 2 / 0.7, 3 / 0.7]
    true = Oracle(SHAKEN).trajectory([1], [0], found[:, 0])
    assert found[:, 1:] == pytest.approx(np.hstack([true.theta, true.omega]), abs=1e-8)


@pytest.mark.parametrize("chain", [DOUBLE, SHAKEN])
@pytest.mark.parametrize("fps", [0.7, 7, 144])
def test_frames_change_no_crossing(chain, fps):
    simulation, found = Simulation(chain, [2] * len(chain)), []
    whole, first = rows_of(crossings(simulation.copy(), 10)), simulation.sample(0)
    for frame in range(1, round(10 * fps) + 1):
        before, last = simulation.copy(), simulation.sample(frame / fps)
        found += crossings_between(before, first, last)
        first = last
    assert len(whole) > 2
    assert rows_of(found) == pytest.approx(whole, abs=1e-11)


@pytest.mark.parametrize("readings", [7, 256])
def test_ghosts_cross_where_the_oracle_does(readings):
    theta = np.array([(1, 0.5), (-1, 2), (2, 1), (np.nan, 0)])
    omega = np.array([(0, 0), (1, -2), (9, 0), (0, 0)])
    section, rounds = GhostSection(Ghosts(DOUBLE, theta, omega, tolerance=1e-10), readings), []
    while section.ghosts.time < 3.2:
        rounds.append(section.work())
    ghost, *columns = map(np.concatenate, zip(*rounds, strict=True))
    rows = np.column_stack(columns)
    assert set(ghost) == {0, 1, 2}
    for index in range(3):
        true = true_crossings(DOUBLE, theta[index], omega[index], 3)
        assert rows[(ghost == index) & (rows[:, 0] < 3)] == pytest.approx(true, abs=2e-6)


def test_driven_ghosts_cross_at_the_next_multiples_whatever_the_deadline():
    start = Simulation(SHAKEN, [1]).sample(2.0)
    ghosts = Ghosts(SHAKEN, np.tile(start.theta, (4000, 1)), start.omega, 2.0, tolerance=1e-9)
    section, tries = GhostSection(ghosts), []
    while section.rounds < 2:
        tries.append(section.work(deadline=0))
    found = [each for each in tries if each is not None]
    assert len(tries) > 2
    assert [each.time[0] for each in found] == [2 / 0.7, 3 / 0.7]
    true = Oracle(SHAKEN).trajectory([1], [0], [3 / 0.7])
    assert found[-1].theta == pytest.approx(true.theta[0, 0], abs=1e-6)


@pytest.mark.parametrize("height", [0.02, 0.3, 2.0])
def test_each_place_in_the_shell_is_a_crossing_of_that_energy(height):
    shell = EnergyShell(DOUBLE, DOUBLE.hanging_potential + height * DOUBLE.energy_scale)
    random, oracle = np.random.default_rng(1), Oracle(DOUBLE)
    angle = random.uniform(-1, 1, 20) * shell.widest_angle
    momentum = random.uniform(-1, 1, 20) * shell.most_momentum(angle)
    theta, omega = shell.states(angle, momentum)
    assert (omega[:, 0] > 0).all()
    assert shell.momentum(theta, omega) == pytest.approx(momentum)
    for state, wanted in zip(zip(theta, omega, strict=True), momentum, strict=True):
        assert sum(oracle.energies(*state)) == pytest.approx(shell.energy, abs=1e-10)
        assert (oracle.mass_matrix(state[0]) @ state[1])[1] == pytest.approx(wanted)
