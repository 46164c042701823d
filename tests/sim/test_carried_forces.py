"""A carried pivot together with the other forces, and with hands."""

from dataclasses import replace

import numpy as np
import pytest

from sim import Chain, Drag, Link, Simulation
from sim.hand import Hand
from sim.rod_forces import hinge_forces
from sim.simulation import TICK
from tests.support.oracle import Oracle
from tools.physics_measures import forced_chain, point_of


class Circling:
    def steer(self, theta, omega, pivot):
        return 9 * np.cos(3 * pivot.time), 7 * np.sin(5 * pivot.time)

    def copy(self):
        return self


@pytest.mark.parametrize("force", ["gravity", "drag", "everything"])
def test_the_motion_and_each_side_of_the_ledger_match_the_oracle(force):
    chain, theta, pivots = forced_chain(3, force), [1.0, 2.0, -0.5], []
    if force == "everything":
        links = [replace(link, dry_friction=0.01) for link in chain.links]
        chain = replace(chain, links=links, drive_torque=2, drive_frequency=1.5)
    simulation = Simulation(chain, theta, pilot=Circling())
    simulation.advance(120 * TICK, on_tick=lambda *_: pivots.append(simulation.pivot))
    end = simulation.sample(120 * TICK)
    truth = Oracle(chain).trajectory(theta, np.zeros(3), [end.time], pivots=pivots)
    found = np.hstack([end.theta, end.omega, end.dissipated, end.work, end.drift])
    assert found == pytest.approx(np.hstack([*(each[0] for each in truth), 0]), abs=1e-8)
    assert abs(end.work) > 0.1


def test_a_hand_keeps_its_place_beside_the_pivot_and_the_ledger_closes():
    chain = forced_chain(3, "drag")
    simulation = Simulation(chain, [0.3, 0.9, 1.4], pilot=Circling())
    simulation.hold([Hand(2, 0.4, (1.0, -0.9))])
    end = simulation.sample(2.0)
    assert point_of(chain, end, 2, 0.4)[0] == pytest.approx(1 - 0.9j, abs=1e-3)
    assert abs(end.drift) < 1e-9 * chain.energy_scale < abs(end.work)


def test_massless_rods_push_only_along_themselves():
    chain = Chain([Link(0.4, bob_mass=1.0, bob_drag=Drag(0.3, 0.2))] * 2)
    simulation = Simulation(chain, [2.0, 1.0], pilot=Circling())
    for sample in simulation.samples(1.0, 12):
        fx, fy = hinge_forces(simulation, sample).T
        across = fx * np.cos(sample.theta) + fy * np.sin(sample.theta)
        assert np.abs(across).max() < 1e-5 * np.hypot(fx, fy).max()
