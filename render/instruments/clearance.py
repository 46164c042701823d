"""How well a plate keeps out of the pendulums' way."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from render.play.session import Session
from render.scene.extent import present_extent
from render.scene.scene import Scene
from sim.chain import Floats

_ALONG, _ACROSS = np.linspace(0, 1, 16), np.linspace(-1, 1, 25)  # the grid that stands for a swing


def low_swings(session: Session) -> Floats | None:
    """(n, 2) m: places all over the fans that the chains sweep. None if any may go high."""
    fans = []
    for pendulum in session.pendulums:
        box, reach = present_extent(pendulum), pendulum.chain.reach
        if box.height > 1.5 * reach or pendulum.is_away:
            return None
        is_narrow = box.width < 1.999 * reach
        angles = _ACROSS * (2 * math.asin(box.width / reach / 4) if is_narrow else math.pi / 2)
        rim = reach * np.column_stack([np.sin(angles), -np.cos(angles)])
        fans.append(pendulum.home + (_ALONG[:, None, None] * rim).reshape(-1, 2))
    return np.concatenate(fans)


class Clearance:
    def __init__(self, scene: Scene, swings: Floats | None, taken: Sequence[FRect]) -> None:
        """`taken` may grow as plates are placed."""
        camera = self._camera = scene.camera
        self._taken, self.is_low = taken, swings is not None
        self._bob = max(float(scene.art(each).radii.max()) for each in scene.session.pendulums)
        self._swings = None if swings is None else camera.to_pixels(swings).T

    def of(self, rect: FRect) -> float:
        """1 if nothing gets there, down to 0 in the thick of it; -1 if the place is taken."""
        if any(map(rect.colliderect, self._taken)):
            return -1.0
        if self._swings is None:
            return min(round(self._camera.reaches_to(rect), 2), 1.0)
        (x, y), near = self._swings, rect.inflate(2 * self._bob, 2 * self._bob)
        covered = (near.left < x) & (x < near.right) & (near.top < y) & (y < near.bottom)
        return 0.9 * (1 - round(float(covered.mean()), 2)) if covered.any() else 1.0
