"""The one transform from metres in the room to pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pygame
from numpy.typing import ArrayLike

from render.play.pendulum import Pendulum
from sim.chain import Floats

_FILL = 0.92  # of the stage; the rest is for the last bob and its glow


@dataclass(frozen=True)
class Camera:
    origin: tuple[float, float]  # px, of the room's point (0, 0)
    radius: float  # px, that `reach` covers
    reach: float  # m, of the longest chain
    pivots: tuple[float, float, float, float]  # px: left, top, right and bottom of where they are

    @staticmethod
    def framing(stage: pygame.Rect, pendulums: Sequence[Pendulum]) -> "Camera":
        """All that the chains can reach, in the middle of `stage`."""
        reach = max(pendulum.chain.reach for pendulum in pendulums)
        xs = [float(each.home[0]) + side * _roaming(each) for each in pendulums for side in (-1, 1)]
        ys = [float(each.home[1]) for each in pendulums]
        across, down = (max(xs) - min(xs)) / 2 / reach, (max(ys) - min(ys)) / 2 / reach
        radius = max(1.0, _FILL * min(stage.width / (1 + across), stage.height / (1 + down)) / 2)
        x, y, scale = stage.x + stage.width / 2, stage.y + stage.height / 2, radius / reach
        origin = x - scale * (max(xs) + min(xs)) / 2, y + scale * (max(ys) + min(ys)) / 2
        box = x - across * radius, y - down * radius, x + across * radius, y + down * radius
        return Camera(origin, radius, reach, box)

    def about(self, point: Floats) -> "Camera":
        """The same view, for places that are measured from `point`."""
        x, y = self.to_pixels(point).tolist()
        return replace(self, origin=(x, y))

    def reaches_to(self, rect: pygame.Rect | pygame.FRect) -> float:
        """How far `rect` is from the pivots, in reaches."""
        left, top, right, bottom = self.pivots
        across = max(0.0, rect.left - right, left - rect.right)
        down = max(0.0, rect.top - bottom, top - rect.bottom)
        return float(np.hypot(across, down)) / self.radius

    @property
    def scale(self) -> float:
        """px/m."""
        return self.radius / self.reach

    @property
    def unit(self) -> float:
        """px: a size for lines and marks that keeps its proportion to the chain."""
        return max(0.45, self.radius / 450)

    def to_pixels(self, points: ArrayLike) -> Floats:
        return np.asarray(np.multiply(points, (self.scale, -self.scale)) + self.origin)

    def to_metres(self, pixels: ArrayLike) -> Floats:
        return np.asarray(np.subtract(pixels, self.origin) / (self.scale, -self.scale))


def _roaming(pendulum: Pendulum) -> float:
    """In m: how far a machine may take the pivot to either side."""
    rail, chain = pendulum.simulation.rail, pendulum.chain
    return min(
        rail.travel if rail else abs(chain.sway_amplitude) * chain.is_swayed, 1e3 * chain.reach
    )
