"""What a pointer does to a chain that is paused."""

import math

from render.play.grab import Spot
from sim.chain import Chain, Floats

SNAP = math.radians(15)
_OFFSET_FADE = 0.12  # of the reach: a posed link points at the pointer after a drag this long


class Pose:
    """One link being turned about its hinge."""

    def __init__(self, spot: Spot, chain: Chain, joints: Floats, pointer: Floats) -> None:
        self.spot = spot
        self._reach, self._start = chain.reach, pointer
        self._offset = spot.place(chain, joints) - pointer
        self._travelled = 0.0

    def turned(self, joints: Floats, pointer: Floats, snap: bool) -> float:
        """The link's angle, for the pointer there."""
        self._travelled = max(self._travelled, math.dist(pointer, self._start))
        kept = max(0.0, 1 - self._travelled / (_OFFSET_FADE * self._reach))
        x, y = pointer + kept * self._offset - joints[self.spot.link]
        angle = math.atan2(x, -y)
        return SNAP * round(angle / SNAP) if snap else angle
