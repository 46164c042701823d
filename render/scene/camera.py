"""The one transform from metres to pixels. The camera rides on the pivot."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import ArrayLike

from sim.chain import Floats

_FILL = 0.92  # of the stage; the rest is for the last bob and its glow


@dataclass(frozen=True)
class Camera:
    pivot: tuple[float, float]  # px
    radius: float  # px, of the circle that the chain can reach
    reach: float  # m

    @staticmethod
    def fitting(stage: pygame.Rect, reach: float) -> "Camera":
        centre = stage.x + stage.width / 2, stage.y + stage.height / 2
        return Camera(centre, max(1.0, _FILL * min(stage.size) / 2), reach)

    @property
    def scale(self) -> float:
        """px/m."""
        return self.radius / self.reach

    @property
    def unit(self) -> float:
        """px: a size for lines and marks that keeps its proportion to the chain."""
        return max(0.45, self.radius / 450)

    def to_pixels(self, points: ArrayLike) -> Floats:
        return np.asarray(np.multiply(points, (self.scale, -self.scale)) + self.pivot)

    def to_metres(self, pixels: ArrayLike) -> Floats:
        return np.asarray(np.subtract(pixels, self.pivot) / (self.scale, -self.scale))
