"""One plane's picture in the making: its ghosts, its bounds and its plate."""

import math
from time import perf_counter

import numpy as np

from render.draw.theme import Theme
from render.instruments.section.plane import Plane, Subject
from render.instruments.section.plate import Plate
from render.instruments.section.survey import Survey
from sim.chain import Floats
from sim.sample import Sample

_FILLING = 5.0  # s of wall time, at least; a film then shows the picture grow as the window does
_ENOUGH_TO_FRAME = 2000  # crossings
_EXPOSED_AT_ONCE = 2000  # crossings: about a millisecond
_MARGIN = 0.08  # of the crossings' range, on each side


def framed(places: Floats, plane: Plane) -> Floats:
    """(2, 2): bounds that hold every angle, and these places but for a few strays."""
    usual = math.degrees(plane.chain.swing_rate) or 1.0
    low, high = np.quantile(places[:, 1], (0.001, 0.999)) if len(places) else (0.0, 0.0)
    margin = max(_MARGIN * (high - low), (usual - (high - low)) / 2, 1e-3 * abs(high))
    return np.array([(-180, low - margin), (180, high + margin)])


class Study:
    def __init__(self, plane: Plane, clock: float) -> None:
        """`clock` is wall time in s."""
        self.plane, self.bounds, self._born = plane, plane.bounds, clock
        self.survey = None if plane.subject is Subject.OWN else Survey(plane)
        self.orbit: Survey | None = None  # the chain's own, far into its future
        self.plate: Plate | None = None
        self._look: tuple[tuple[int, int], Theme] | None = None

    @property
    def is_complete(self) -> bool:
        survey, plate = self.survey, self.plate
        if survey is None:
            return True
        is_exposed = plate is not None and plate.batches == len(survey.batches)
        return is_exposed and survey.progress == 1 and (not self.orbit or self.orbit.progress == 1)

    def follow_orbit(self, start: Sample) -> None:
        if self.plane.has_orbits:
            self.orbit = Survey(self.plane, start)

    def show_at(self, size: tuple[int, int], theme: Theme) -> None:
        if (size, theme) != self._look:
            self._look, self.plate = (size, theme), None

    def work(self, clock: float, deadline: float) -> None:
        share = min(1.0, (clock - self._born) / _FILLING)
        while self._step(share, deadline) and perf_counter() < deadline:
            pass

    def _step(self, share: float, deadline: float) -> bool:
        """Returns False if there is nothing to do until more than this `share` is due."""
        survey, orbit = self.survey, self.orbit
        if survey is None:
            return False
        if self.bounds is None and (survey.count >= _ENOUGH_TO_FRAME or survey.progress == 1):
            self.bounds = framed(survey.places(), self.plane)
        if self.plate is None and self._look and self.bounds is not None:
            size, theme = self._look
            self.plate = Plate(size, self.bounds, theme, survey.wanted, self.plane.has_orbits)
        is_due = survey.progress < share
        if self.plate and self._expose(self.plate, survey, at_once=not is_due):
            return True
        if orbit and orbit.progress < min(1.0, 4 * survey.progress):
            orbit.work(deadline)
        elif is_due:
            survey.work(deadline)
        else:
            return False
        return True

    def _expose(self, plate: Plate, survey: Survey, at_once: bool) -> bool:
        """Unless `at_once`, waits for enough crossings to repay the call."""
        stop, count = plate.batches, 0
        while stop < len(survey.batches) and count < _EXPOSED_AT_ONCE:
            stop, count = stop + 1, count + len(survey.batches[stop].places)
        if count < (1 if at_once else _EXPOSED_AT_ONCE // 4):
            return False
        plate.expose(survey.batches[plate.batches : stop])
        return True
