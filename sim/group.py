"""Several simulations that one call of the kernel advances. Each moves exactly as it does alone."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from time import perf_counter
from typing import NamedTuple

import numpy as np

from sim.chain import Floats, Integers
from sim.errors import SimulationError
from sim.kernels import layout as at
from sim.kernels import mechanism as parts
from sim.kernels import single
from sim.kernels.readings import measure_energies, place_segments
from sim.native.memory import aligned_zeros
from sim.sample import Sample
from sim.simulation import TICK, Simulation

_MOST_TICKS = 256  # A frame may hold a minute of ticks, which then come in several buffers.


class TickBuffer(NamedTuple):
    """The end of each tick. The links of all chains lie side by side."""

    counts: Integers  # (chains,): how many ticks each chain has taken
    times: Floats  # (chains, room) s
    angles: Floats  # (room, links) rad


_NO_BUFFER = TickBuffer(np.zeros(0, np.intp), np.zeros((0, 0)), np.zeros((0, 0)))


class Impact(NamedTuple):
    """Two solids have begun to touch."""

    chain: int
    time: float  # s
    link: int  # that of one of them
    place: tuple[float, float]  # m from the chain's [0, 0]
    speed: float  # m/s at which they met


class _Run(NamedTuple):
    """The chains that one call of a kernel takes: a mechanism, or plain chains side by side."""

    chains: slice
    links: slice
    states: slice
    mechanism: parts.Mechanism | None


def _joined(arrays: Sequence[Floats]) -> Floats:
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)


class SimulationGroup:
    """Make one for each frame. It moves its simulations' states into one array."""

    def __init__(self, simulations: Sequence[Simulation]) -> None:
        self._simulations = simulations
        self.errors: dict[int, SimulationError] = {}  # These chains have stopped for good.
        states = [simulation.state for simulation in simulations]
        self._links = _joined([state.links for state in states])
        # Each of these ends with the total, so that a pair of neighbours is one chain's range.
        first_links = [0, *accumulate(len(state.links) for state in states)]
        self.first_links = np.array(first_links)
        self._edges = [0, *accumulate(len(state.block) for state in states)]
        self._untils = np.array([start + at.UNTIL for start in self._edges[:-1]])
        self._outcome_places = self._untils + (at.OUTCOME - at.UNTIL)
        self._states = states[0].block
        if len(states) > 1:
            self._states = aligned_zeros(self._edges[-1])
            np.concatenate([state.block for state in states], out=self._states)
            for state, (start, end) in zip(states, pairwise(self._edges), strict=True):
                state.block = self._states[start:end]
        self._runs: list[_Run] = []
        kinds = [index if each.chain.is_mechanism else -1 for index, each in enumerate(simulations)]
        for _, indices in groupby(range(len(states)), kinds.__getitem__):
            first, *others = indices
            end = first + len(others) + 1
            links = slice(first_links[first], first_links[end])
            blocks = slice(self._edges[first], self._edges[end])
            self._runs.append(_Run(slice(first, end), links, blocks, states[first].mechanism()))

    def advance(
        self,
        until: float,
        deadline: float,
        may_crawl: bool,
        on_tick: Mapping[int, Callable[[], object]],
    ) -> tuple[TickBuffer, bool]:
        """As `Simulation.advance`. Also returns whether it stopped because the buffer is full.

        Hands and pilots choose in Python, so while there are any, the kernel returns after each
        tick. `on_tick` must have a listener for each chain that `is_steered`, by its index.
        """
        waiting = until - min(simulation.time for simulation in self._simulations)
        room = min(_MOST_TICKS, max(0, math.ceil(waiting / TICK)) + 2)
        chains = len(self._simulations)
        links = len(self._links)
        ticks = TickBuffer(
            np.zeros(chains, np.intp), np.zeros((chains, room)), np.zeros((room, links))
        )
        self._aim(self._states, until)
        while True:
            for index in on_tick.keys() - self.errors.keys():
                try:
                    self._simulations[index].begin_tick()
                except SimulationError as error:
                    self._stop(index, error, self._states)
            self._step(self._states, ticks, each_tick=bool(on_tick), land=False)
            outcomes = self._outcomes(self._states, may_crawl)
            for index, listener in on_tick.items():
                if outcomes[index] == single.TICKED:
                    listener()
            if not any(outcomes) or perf_counter() > deadline:
                return ticks, False
            if ticks.counts.max() == room:
                return ticks, True

    def impacts(self) -> list[Impact]:
        """The hardest few of each mechanism so far. Ask before `samples`, which looks ahead."""
        return [
            Impact(run.chains.start, time, int(link), (x, y), speed)
            for run in self._runs
            if run.mechanism
            for time, link, x, y, speed in run.mechanism.impacts[
                : run.mechanism.counts[parts.IMPACTS]
            ].tolist()
        ]

    def samples(self, until: float, earlier: Sequence[Sample]) -> list[Sample]:
        """Each chain at `until`, or as far as it got. One that got no further keeps its sample."""
        has_arrived = (self._states[self._outcome_places] == single.ARRIVED).tolist()
        times = [
            until if is_there else simulation.time
            for simulation, is_there in zip(self._simulations, has_arrived, strict=True)
        ]
        probes = aligned_zeros(len(self._states))
        probes[:] = self._states
        self._aim(probes, times)
        while True:
            self._step(probes, _NO_BUFFER, each_tick=False, land=True)
            if not any(self._outcomes(probes, may_crawl=False)):
                break
        for run in self._runs:
            measure_energies(self._links[run.links], run.mechanism, probes[run.states])
        samples = list(earlier)
        for index, (start, end) in enumerate(pairwise(self._edges)):
            simulation = self._simulations[index]
            if index not in self.errors and times[index] > earlier[index].time:
                try:
                    probe = simulation.state.in_block(probes[start:end])
                    samples[index] = simulation.sample_of(probe, times[index])
                except SimulationError as error:
                    self.errors[index] = error
        return samples

    def segments(self, angles: Floats) -> Floats:
        """(rows, links, 2, 2) m from each chain's pivot, for `angles` (rows, links)."""
        segments = np.empty((*angles.shape, 2, 2))
        place_segments(self._links, self.first_links, angles, segments)
        return segments

    def _step(self, states: Floats, ticks: TickBuffer, each_tick: bool, land: bool) -> None:
        for chains, links, blocks, mechanism in self._runs:
            hands = _joined([each.state.hands for each in self._simulations[chains]])
            single.advance(
                self._links[links], mechanism, hands, states[blocks], each_tick, land,
                ticks.counts[chains], ticks.times[chains], ticks.angles, links.start,
            )  # fmt: skip

    def _aim(self, states: Floats, until: float | Sequence[float]) -> None:
        """Set the time to advance to. A failed chain gets 0, so that the kernel skips it."""
        states[self._untils] = until
        for index in self.errors:
            states[self._edges[index] + at.UNTIL] = 0.0

    def _outcomes(self, states: Floats, may_crawl: bool) -> list[float]:
        """Why the kernel last stopped, for each chain. It also stops the chains that failed.

        Those count as ARRIVED, which is 0, so any other outcome means that there is more to do.
        """
        outcomes: list[float] = states[self._outcome_places].tolist()
        for index, outcome in enumerate(outcomes):
            if outcome not in (single.ARRIVED, single.TICKED):
                simulation = self._simulations[index]
                state = simulation.state.in_block(states[self._edges[index] :])
                try:
                    simulation.check_progress(state, may_crawl)
                except SimulationError as error:
                    self._stop(index, error, states)
                    outcomes[index] = single.ARRIVED
        return outcomes

    def _stop(self, index: int, error: SimulationError, states: Floats) -> None:
        self.errors[index] = error
        states[self._edges[index] + at.UNTIL] = 0.0
