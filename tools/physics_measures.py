"""Chains to try the physics on, and measures of its error, for the tests and `tools.accuracy`."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from presets.library import load_preset
from sim.chain import Chain, Drag, Floats, Link
from sim.ghosts import Ghosts
from sim.hand import Hand
from sim.sample import Sample
from sim.simulation import TICK, Simulation

REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "reference"
FORCES = ("gravity", "drag", "friction", "spin", "shake", "everything")

Pointer = Callable[[float], tuple[complex, complex]]  # s -> position and velocity, as x + iy


def bobs(count: int, reach: float = 2.0) -> Chain:
    return Chain((Link(reach / count, bob_mass=1 / count),) * count)


def rods(count: int, reach: float = 2.0) -> Chain:
    return Chain((Link(reach / count, rod_mass=1 / count),) * count)


def released(chain: Chain, degrees: float) -> Simulation:
    return Simulation(chain, np.full(len(chain), math.radians(degrees)))


def reference_errors(name: str, *, tolerance: float | None = 1e-12) -> tuple[float, float, float]:
    """The largest error in any angle (rad), speed (rad/s) and energy (J)."""
    table = np.loadtxt(REFERENCE / f"{name}.csv", delimiter=",", skiprows=1)
    simulation = load_preset(REFERENCE / f"{name}.yaml").simulation(tolerance=tolerance)
    rows = [[*s.theta, *s.omega, s.kinetic, s.potential] for s in simulation.samples(2, 4)]
    errors, n = np.abs(np.array(rows) - table[:, 1:]), len(simulation.chain)
    return errors[:, :n].max(), errors[:, n:-2].max(), errors[:, -2:].max()


def convergence_orders(name: str, steps: tuple[float, ...]) -> Floats:
    """The power of the fixed step by which the angles' error at 2 s falls, pair by pair."""
    preset = load_preset(REFERENCE / f"{name}.yaml")
    last = np.loadtxt(REFERENCE / f"{name}.csv", delimiter=",", skiprows=1)[-1]
    ends = np.array([preset.simulation(step=step).sample(last[0]).theta for step in steps])
    errors = np.abs(ends - last[1 : 1 + ends.shape[1]]).max(axis=1)
    orders: Floats = np.diff(np.log(errors)) / np.diff(np.log(steps))
    return orders


def recording_error(chain: Chain, recording: Path) -> float:
    """In rad: the median RMS error of 2 s runs, started from each whole second of a recording."""
    table, n = np.loadtxt(recording, delimiter=",", skiprows=1), len(chain)
    errors = []
    for start in range(0, len(table) - 200, 100):
        seen = table[start : start + 201, 1:]
        simulation = Simulation(chain, seen[0, :n], seen[0, n:])
        theta = np.array([sample.theta for sample in simulation.samples(2, 100)])
        errors.append(np.sqrt(np.mean((theta - seen[:, :n]) ** 2)))
    return float(np.median(errors))


def relative_drift(simulation: Simulation, duration: float) -> float:
    """The largest of ten samples a second."""
    return max(abs(s.drift) for s in simulation.samples(duration, 10)) / simulation.energy_scale


