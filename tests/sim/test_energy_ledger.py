"""Drift at default settings, and the ledger with every source and sink of energy."""

from dataclasses import replace

import numpy as np
import pytest

from sim import Chain, Drag, Link, Simulation, SimulationError
from sim.hand import Hand
from tests.support.oracle import Oracle
from tools.physics_measures import bobs, relative_drift, released, rods, short_chains

LOSSY = Link(0.6, 0.5, 0.4, bob_drag=Drag(0.05, 0.03), rod_drag=Drag(0.02, 0.04), friction=0.01)
SPIN = {"spin_rate": 3.0, "spin_offset": 0.2}
SHAKE = {"shake_amplitude": 0.02, "shake_frequency": 9.0}
WORLDS = {
    "plain": rods(3),
    "drag": Chain([LOSSY] * 3),
    "spin": replace(rods(3), **SPIN),
    "shake": replace(rods(3), **SHAKE),
    "all": Chain([LOSSY] * 3, **SPIN, **SHAKE),
}
HANDS = {
    "none": [],
    "one": [Hand(2, 0.5, (0.8, 0.4), (-0.3, 0.1))],
    "two links": [Hand(0, 0.3, (0.2, 0.2)), Hand(2, 0.6, (-0.5, 0.7), (0.2, 0))],
    "one link": [Hand(2, 0.1, (0.7, 0.2)), Hand(2, 0.5, (0.7, 0.6)), Hand(0, 0.6, (0.6, 0))],
}


def test_short_chains_drift_under_1e_9_in_a_minute():
    assert max(relative_drift(simulation, 60) for simulation in short_chains(9)) < 1e-9


def test_a_level_start_and_a_thousand_turns_drift_no_more():
    assert relative_drift(released(bobs(1, 0.3), 90), 60) < 1e-10
    assert relative_drift(Simulation(bobs(2), [2.5, 2.5], [100, -100]), 60) < 1e-9


@pytest.mark.parametrize(("kind", "degrees"), [(bobs, 175), (rods, 115)])
def test_twenty_links_drift_under_1e_7_in_a_minute(kind, degrees):
    assert relative_drift(released(kind(20), degrees), 60) < 1e-7


def test_a_hundred_rods_drift_under_1e_4_in_ten_seconds():
    assert relative_drift(released(rods(100), 115), 10) < 1e-4


def test_drift_is_measured_and_not_defined_away():
    assert relative_drift(Simulation(WORLDS["all"], [2, 2, 2], step=0.01), 2) > 1e-6


@pytest.mark.parametrize("hands", HANDS)
@pytest.mark.parametrize("world", WORLDS)
def test_the_ledger_closes(world, hands):
    simulation = released(WORLDS[world], 115)
    simulation.hold(HANDS[hands])
    held = simulation.sample(1.003)
    simulation.hold([])
    free = simulation.sample(2)
    assert max(abs(held.drift), abs(free.drift)) < 1e-8 * simulation.energy_scale
    assert (free.dissipated > 0) == (world in ("drag", "all"))
    assert (free.work != 0) == (world in ("shake", "all") or hands != "none")


def test_changes_count_as_work_and_keep_the_state():
    simulation = released(rods(3), 115)
    for index, chain in enumerate([WORLDS["all"], bobs(5), rods(1), replace(bobs(2), gravity=1.6)]):
        time = 0.317 * (index + 1)
        before = simulation.sample(time)
        simulation.change(chain, time)
        after = simulation.sample(time)
        kept = np.minimum(np.arange(len(chain)), len(before.theta) - 1)
        assert np.array_equal([after.theta, after.omega], [before.theta[kept], before.omega[kept]])
        gained = sum(Oracle(chain).energies(after.theta, after.omega)) - before.total
        assert after.work - before.work == pytest.approx(gained)
    expected = Oracle(chain).trajectory(after.theta, after.omega, [0.5])
    last = simulation.sample(time + 0.5)
    assert last.theta == pytest.approx(expected.theta[0], abs=1e-8)
    assert abs(last.drift) < 1e-8


def test_an_impossible_change_leaves_the_motion_alone():
    simulation = released(rods(2), 115)
    with pytest.raises(SimulationError, match="too large"):
        simulation.change(Chain([Link(1, 1e300)] * 2, gravity=1e300), 0.123)
    assert np.array_equal(simulation.sample(1).theta, released(rods(2), 115).sample(1).theta)


def test_the_energy_scale():
    oracle, still = Oracle(WORLDS["drag"]), np.zeros(3)
    upright_less_hanging = (
        oracle.energies(still + np.pi, still)[1] - oracle.energies(still, still)[1]
    )
    assert released(WORLDS["all"], 10).energy_scale == pytest.approx(upright_less_hanging)
    weightless = Simulation(Chain([LOSSY], gravity=0), [0], [3])
    first = weightless.sample(0).kinetic
    assert weightless.sample(1).kinetic < first == weightless.energy_scale
