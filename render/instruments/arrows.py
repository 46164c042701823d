"""Arrows at the joints, for velocity and for the force in the rods."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import Colour
from render.play.events import BREAKS, Kind, PlayEvent, any_of
from render.play.session import Session
from render.scene.camera import Camera
from sim.chain import Floats
from sim.errors import SimulationError
from sim.rod_forces import hinge_forces, joint_velocities

_MOST_ARROWS = 12
_NOISE = 1e-100  # anything smaller counts as no arrow
_LONGEST = 0.36  # of the chain's reach
_HALF_LIFE = 8.0  # s of motion at the preset's pace, in which the scale forgets half of a peak


class Arrows(ABC):
    """All share one scale, which gives way at once to a longer arrow and recovers slowly."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.joints = np.zeros(0, dtype=np.intp)  # 0 is the pivot
        self.vectors = np.zeros((0, 2))
        self._full = 1.0  # the size of the longest arrow that there is room for
        self._measured_at: float | None = None  # simulated s
        self._has_peak = False  # `_full` is worth remembering

    @abstractmethod
    def _measure(self) -> tuple[Floats, int]:
        """A vector for each link, and the joint at which the first one stands."""

    @abstractmethod
    def _expected(self) -> float:
        """A size that the motion is likely to reach, so that the scale need not chase it."""

    def notice(self, events: Sequence[PlayEvent]) -> None:
        if any_of(events, (*BREAKS, Kind.REBUILT)):
            self._measured_at = None

    def update(self) -> None:
        session, before = self.session, self._measured_at
        if session.chosen.now.time == before:
            return
        self._measured_at, links = session.chosen.now.time, len(session.chosen.now.theta)
        vectors, first = self._measure()
        count = min(links, _MOST_ARROWS)
        shown = np.arange(count) * (links - 1) // max(1, count - 1)
        self.joints, self.vectors = shown + first, vectors[shown]
        remembered = 0.0
        if before is not None and self._has_peak:
            passed = (session.chosen.now.time - before) / session.preset.time_scale
            remembered = self._full * 0.5 ** (max(passed, 0.0) / _HALF_LIFE)
        longest = float(np.hypot(*self.vectors.T).max())
        self._full = max(remembered, longest, self._expected())
        if self._full < _NOISE:
            self._full, longest = 1.0, 0.0
        self._has_peak = longest > 0

    def scale(self, camera: Camera) -> float:
        """In px for each SI unit."""
        return _LONGEST * camera.radius / self._full

    def draw(self, canvas: Canvas, camera: Camera, colour: Colour) -> None:
        session = self.session
        starts = camera.to_pixels(session.chosen.joints()[self.joints])
        ends = starts + self.vectors * (1, -1) * self.scale(camera)
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            canvas.arrow(start, end, max(2.0, 3.5 * camera.unit), colour)


class VelocityArrows(Arrows):
    def _measure(self) -> tuple[Floats, int]:
        return joint_velocities(self.session.chosen.chain, self.session.chosen.now), 1

    def _expected(self) -> float:
        """The speed of the whole mass, if it fell to hanging."""
        chain, now = self.session.chosen.chain, self.session.chosen.now
        fall = abs(chain.gravity * float(chain.carried_moments @ (1 - np.cos(now.theta))))
        return 1.2 * math.sqrt(2 * (fall + abs(now.kinetic)) / chain.masses.sum())


class ForceArrows(Arrows):
    def _measure(self) -> tuple[Floats, int]:
        if not self.session.trouble:
            try:
                return hinge_forces(self.session.chosen.simulation, self.session.chosen.now), 0
            except SimulationError:
                pass  # the session is about to meet the same trouble, and will report it
        return np.zeros((len(self.session.chosen.now.theta), 2)), 0

    def _expected(self) -> float:
        chain = self.session.chosen.chain
        return 1.5 * abs(chain.gravity) * float(chain.masses.sum())
