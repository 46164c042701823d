"""Ghosts: their accuracy, their independence of each other, and their repeatability."""

import math
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from numba import njit

from presets.limits import MAX_GHOST_LINKS
from sim.chain import Chain, Drag, Link
from sim.ghosts import Ghosts
from sim.kernels.lanes import LANES
from sim.kernels.trig import quick_sincos
from sim.native import workers
from sim.simulation import Simulation
from tests.support.oracle import Oracle
from tools.physics_measures import FORCES, bobs, fan, forced_chain, ghost_errors, rods

TIMES = np.arange(1, 31) / 60


def everything(links):
    return forced_chain(links, "everything")


@pytest.mark.parametrize("force", FORCES)
@pytest.mark.parametrize("links", [1, 2, 3, 7, 20, 50])
def test_ghosts_follow_the_single_chain(force, links):
    angle, tip = ghost_errors(forced_chain(links, force))
    assert angle < 3e-5
    assert tip < 1e-5


@pytest.mark.parametrize("force", FORCES[1:])
def test_each_force_moves_the_chain_far_more_than_those_bounds(force):
    chains = forced_chain(2, force), forced_chain(2, "gravity")
    first, second = (Ghosts(chain, fan(2, 1)).trace(TIMES)[:, 0] for chain in chains)
    assert np.abs(first - second).max() > 1e-2


@pytest.mark.parametrize("chain", [bobs(2), everything(2), everything(4)])
def test_tight_ghosts_follow_the_dense_model(chain):
    theta = fan(len(chain), 3)
    states = Ghosts(chain, theta, 1.5, tolerance=1e-11).trace(TIMES)
    truth = Oracle(chain).trajectory(theta[2], np.full(len(chain), 1.5), TIMES)
    assert np.abs(states[:, 0, :, 2] - truth.theta).max() < 1e-8
    assert np.abs(states[:, 1, :, 2] - truth.omega).max() < 1e-7


def test_a_buckling_rope_is_followed_as_the_tolerance_tightens():
    # Shaken at 2 g, the rope goes slack, and buckling multiplies any error many times over.
    chain = replace(forced_chain(50, "shake"), shake_amplitude=0.03)
    theta = fan(50, 1)
    truth = Simulation(chain, theta[0], tolerance=1e-13).sample(1).theta
    ghosts = Ghosts(chain, theta, tolerance=1e-11)
    ghosts.advance(1)
    assert ghosts.states()[0][0] == pytest.approx(truth, abs=1e-4)


def test_the_short_polynomials_match_numpy():
    angles = np.random.default_rng(0).uniform(-1e3, 1e3, 5000)
    compiled = njit(lambda angle: quick_sincos(angle))
    found = np.transpose([compiled(angle) for angle in angles])
    assert np.abs(found - [np.sin(angles), np.cos(angles)]).max() < 1e-11


def test_a_late_start_keeps_the_phase_of_the_shake():
    simulation = Simulation(everything(2), [1.0, 2.0])
    ghosts = Ghosts.around(simulation.chain, simulation.sample(0.33), 3, spread=0.1)
    assert np.diff(ghosts.states()[0], axis=0) == pytest.approx(np.array([[0.05, 0]] * 2))
    ghosts.advance(1)
    assert ghosts.states()[0][1] == pytest.approx(simulation.sample(1).theta, abs=1e-4)


@pytest.mark.parametrize("count", [1, LANES - 1, LANES, LANES + 1, 5 * LANES + 3])
def test_any_count_keeps_each_ghost_in_its_place(count):
    chain, theta = rods(3), fan(3, count)
    ghosts = Ghosts(chain, theta)
    assert np.array_equal(ghosts.states()[0], theta)
    ghosts.aim([0.1, 0.3])
    tips = ghosts.work()
    truth = np.array([Simulation(chain, start).sample(0.3).theta for start in theta])
    assert tips.shape == (2, 2, count)
    assert ghosts.alive.tolist() == [True] * count
    assert ghosts.states()[0] == pytest.approx(truth, abs=1e-4)
    assert pytest.approx(chain.joints(truth)[:, -1], abs=1e-4) == tips[-1].T
    assert np.array_equal(ghosts.states(2)[0], ghosts.states()[0][:: 2 * LANES])


@pytest.mark.parametrize("chain", [bobs(2), everything(5)])
@pytest.mark.parametrize("bad", [0, LANES + 3, 2 * LANES + 1])
@pytest.mark.parametrize(
    ("row", "value"),
    [(0, math.nan), (0, 1e300), (1, math.nan), (1, -math.inf), (1, 1e4), (1, 1e9), (1, 1e200)],
)
def test_a_ghost_that_starts_wild_costs_the_others_nothing(chain, bad, row, value):
    theta = fan(len(chain), 2 * LANES + 2)
    start = np.array([theta, np.zeros_like(theta)])
    start[:, bad] = start[:, bad - 1 if bad else 1]
    calm = Ghosts(chain, *start)
    start[row, bad, -1] = value
    ghosts = Ghosts(chain, *start)
    for each in (calm, ghosts):
        each.aim(TIMES)
    others = np.arange(len(theta)) != bad
    assert np.array_equal(ghosts.alive, others)
    tips = ghosts.work()
    assert np.array_equal(tips[..., others], calm.work()[..., others])
    assert np.isnan(tips[..., bad]).all()
    assert np.isnan(np.array(ghosts.states())[:, bad]).all()
    assert ghosts.steps < calm.steps


