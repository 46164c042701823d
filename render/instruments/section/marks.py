"""The latest crossings of the chain on the stage."""

from collections import deque
from contextlib import suppress

from render.play.pendulum import Pendulum
from sim.errors import SimulationError
from sim.sample import Sample
from sim.section import crossings_between
from sim.simulation import Simulation

_MOST = 200
_LONGEST_GAP = 1.0  # s; crossings in a longer time between two looks are let go
_MOST_IN_A_LOOK = 50  # periods of a drive


class Marks:
    def __init__(self) -> None:
        self._found: deque[Sample] = deque(maxlen=_MOST)
        self._seen: tuple[Simulation, Sample] | None = None  # the latest moment, even if rewound

    def clear(self) -> None:
        self._found.clear()
        self._seen = None

    def until(self, time: float) -> list[Sample]:
        """The oldest first."""
        return [sample for sample in self._found if sample.time <= time]

    def follow(self, pendulum: Pendulum) -> None:
        now = pendulum.now
        if pendulum.is_held or pendulum.mount.is_held or pendulum.trouble:
            self.clear()
            return
        before, first = self._seen or pendulum.origin
        if self._seen and now.time <= first.time:
            return
        gap = now.time - first.time
        if 0 < gap <= _LONGEST_GAP and gap * before.chain.driving_frequency <= _MOST_IN_A_LOOK:
            with suppress(SimulationError):  # the session reports a chain that cannot go on
                self._found += crossings_between(before, first, now)
        self._seen = pendulum.simulation.copy(), now
