"""Ghosts that cross a plane until its picture is full, and the places where they did."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.instruments.section.plane import Plane, Subject
from render.instruments.section.sounding import Sounding
from sim.chain import Floats
from sim.ghosts import Ghosts
from sim.sample import Sample
from sim.section import GhostSection


class Plan(NamedTuple):
    ghosts: int
    crossings: int  # of each
    tolerance: float
    unseen: int = 0  # rounds in which the ghosts forget their starts


_PLANS = {
    Subject.ATTRACTOR: Plan(2048, 300, 2e-6, unseen=12),
    Subject.ORBITS: Plan(144, 1000, 1e-7),
    Subject.ISLANDS: Plan(144, 1000, 1e-7),
    Subject.SHADOW: Plan(256, 300, 5e-7),
}
_OWN_ORBIT = Plan(1, 500, 1e-7)
_MOST_AT_SEA = 56  # ghosts; the others are kept for the islands
_READINGS = 32_768  # of all ghosts in one round: a millisecond or two
_MOST_READINGS = 2048  # of each
_PATIENCE = 40.0  # rad of a small swing's cycle for each crossing; some orbits never cross again
_MOST_ROUNDS = 12_000
_FEW_PLACES = 32  # if the ghosts meet in no more, the motion repeats


class Batch(NamedTuple):
    places: Floats  # (n, 2)
    orbit: NDArray[np.int16]  # (n,): a number for each ghost, negative for one known to be chaotic


class Survey:
    def __init__(self, plane: Plane, start: Sample | None = None) -> None:
        """Of the whole plane, or with `start` of that one orbit."""
        self._plane, self._plan = plane, _OWN_ORBIT if start else _PLANS[plane.subject]
        self.batches: list[Batch] = []
        self.count, self.wanted = 0, self._plan.ghosts * self._plan.crossings
        self._section: GhostSection | None = None
        self._orbits = np.arange(self._plan.ghosts, dtype=np.int16)
        self._enough, self._end = self.wanted, math.inf  # crossings, and s
        if start:
            self._launch(start.theta[None], start.omega[None], start.time)
        elif plane.has_orbits:
            self._sounding = Sounding(plane)
        else:
            self._launch(*plane.starts(self._plan.ghosts))

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if (section := self._section) is None:
            return 0.0
        if section.ghosts.time > self._end or not section.ghosts.alive.any():
            return 1.0
        return min(1.0, max(self.count / self._enough, section.rounds / _MOST_ROUNDS))

    def work(self, deadline: float) -> None:
        """One round, or as much of it as the deadline allows."""
        if self._section is None:
            self._sound(deadline)
            return
        found = self._section.work(deadline)
        if found and len(found.ghost) and self._section.rounds > self._plan.unseen:
            places = self._plane.places(found.theta, found.omega)
            self.batches.append(Batch(places, self._orbits[found.ghost]))
            self.count += len(places)

    def places(self) -> Floats:
        """(count, 2)."""
        return np.concatenate([np.empty((0, 2)), *(batch.places for batch in self.batches)])

    def meeting_places(self, size: Floats) -> Floats:
        """(n, 2): where the ghosts now gather, if in a few points of a picture of this `size`."""
        if self._plane.subject is not Subject.ATTRACTOR or not self.batches:
            return np.empty((0, 2))
        places = self.batches[-1].places
        cells = np.round(places / size * 200) @ (1, 1000)
        _, firsts = np.unique(cells, return_index=True)
        return places[firsts] if len(firsts) <= _FEW_PLACES else places[:0]

    def _sound(self, deadline: float) -> None:
        sounding = self._sounding
        if (is_chaotic := sounding.work(deadline)) is None:
            return
        at_sea = np.flatnonzero(is_chaotic)[: min(_MOST_AT_SEA, int(is_chaotic.sum()) // 2 + 1)]
        kept = np.append(at_sea, np.flatnonzero(~is_chaotic))[: self._plan.ghosts]
        self._orbits = np.where(is_chaotic[kept], ~kept, kept).astype(np.int16)
        self._launch(sounding.theta[kept], sounding.omega[kept])

    def _launch(self, theta: Floats, omega: Floats, time: float = 0.0) -> None:
        chain, plan = self._plane.chain, self._plan
        ghosts = Ghosts(chain, theta, omega, time, tolerance=plan.tolerance)
        self._section = GhostSection(ghosts, min(_MOST_READINGS, _READINGS // plan.ghosts))
        self._enough = len(theta) * plan.crossings
        if chain.swing_rate and not self._plane.is_strobed:
            self._end = time + _PATIENCE * plan.crossings / chain.swing_rate