def short_chains(count: int) -> Iterator[Simulation]:
    """One to three links of 1 cm to 3 m, released high; two in three are thrown as well."""
    random = np.random.default_rng(1)
    for index in range(count):
        n, size = 1 + index % 3, 10 ** random.uniform(-1.5, 0.5)
        links = [
            Link(size * random.uniform(0.3, 1), 10 ** random.uniform(-1.5, 0.5), rod_mass)
            for rod_mass in random.choice([0.0, 0.3], n).tolist()
        ]
        speed = (0, 1, 3)[index // 3 % 3] * math.sqrt(9.81 / size)
        theta, omega = random.uniform(math.pi / 2, math.pi, n), random.normal(0, speed, n)
        yield Simulation(Chain(tuple(links)), theta, omega)


def point_of(chain: Chain, sample: Sample, link: int, along: float) -> tuple[complex, complex]:
    """The position and velocity of a point of a link, as x + iy."""
    arms = np.append(chain.lengths[:link], along) * -1j * np.exp(1j * sample.theta[: link + 1])
    return complex(arms.sum()), complex(1j * arms @ sample.omega[: link + 1])


def lead(
    simulation: Simulation, link: int, along: float, pointer: Pointer, end: float, pace: float = 1
) -> list[Sample]:
    """Hold a point, and tell the hand each tick where the pointer is. Gives a sample a tick."""
    samples = []
    for tick in range(round(simulation.time / TICK), round(end / TICK)):
        at, velocity = pointer(tick * TICK)
        aim = (at.real, at.imag), (velocity.real, velocity.imag)
        simulation.hold([Hand(link, along, *aim, tick * TICK, pace)])
        samples.append(simulation.sample((tick + 1) * TICK))
    return samples


def hand_errors(chain: Chain, link: int, along: float, pace: float = 1) -> tuple[float, float]:
    """The held point's distance from a still pointer, in reaches; then its relative error in
    velocity after a smooth half-second sweep around the pivot."""
    theta = np.linspace(0.2, 1.8, len(chain))
    simulation = Simulation(chain, theta)
    start = point_of(chain, simulation.sample(0), link, along)[0]
    rest = start * (0.8 if link else 1) * np.exp(0.3j)
    still = lead(simulation, link, along, lambda time: (rest, 0j), pace, pace)[-1]

    def sweep(time: float) -> tuple[complex, complex]:
        seen = (time - still.time) / pace
        at = rest * np.exp(-4j * seen**2)
        return at, -8j * seen * at / pace

    thrown = lead(simulation, link, along, sweep, 1.5 * pace, pace)[-1]
    miss = abs(point_of(chain, still, link, along)[0] - rest) / chain.reach
    return miss, abs(point_of(chain, thrown, link, along)[1] / sweep(thrown.time)[1] - 1)


def forced_chain(count: int, force: str) -> Chain:
    """Uneven rods with bobs, about 2 m and 1 kg in all, under gravity and one of FORCES."""
    random = np.random.default_rng(count)
    links = []
    for length, bob, rod in (random.uniform(0.7, 1.3, (count, 3)) / count).tolist():
        link = Link(2 * length, bob / 2, rod / 2, rod_center=0.8 * length)
        if force in ("drag", "everything"):
            link = replace(link, bob_drag=Drag(bob / 5, bob / 9), rod_drag=Drag(rod / 7, rod / 6))
        if force in ("friction", "everything"):
            link = replace(link, friction=0.4 / count**3)
        links.append(link)
    chain = Chain(tuple(links))
    if force in ("spin", "everything"):
        chain = replace(chain, spin_rate=2.0, spin_offset=0.3)
    if force in ("shake", "everything"):
        chain = replace(chain, shake_amplitude=0.01, shake_frequency=4.0)
    return chain


def fan(links: int, count: int) -> Floats:
    """(count, links) rad: chains curved from 57° to 86°, each turned a little further."""
    return np.linspace(1.0, 1.5, links) + np.linspace(0.0, 0.2, count)[:, None]


def ghost_errors(chain: Chain) -> tuple[float, float]:
    """The largest error of an angle (rad) and of the tip (reaches), at 60 Hz for 1 s."""
    theta, times = fan(len(chain), 11), np.arange(61) / 60
    angles = Ghosts(chain, theta).trace(times)[:, 0, :, ::5].transpose(2, 0, 1)
    ghosts = Ghosts(chain, theta)
    ghosts.aim(times)
    tips = np.asarray(ghosts.work())[:, :, ::5].transpose(2, 0, 1)
    singles = (Simulation(chain, start, tolerance=1e-11) for start in theta[::5])
    truth = np.array([[sample.theta for sample in each.samples(1, 60)] for each in singles])
    miss = np.linalg.norm(tips - chain.joints(truth)[:, :, -1], axis=-1).max()
    return float(np.abs(angles - truth).max()), float(miss) / chain.reach


def silk_errors(chain: Chain, start: Sample, spread: float, count: int = 512) -> Floats:
    """How far each tip of a fan that is only seen lies from the truth, in reaches.

    They are compared when the window's fan would go out: 0.3 s after the line through its tips,
    judged by the median gap, has grown to 8 reaches. `spread` is in rad.
    """
    seen = Ghosts.around(chain, start, count, spread, is_only_seen=True)
    theta, omega = Ghosts.around(chain, start, count, spread).states()
    truth = Ghosts(chain, theta, omega, start.time, tolerance=1e-11)

    def tips(ghosts: Ghosts, time: float) -> Floats:
        ghosts.advance(time)
        return chain.joints(ghosts.states()[0])[:, -1]

    time = start.time
    while np.median(np.hypot(*np.diff(tips(truth, time), axis=0).T)) * count < 8 * chain.reach:
        time += 0.05
    misses = tips(seen, time + 0.3) - tips(truth, time + 0.3)
    return np.asarray(np.hypot(*misses.T) / chain.reach)


def double_silk_errors(spread_degrees: float) -> Floats:
    """In px at 3840×2160, for five fans that leave the chain of `double` at different times."""
    simulation = load_preset("double").simulation()
    spread = math.radians(spread_degrees)
    fans = [silk_errors(simulation.chain, simulation.sample(t), spread) for t in (0, 3, 7, 11, 15)]
    return np.concatenate(fans) * 1000  # px of reach
