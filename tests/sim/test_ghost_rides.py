"""Ghosts on a carried pivot, against the dense oracle."""

import math
from dataclasses import replace

import numpy as np
import pytest

from sim.ghosts import Ghosts
from sim.pivot import PivotState
from sim.simulation import TICK
from tests.support.oracle import Oracle
from tools.physics_measures import fan, forced_chain

FRAMES = np.arange(1, 48) / 59.3  # s


def jolts(first=24, count=48):
    """Every tick of the frames. In some the pivot is jolted at random, and then it stops."""
    random, pivots = np.random.default_rng(3), [PivotState(k * TICK) for k in range(first)]
    pivot = PivotState(first * TICK)
    for tick in range(first, first + count):
        pivot = pivot.at(tick * TICK)
        ax, ay = random.normal(5, 30, 2)
        pivot = pivot._replace(ax=ax, ay=ay)
        pivots.append(pivot)
    return pivots + [PivotState(k * TICK) for k in range(first + count, 200)]


def ridden(ghosts, pivots, deadline=math.inf):
    """Frame by frame, knowing only the ticks that each frame touches."""
    for time in FRAMES:
        ghosts.ride([p for p in pivots if ghosts.time - TICK < p.time < time])
        ghosts.aim([(ghosts.time + time) / 2, time])
        while (tips := ghosts.work(deadline)) is None:
            pass
    return np.hstack(ghosts.states()), tips[-1]


@pytest.mark.parametrize("force", ["gravity", "everything"])
@pytest.mark.parametrize("links", [2, 3])
@pytest.mark.parametrize(("tolerance", "bound"), [(1e-10, 1e-7), (2e-6, 3e-4)])
def test_ghosts_feel_each_tick_and_then_go_on_as_usual(force, links, tolerance, bound):
    chain, theta = forced_chain(links, force), fan(links, 11)
    states, tips = ridden(Ghosts(chain, theta, tolerance=tolerance), jolts())
    oracle, start = Oracle(chain), (theta[9], np.zeros(links), FRAMES[-1:], 1e-11)
    truth, unmoved = oracle.trajectory(*start, jolts()[:73]), oracle.trajectory(*start)
    assert np.abs(states[9] - np.hstack(truth[:2])).max() < bound
    assert np.abs(states[9] - np.hstack(unmoved[:2])).max() > 0.1
    assert tips[:, 9] == pytest.approx(chain.joints(truth.theta[0])[-1], abs=bound + 1e-6)


def test_the_pivot_rests_one_tick_after_the_last_that_is_given():
    chain, theta = forced_chain(2, "drag"), fan(2, 3)
    told, untold = (
        ridden(Ghosts(chain, theta, tolerance=1e-10), pivots)[0]
        for pivots in (jolts(), [p for p in jolts() if not p.is_still])
    )
    assert told == pytest.approx(untold, abs=1e-9)


def test_deadlines_and_threads_do_not_change_a_ride():
    chain, theta = forced_chain(3, "drag"), fan(3, 6000)
    calm, hurried = (
        ridden(Ghosts(chain, theta, threads=threads), jolts(), deadline)[0]
        for threads, deadline in ((1, math.inf), (2, 0.0))
    )
    assert np.array_equal(calm, hurried)


def test_a_still_pivot_changes_nothing():
    chain, theta = forced_chain(2, "gravity"), fan(2, 11)
    still, plain = (ridden(Ghosts(chain, theta), pivots)[0] for pivots in (jolts(count=0), []))
    assert np.array_equal(still, plain)


def test_ghosts_that_start_within_a_tick_feel_the_rest_of_it():
    chain, pivots = replace(forced_chain(2, "drag"), gravity=3.0), jolts(first=0)
    truth = Oracle(chain).trajectory([1.0, 2.0], [0.0, 0.0], [0.01, 0.3], pivots=pivots)
    ghosts = Ghosts(chain, truth.theta[:1], truth.omega[:1], 0.01, tolerance=1e-10)
    ghosts.ride(pivots)
    ghosts.advance(0.3)
    assert np.hstack(ghosts.states()) == pytest.approx(np.hstack(truth[:2])[1:], abs=1e-7)


def test_a_pivot_that_is_not_finite_is_refused():
    with pytest.raises(ValueError, match="must be finite"):
        Ghosts(forced_chain(2, "gravity"), fan(2, 3)).ride([PivotState(ax=math.nan)])


def test_pairs_ride_alike_whether_told_early_or_frame_by_frame():
    early, late = (Ghosts(forced_chain(2, "gravity"), fan(2, 11)) for _ in range(2))
    early.ride(jolts())
    early.advance(FRAMES[-1])
    assert np.hstack(early.states()) == pytest.approx(ridden(late, jolts())[0], abs=1e-12)
