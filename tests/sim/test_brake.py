"""The brake takes what a hand has left beyond 1.2 energy scales, and nothing else."""

from dataclasses import replace

import numpy as np
import pytest

from sim import Chain, Link, Simulation
from sim.divergence import Divergence
from sim.ghosts import Ghosts
from sim.hand import Hand
from tests.support.oracle import Oracle
from tools.physics_measures import bobs, rods


def touched(chain, speed, settle):
    """Whirling, and let go by a hand that held only the pivot."""
    simulation = Simulation(
        chain, np.linspace(0, 1, len(chain)), [speed] * len(chain), settle=settle
    )
    simulation.hold([Hand(0, 0.0, (0, 0))])
    simulation.advance(1 / 240)
    simulation.hold([])
    return simulation, simulation.sample(2 / 240)


def height(chain, sample):
    return (sample.total - chain.hanging_potential) / chain.energy_scale


@pytest.mark.parametrize("chain", [bobs(1), bobs(2), rods(3), rods(20)], ids=len)
@pytest.mark.parametrize("settle", [0.5, 4])
def test_the_excess_becomes_heat_within_the_time_and_then_the_motion_is_exact(chain, settle):
    simulation, first = touched(chain, 15, settle)
    halfway, end = simulation.sample(settle / 2), simulation.sample(1 / 240 + settle)
    assert height(chain, first) > 3 * height(chain, halfway) / 2 > 2
    assert height(chain, end) == pytest.approx(1.2, abs=1e-4)
    assert end.dissipated - first.dissipated == pytest.approx(first.total - end.total, rel=1e-6)
    later = simulation.sample(end.time + 0.2)
    assert later.dissipated - end.dissipated < 1e-9 * chain.energy_scale
    if len(chain) < 20:
        truth = Oracle(chain).trajectory(end.theta, end.omega, [0.2])
        assert later.theta == pytest.approx(truth.theta[0], abs=1e-7)


def test_it_leaves_a_gentle_throw_and_an_untouched_chain_alone():
    ends = [touched(bobs(2), 3, settle)[0].sample(5) for settle in (0, 1)]
    ends += [Simulation(bobs(2), [0, 1], [20, 20], settle=s).sample(5) for s in (0, 1)]
    for free, guarded in (ends[:2], ends[2:]):
        assert np.array_equal(free.theta, guarded.theta)
        assert guarded.dissipated == 0


def test_without_gravity_it_slows_the_chain_but_does_not_stop_it():
    simulation, first = touched(replace(bobs(2), gravity=0), 30, 1)
    assert simulation.sample(2).kinetic == pytest.approx(1.2 * bobs(2).energy_scale, rel=1e-4)
    assert first.kinetic > 10 * bobs(2).energy_scale


def test_an_edit_does_not_lose_the_brake():
    simulation, _ = touched(bobs(2), 15, 2)
    heavier = Chain([Link(1, 3)] * 2)
    simulation.change(heavier, 0.5)
    assert height(heavier, simulation.sample(2.1)) == pytest.approx(1.2, abs=1e-4)


@pytest.mark.parametrize("links", [2, 3])
def test_it_acts_on_ghosts_and_twins(links):
    chain = bobs(links)
    simulation, first = touched(chain, 12, 1)
    ghosts = Ghosts(
        chain, [first.theta], first.omega, first.time, tolerance=1e-11, brake=simulation.brake
    )
    ghosts.advance(0.6)
    assert ghosts.states()[1][0] == pytest.approx(simulation.sample(0.6).omega, abs=1e-5)
    twins = [Divergence(chain, first, brake=brake) for brake in (None, simulation.brake)]
    for twin in twins:
        twin.advance(0.6)
    assert twins[0].distance != pytest.approx(twins[1].distance, rel=0.01, abs=0)
