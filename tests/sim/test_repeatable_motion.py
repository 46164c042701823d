"""The motion is the same, bit for bit, however it is watched."""

import math

import numpy as np
import pytest

from sim import Chain, Drag, Link, Simulation
from sim.hand import Hand
from sim.simulation import TICK
from tools.physics_measures import released, rods


def bits(sample):
    return np.hstack(sample).tobytes()


@pytest.fixture(params=[{}, {"step": 0.0007}], ids=["controlled", "fixed"])
def start(request):
    links = [Link(0.4, 0.3, 0.2, bob_drag=Drag(0.01, 0.01), friction=0.001)] * 5
    chain = Chain(links, spin_rate=1, shake_amplitude=0.01, shake_frequency=7)
    return lambda: Simulation(chain, [2.5] * 5, **request.param)


@pytest.mark.parametrize("rate", [30, 60, 144, 997.3])
def test_at_any_frame_rate(start, rate):
    sampled, advanced = start(), start()
    for sample in sampled.samples(2, rate):
        assert advanced.advance(sample.time, on_tick=lambda time, theta: None)
    assert (
        bits(sampled.sample(2.001)) == bits(advanced.sample(2.001)) == bits(start().sample(2.001))
    )


def test_with_hands_at_any_frame_rate(start):
    ends = set()
    for rate in (30, 60, 144):
        simulation = start()
        for frame in range(2 * rate):
            simulation.sample(frame / rate)
            if frame % (rate // 6) == 0:
                aim = (math.sin(frame / rate), 0.5)
                simulation.hold([Hand(4, 0.4, aim)] if rate / 2 <= frame < rate else [])
        ends.add(bits(simulation.sample(2)))
    assert len(ends) == 1
    assert ends != {bits(start().sample(2))}


def test_when_deadlines_cut_into_ticks():
    simulation, inside = released(rods(100), 115), 0
    while not simulation.advance(1, deadline=-1):
        inside += 0.01 < simulation.time / TICK % 1 < 0.99
        simulation.sample(simulation.time)
    assert inside > 10
    assert bits(simulation.sample(1)) == bits(released(rods(100), 115).sample(1))


def test_a_copy_goes_on_alike_and_apart(start):
    simulation = start()
    simulation.advance(0.5021)
    simulation.hold([Hand(2, 0.2, (0.5, 0.1))])
    twin, other = simulation.copy(), simulation.copy()
    other.hold([])
    assert bits(other.sample(1)) != bits(twin.sample(1)) == bits(simulation.sample(1))


def test_each_tick_is_reported_once():
    seen, simulation = [], released(rods(2), 115)
    for frame in range(145):
        simulation.advance(frame / 144, on_tick=lambda time, theta: seen.append((time, *theta)))
    expected = [(s.time, *s.theta) for s in released(rods(2), 115).samples(1, 240)][1:]
    assert np.array(seen) == pytest.approx(np.array(expected), abs=1e-14)


@pytest.mark.parametrize(
    ("duration", "rate", "rows"),
    [(0.29, 100, 30), (1, 7, 8), (0.999, 10, 10), (0, 60, 1), (5, 0.4, 3)],
)
@pytest.mark.parametrize("step", [None, 0.013])
def test_rows_fall_on_multiples_of_the_period(duration, rate, rows, step):
    wheel = Simulation(Chain([Link(1, 1)], gravity=0), [0], [1], step=step)  # its angle is a clock
    samples = list(wheel.samples(duration, rate))
    assert [s.time for s in samples] == [row / rate for row in range(rows)]
    assert [s.theta[0] for s in samples] == pytest.approx([s.time for s in samples], abs=1e-12)
