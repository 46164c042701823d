"""What cannot be followed is refused with its cause; what can be is not."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from sim import Chain, Drag, Link, Simulation, SimulationError
from sim.simulation import TICK
from tools.physics_measures import bobs, released, rods

pytestmark = pytest.mark.filterwarnings("error")

STIFF = Chain([Link(1, 1, friction=1e8)] * 2)


@pytest.mark.parametrize(
    ("chain", "speed", "cause"),
    [
        (STIFF, 1, "drag, friction"),
        (Chain([Link(0.002, 0.001, friction=1)] * 1000), 1, "drag, friction"),
        (Chain([Link(1, 1, bob_drag=Drag(0, 1e300))]), 1, "drag, friction"),
        (bobs(2), 1e9, "light, short or fast"),
        (bobs(2, 1e-16), 0, "light, short or fast"),
        (bobs(2, 1e-30), 0, "too short for its gravity"),
        (replace(bobs(2), shake_amplitude=1e-9, shake_frequency=1e7), 0, "shakes too fast"),
    ],
)
def test_a_collapsing_step_is_refused_within_a_tick(chain, speed, cause):
    simulation = Simulation(chain, np.linspace(1, 2, len(chain)), np.full(len(chain), speed))
    with pytest.raises(SimulationError, match=f"step collapsed.*{cause}"):
        simulation.sample(1)
    assert simulation.time < TICK
    assert np.isfinite(np.hstack(simulation.sample(simulation.time))).all()


def test_with_a_deadline_a_stiff_chain_only_runs_slowly_and_can_be_changed():
    simulation = Simulation(STIFF, [1, 2], [1, 0])
    for _ in range(30):
        assert not simulation.advance(1, deadline=-1)
    assert 0 < simulation.time < TICK
    simulation.change(rods(1000), simulation.time)
    assert simulation.advance(0.02)


def test_a_rope_of_a_thousand_links_is_not_refused():
    simulation = released(rods(1000), 115)
    assert abs(simulation.sample(0.4).drift) < 1e-4 * simulation.energy_scale


@pytest.mark.parametrize(("chain", "step"), [(rods(100), 1 / 960), (bobs(3), 0.25), (STIFF, 1e-3)])
def test_a_diverging_fixed_step_is_named(chain, step):
    with pytest.raises(SimulationError, match=f"diverged.*fixed step of {step:g} s"):
        for sample in Simulation(chain, [2] * len(chain), step=step).samples(20, 10):
            assert np.isfinite(np.hstack(sample)).all()


@pytest.mark.parametrize(
    ("chain", "step"),
    [
        (bobs(1), 0.5),
        (bobs(2), 0.04),
        (Chain([Link(1, 1, friction=3)] * 2), 0.05),
        (replace(rods(2), gravity=0, spin_rate=3), 0.03),
        (replace(bobs(1), gravity=0, shake_amplitude=0.01, shake_frequency=2), 0.05),
    ],
)
def test_a_coarse_but_stable_fixed_step_is_not_refused(chain, step):
    samples = list(Simulation(chain, [2] * len(chain), step=step).samples(30, 10))
    assert len(samples) == 301
    assert max(np.abs(s.omega).max() for s in samples) < 30


SIZES = st.sampled_from([1.0, 0.3, 2.0, 1e-3, 1e3, 1e-6, 1e6] * 4 + [1e-300, 1e150, 1e300, 1.7e308])
AMOUNTS = st.just(0.0) | SIZES
SIGNED = AMOUNTS | SIZES.map(lambda size: -size)
DRAGS = st.just(Drag()) | st.builds(Drag, AMOUNTS, AMOUNTS)
LINKS = st.tuples(
    SIZES, AMOUNTS, AMOUNTS, st.none() | SIGNED, st.none() | AMOUNTS, DRAGS, DRAGS, AMOUNTS
)
OPTIONS = [{}, {}, {"step": 0.003}, {"step": 1e300}, {"tolerance": 1e-15}, {"tolerance": 1e305}]


@settings(max_examples=400)
@given(
    st.lists(st.tuples(LINKS, SIGNED, SIGNED), min_size=1, max_size=3),
    st.lists(SIGNED, max_size=5),
    st.sampled_from(OPTIONS),
)
def test_any_chain_gives_finite_samples_or_a_simulation_error(rows, world, options):
    fields, theta, omega = zip(*rows, strict=True)
    try:
        chain = Chain([Link(*values) for values in fields], *world)
    except ValueError:
        reject()
    try:
        simulation = Simulation(chain, theta, omega, **options)
        for sample in simulation.samples(0.02, 150):
            assert np.isfinite(np.hstack([*sample, simulation.energy_scale])).all()
            assert np.isfinite(chain.joints(sample.theta)).all()
    except SimulationError as error:
        assert any(cause in str(error) for cause in ("collapsed", "diverged", "too large"))


ORDINARY = st.sampled_from([0.05, 0.3, 1.0, 2.0, 10.0])
SLIGHT = st.sampled_from([0.0, 1e-3, 0.1])
ORDINARY_LINKS = st.builds(
    Link,
    ORDINARY,
    ORDINARY,
    st.just(0.0) | ORDINARY,
    bob_drag=st.builds(Drag, SLIGHT, SLIGHT),
    friction=SLIGHT,
)


@settings(max_examples=150)
@given(
    st.lists(st.tuples(ORDINARY_LINKS, st.floats(-4, 4), st.floats(1, 10)), min_size=1, max_size=4),
    st.sampled_from([0.0, 1.62, 9.81, 274.0]),
    st.sampled_from([1e-3, 1.0, 1e3]),
)
def test_a_chain_that_could_be_built_is_never_refused(rows, gravity, scale):
    links, theta, omega = zip(*rows, strict=True)
    # Scaling every mass, and the losses with them, changes nothing in the motion.
    heavier = [
        replace(
            link,
            bob_mass=link.bob_mass * scale,
            rod_mass=link.rod_mass * scale,
            bob_drag=Drag(link.bob_drag.linear * scale, link.bob_drag.quadratic * scale),
            friction=link.friction * scale,
        )
        for link in links
    ]
    first, last = Simulation(Chain(heavier, gravity), theta, omega).samples(0.25, 4)
    assert not np.array_equal(last.theta, first.theta)
    assert abs(last.drift) < 1e-6 * (first.kinetic + Chain(heavier, gravity).energy_scale)


@pytest.mark.parametrize("mass", [1e-100, 1e-6, 1e6, 1e100])
@pytest.mark.parametrize("length", [1e-3, 1e3, 1e6])
def test_an_extreme_size_moves_as_its_ordinary_model_does(length, mass):
    model = Simulation(Chain([Link(1, 1)] * 2), [2, 1]).sample(1)
    scaled = Simulation(Chain([Link(length, mass)] * 2), [2, 1]).sample(math.sqrt(length))
    assert scaled.theta == pytest.approx(model.theta, abs=1e-6)


@pytest.mark.parametrize(
    ("chain", "angle"), [(Chain([Link(1, 1e308)] * 3), 1), (bobs(1), 1e17), (bobs(1), 1e300)]
)
def test_a_start_beyond_floating_point_is_refused(chain, angle):
    with pytest.raises(SimulationError, match="too large"):
        Simulation(chain, [angle] * len(chain))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Link(0, 1), "length"),
        (lambda: Link(1), "some mass"),
        (lambda: Link(1, 0, 1, 0, 0), "no inertia"),
        (lambda: Link(1, -1), "bob_mass"),
        (lambda: Drag(math.nan), "finite"),
        (lambda: Chain([]), "one link"),
        (lambda: Simulation(bobs(2), [1]), "theta"),
        (lambda: Simulation(bobs(1), [1], [math.inf]), "omega"),
        (lambda: Simulation(bobs(1), [1], step=1e-300), "step"),
        (lambda: Simulation(bobs(1), [1], tolerance=0), "tolerance"),
        (lambda: Simulation(bobs(1), [1], tolerance=1e-9, step=0.1), "not both"),
        (lambda: Simulation(bobs(1), [1]).sample(-1), "cannot sample"),
        (lambda: Simulation(bobs(1), [1]).advance(math.nan), "not a number"),
        (lambda: Simulation(bobs(1), [1]).samples(1, 0), "rate"),
    ],
)
def test_bad_arguments_are_named(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
