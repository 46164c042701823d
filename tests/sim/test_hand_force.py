"""The hand holds, throws and stays calm, on chains of any size."""

import math
from dataclasses import replace

import numpy as np
import pytest

from sim import Chain, Link
from sim.hand import Hand
from tools.physics_measures import bobs, hand_errors, lead, point_of, released, rods

CHAINS = {
    "1 bob": bobs(1),
    "2 bobs": bobs(2),
    "3 rods": rods(3),
    "20 bobs": bobs(20),
    "100 rods": rods(100),
    "2 mm": rods(3, 0.002),
    "100 m": rods(3, 100),
    "light tip": Chain([Link(1, 100), Link(0.7, 1), Link(0.3, 0.01)]),
    "weightless": replace(rods(3), gravity=0),
    "jupiter": replace(rods(3), gravity=24.79),
    "spun": replace(rods(3), spin_rate=3.5, spin_offset=0.2),
    "shaken": replace(rods(3), shake_amplitude=0.002, shake_frequency=5),
}


@pytest.mark.parametrize("name", CHAINS)
def test_the_tip_rests_at_the_pointer_and_leaves_with_its_velocity(name):
    chain = CHAINS[name]
    miss, throw = hand_errors(chain, len(chain) - 1, chain.lengths[-1])
    assert miss < 0.001
    assert throw < 0.03


@pytest.mark.parametrize(("link", "along"), [(0, 0.2), (2, 0.1), (3, 0.0)])
def test_any_point_of_a_rod_can_be_held(link, along):
    miss, throw = hand_errors(rods(5), link, along)
    assert miss < 0.001
    assert throw < 0.03


@pytest.mark.parametrize("pace", [0.25, 0.5, 4])
def test_the_hand_is_as_firm_in_slow_and_fast_motion(pace):
    miss, throw = hand_errors(rods(3), 2, 2 / 3, pace)
    assert miss < 0.001
    assert throw < 0.03


@pytest.mark.parametrize("pace", [0.1, 0.025])
def test_a_steady_pointer_is_followed_when_ticks_are_far_apart(pace):
    """The hand hears of the pointer once a tick, so here it can only follow a steady one."""
    simulation, velocity = released(rods(3), 40), (-1 + 1j) / pace
    samples = lead(
        simulation, 2, 2 / 3, lambda t: (1 - 1j + velocity * t, velocity), pace / 2, pace
    )
    at, found = point_of(simulation.chain, samples[-1], 2, 2 / 3)
    assert abs(at - (0.5 - 0.5j)) < 0.002
    assert abs(found / velocity - 1) < 0.03


@pytest.mark.parametrize("name", ["1 bob", "2 bobs", "20 bobs", "2 mm", "100 m"])
def test_a_pull_beyond_reach_straightens_the_chain_calmly(name):
    chain = CHAINS[name]
    simulation, tip = released(chain, 20), (len(chain) - 1, chain.lengths[-1])
    samples = lead(simulation, *tip, lambda time: (50 * chain.reach + 0j, 0j), 4)
    for sample in samples[-100:]:
        at, velocity = point_of(chain, sample, *tip)
        assert abs(at / chain.reach - 1) < 0.003
        assert abs(velocity) < 0.02 * math.sqrt(chain.gravity * chain.reach)
    assert samples[-1].kinetic < 0.05 * max(s.kinetic for s in samples)
    assert abs(samples[-1].drift) < 1e-5 * simulation.energy_scale


@pytest.mark.parametrize("name", ["1 bob", "2 bobs", "3 rods", "20 bobs", "2 mm", "100 m"])
def test_a_pull_through_the_pivot_is_calm(name):
    chain = CHAINS[name]
    simulation, tip = released(chain, 30), (len(chain) - 1, chain.lengths[-1])
    start = point_of(chain, simulation.sample(0), *tip)[0]

    def across(time):
        return start * (1 - min(time, 1.6)), -start * (time < 1.6)

    samples = lead(simulation, *tip, across, 4)
    brisk = chain.reach * (12 if len(chain) == 1 else 4)  # m/s; a lone link must swing right round
    assert max(s.kinetic for s in samples) < chain.energy_scale + chain.masses.sum() * brisk**2 / 2
    assert samples[-1].kinetic < 0.05 * simulation.energy_scale
    assert abs(samples[-1].drift) < 1e-5 * simulation.energy_scale


def test_two_hands_set_one_links_place_and_direction():
    simulation = released(rods(4), 60)
    simulation.hold([Hand(3, 0.0, (0.9, -0.3)), Hand(3, 0.5, (0.9, 0.2))])
    sample = simulation.sample(2)
    ends = simulation.chain.joints(sample.theta)[-2:]
    assert ends == pytest.approx(np.array([[0.9, -0.3], [0.9, 0.2]]), abs=0.002)


def test_a_hand_on_the_pivot_or_with_a_wild_aim_does_no_harm():
    for hand in (Hand(0, 0, (0, 0)), Hand(0, -1e-17, (0, 0)), Hand(1, 1, (1e300, -1e300))):
        simulation = released(bobs(2), 60)
        simulation.hold([hand])
        assert abs(simulation.sample(0.3).drift) < 1e-6


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (Hand(2, 0.5, (0, 0)), "no link 2"),
        (Hand(1, 0.5, (math.nan, 0)), "finite"),
        (Hand(1, 0.5, (0, 0), pace=0), "pace"),
    ],
)
def test_a_bad_hand_is_refused(hand, cause):
    with pytest.raises(ValueError, match=cause):
        released(bobs(2), 60).hold([hand])