def test_a_ghost_that_blows_up_in_flight_leaves_its_block_to_go_on():
    # A nearly massless middle bob is flung without bound as the chain passes through straight.
    chain = Chain((Link(1.0, bob_mass=1e-13), Link(1.0, bob_mass=1.0)))
    theta, omega = np.tile([0.0, 1.5], (LANES, 1)), np.zeros((LANES, 2))
    theta[:, 0] += np.linspace(0, 0.01, LANES)
    theta[3], omega[3] = (0.0, 0.1), (5.0, -5.0)
    ghosts = Ghosts(chain, theta, omega)
    assert ghosts.alive.all()
    ghosts.advance(0.1)
    others = np.arange(LANES) != 3
    assert np.array_equal(ghosts.alive, others)
    truth = np.array([Simulation(chain, start).sample(0.1).theta for start in theta[others]])
    assert ghosts.states()[0][others] == pytest.approx(truth, abs=1e-5)
    assert ghosts.steps < 1000 * LANES


def test_a_swarm_that_is_fast_as_a_whole_lives():
    ghosts = Ghosts(rods(1), fan(1, 20), 5000.0)
    ghosts.advance(0.01)
    assert ghosts.states()[0] == pytest.approx(fan(1, 20) + 50, abs=1e-2)


@pytest.mark.parametrize(
    "chain",
    [
        Chain((Link(1.0, bob_mass=1e-9, bob_drag=Drag(1e6)),)),
        Chain((Link(1.0, bob_mass=1.0),), shake_amplitude=1e-9, shake_frequency=1e9),
    ],
)
def test_ghosts_of_a_hopeless_chain_all_give_up(chain):
    ghosts = Ghosts(chain, fan(1, LANES + 1))
    assert np.isnan(ghosts.trace(TIMES)).all()
    assert not ghosts.alive.any()


@pytest.mark.parametrize(("chain", "count"), [(bobs(2), 9001), (everything(12), 203)])
def test_threads_readings_and_deadlines_change_no_bit(chain, count, monkeypatch):
    theta = fan(len(chain), count)

    def run(threads=1, aims=(TIMES,), deadline=math.inf):
        ghosts, stops = Ghosts(chain, theta, threads=threads), 0
        for times in aims:
            ghosts.aim(times)
            while (tips := ghosts.work(deadline)) is None:
                stops += 1
        assert (stops > 0) == (deadline == 0)
        return tips[-1].tobytes(), np.array(ghosts.states()).tobytes(), ghosts.steps

    expected = run()
    uneven = np.sort(np.random.default_rng(0).uniform(0, TIMES[-1], 200))
    with ThreadPoolExecutor(4) as pool:  # five real threads, however few the cores
        monkeypatch.setattr(workers, "_pool", pool)
        assert run(threads=2) == expected
        assert run(threads=5) == expected
        assert run(aims=[TIMES[-1]]) == expected
        assert run(aims=[*uneven.reshape(-1, 4), TIMES[-1]]) == expected
        assert run(deadline=0) == expected
        assert run(threads=5, deadline=0) == expected


def test_readings_agree_however_they_are_taken():
    chain, theta = everything(3), fan(3, 11)
    traced, stepped = Ghosts(chain, theta).trace(TIMES), Ghosts(chain, theta)
    for time, states in zip(TIMES, traced, strict=True):
        stepped.advance(time)
        assert np.array(stepped.states()) == pytest.approx(states.transpose(0, 2, 1), abs=1e-13)


def test_unfinished_work_cannot_be_read_or_undone():
    ghosts = Ghosts(rods(20), fan(20, 200))
    ghosts.aim([0.5])
    assert ghosts.work(deadline=0) is None
    with pytest.raises(ValueError, match="different times"):
        ghosts.states()
    with pytest.raises(ValueError, match="only go forward"):
        ghosts.aim([0.1])


@pytest.mark.parametrize("times", [[], [0.5], [3, 2], [2, math.nan, 3], [math.inf], [[2, 3]]])
def test_bad_times_are_refused(times):
    with pytest.raises(ValueError, match="the ghosts"):
        Ghosts(bobs(2), fan(2, 3), time=1).aim(times)


@pytest.mark.parametrize(
    "bad",
    [{"theta": [1, 2]}, {"theta": [[1]]}, {"tolerance": 0}, {"time": math.nan}, {"threads": 0}],
)
def test_bad_starts_are_refused(bad):
    with pytest.raises(ValueError, match=r"theta must|ghosts need"):
        Ghosts(bobs(2), **{"theta": fan(2, 3)} | bad)


@pytest.mark.parametrize("links", [1, 1000])
def test_the_largest_swarm_fits_in_modest_memory(links):
    Ghosts(rods(1), fan(1, 1)).states()  # compile first
    chain = rods(links)
    start = Simulation(chain, np.full(links, 0.3)).sample(0)
    tracemalloc.start()
    try:
        ghosts = Ghosts.around(chain, start, MAX_GHOST_LINKS // links, spread=1e-3)
        ghosts.aim([1e-5])
        tips = ghosts.work()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert np.isfinite(tips).all()
    assert peak < 250e6
