"""The promised names, used as a hurried script would: a clear error, or the right result."""

import copy
import math
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from presets import PresetError, load_preset, save_preset
from sim import Chain, Drag, Link, Simulation, SimulationError, normal_modes

CHAIN = Chain([Link(1, 1), Link(2, 1, bob_drag=Drag(0.1))])
COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Link(1, bob_mass=1, bob_drag=0.1), TypeError, "bob_drag must be a Drag"),
        (lambda: Link(1, 1, rod_drag=(0.1, 0)), TypeError, "rod_drag must be a Drag"),
        (lambda: Link("1", 1), TypeError, "length must be a number"),
        (lambda: Link(1, None), TypeError, "bob_mass must be a number"),
        (lambda: Link(1, 1, rod_inertia=""), TypeError, "rod_inertia must be a number"),
        (lambda: Link(1, 1, rod_center=math.nan), ValueError, "rod_center must be finite"),
        (lambda: Link(10**400, 1), ValueError, "length must be finite"),
        (lambda: Drag([0.1]), TypeError, "linear drag must be a number"),
        (lambda: Chain(Link(1, 1)), TypeError, "list of Link"),
        (lambda: Chain([1, 2]), TypeError, "list of Link"),
        (lambda: Chain(CHAIN.links, "moon"), TypeError, "gravity must be a number"),
        (lambda: Chain(CHAIN.links, math.nan), ValueError, "gravity must be finite"),
        (lambda: CHAIN.joints([1, 2, 3]), ValueError, "each of 2 links"),
        (lambda: CHAIN.joints(1), ValueError, "each of 2 links"),
        (lambda: CHAIN.joints([1, 2], pivot=1), ValueError, "an x and a y"),
        (lambda: normal_modes(load_preset("double")), TypeError, "must be a Chain"),
        (lambda: Simulation(CHAIN, [1, math.nan]), ValueError, "theta"),
        (lambda: load_preset(None), TypeError, "name or path"),
        (lambda: save_preset(CHAIN, "mine"), TypeError, "must be a Preset"),
        (lambda: save_preset(load_preset("double"), 9), TypeError, "name must be a str"),
        (lambda: load_preset("double").posed([1, math.nan]), PresetError, "angle"),
        (lambda: load_preset("double").posed([1]), PresetError, "1 angles for 2 links"),
        (lambda: load_preset("double").changed(gravty=1), PresetError, "gravty"),
        (lambda: load_preset("double").with_ghosts(-1), PresetError, "count"),
    ],
)
def test_a_wrong_argument_is_named_at_once(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_joints_take_any_sequence(kind):
    assert CHAIN.joints(kind([0, math.pi / 2])) == pytest.approx(
        np.array([[0, 0], [0, -1], [2, -1]])
    )
    assert (
        CHAIN.joints(kind([[0, 0]] * 3), kind([1, 1])).tolist() == [[[1, 1], [1, 0], [1, -2]]] * 3
    )


@pytest.mark.parametrize("kind", [int, np.int8, np.float32, np.array, Fraction, Decimal])
def test_any_kind_of_number_gives_the_same_motion(kind):
    def motion(number):
        link = Link(number(100), number(3), number(7), number(40), bob_drag=Drag(number(1)))
        chain = Chain([link] * 2, number(9), number(1))
        return hash(chain), Simulation(chain, [1, 2]).sample(0.5).theta.tolist()

    assert motion(kind) == motion(float)


@pytest.mark.parametrize("copier", [lambda chain: chain, *COPIERS])
@pytest.mark.parametrize("name", ["lengths", "masses", "moments", "carried_moments"])
def test_a_chain_and_its_copies_are_constant(name, copier):
    values = getattr(CHAIN, name).tolist()
    chain = copier(CHAIN)
    with pytest.raises(ValueError, match="read-only"):
        getattr(chain, name)[0] = 5
    with pytest.raises(FrozenInstanceError):
        setattr(chain, name, [5, 5])
    assert (chain, getattr(chain, name).tolist()) == (CHAIN, values)


def test_nothing_is_shared_with_the_caller():
    length, theta = np.array(1.0), np.array([1.0])
    links = [Link(length, 1)]
    simulation = Simulation(Chain(links), theta)
    length[...], theta[0] = 5, 2
    links.clear()
    simulation.sample(0).theta[0] = 3
    assert simulation.chain == Chain([Link(1, 1)])
    assert simulation.sample(0).theta.tolist() == [1]


@pytest.mark.parametrize("copier", [*COPIERS[1:], Simulation.copy])
def test_a_copy_goes_on_as_the_original_does(copier):
    simulation = Simulation(CHAIN, [2, 1])
    simulation.sample(0.5)
    ahead = copier(simulation).sample(2)
    assert simulation.time <= 0.5
    assert np.array_equal(np.hstack(simulation.sample(2)), np.hstack(ahead))


@pytest.mark.parametrize("copier", COPIERS)
def test_presets_and_errors_can_go_to_other_processes(copier):
    preset = load_preset("double")
    assert copier(preset) == preset
    assert copier(PresetError(["a", "b"])).problems == ("a", "b")
    assert str(copier(SimulationError("why"))) == "why"


def test_threads_that_share_a_simulation_take_turns():
    chain, times = Chain([Link(0.1, 1)] * 20), np.linspace(0, 2, 200)
    shared, alone = (Simulation(chain, [2] * 20) for _ in range(2))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert all(threads.map(shared.advance, times))
    finally:
        sys.setswitchinterval(usual)
    assert np.array_equal(np.hstack(shared.sample(2)), np.hstack(alone.sample(2)))
