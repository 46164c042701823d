"""Which link is which through edits, so that undoing a removal brings back the link as it was."""

from collections.abc import Sequence

import numpy as np

from sim.chain import Floats
from sim.sample import Sample

_MOST_REMEMBERED = 2000  # removed links


class LinkRoll:
    """Each link has a serial number for as long as its preset is loaded."""

    def __init__(self) -> None:
        self.serials: tuple[int, ...] = ()  # from the pivot to the tip
        self._issued = 0
        self._removed: dict[int, tuple[float, float]] = {}  # the angle and speed that each had

    def resized(self, count: int) -> tuple[int, ...]:
        """The serials for a chain that has gained or lost links at its end."""
        return (*self.serials, *range(self._issued, self._issued + count))[:count]

    def fit(self, count: int) -> None:
        self._enrol(self.resized(count))

    def states_for(self, serials: Sequence[int], now: Sample) -> tuple[Floats, Floats]:
        """Angles and speeds. A link that is quite new goes on as the present last one does."""
        known = self._removed | self._states(now)
        last = known[self.serials[-1]]
        theta, omega = np.array([known.get(serial, last) for serial in serials]).T
        return theta, omega

    def become(self, serials: tuple[int, ...], now: Sample) -> None:
        """`now` is still that of the old chain."""
        known, kept = self._removed | self._states(now), set(serials)
        gone = [(serial, state) for serial, state in known.items() if serial not in kept]
        self._removed = dict(gone[-_MOST_REMEMBERED:])
        self._enrol(serials)

    def _enrol(self, serials: tuple[int, ...]) -> None:
        self.serials, self._issued = serials, max(self._issued, max(serials) + 1)

    def _states(self, now: Sample) -> dict[int, tuple[float, float]]:
        states = zip(now.theta.tolist(), now.omega.tolist(), strict=True)
        return dict(zip(self.serials, states, strict=True))
