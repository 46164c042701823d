"""What a pointer does to the chain: a grab while it runs, a pose while it is paused."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from render.play.pointer_path import PointerPath
from sim.chain import Chain, Floats
from sim.hand import Hand

SNAP = math.radians(15)
_OFFSET_FADE = 0.12  # of the reach: a posed link points at the pointer after a drag this long


class Spot(NamedTuple):
    """A point fixed on the chain."""

    link: int  # from 0
    along: float  # m from that link's upper hinge

    def place(self, chain: Chain, joints: Floats) -> Floats:
        hinge, end = joints[self.link : self.link + 2]
        return np.asarray(hinge + (end - hinge) * (self.along / chain.lengths[self.link]))


@dataclass
class Grab:
    spot: Spot
    offset: Floats  # m from the pointer to the spot, kept so that nothing jumps
    path: PointerPath  # m

    def hand(self, wall: float, time: float, pace: float, pivot: Floats) -> Hand:
        """The hand for the simulated `time` that is seen at the time `wall`."""
        place, velocity = self.path.smoothed(wall)
        (x, y), (vx, vy) = place + self.offset - pivot, velocity / pace
        return Hand(*self.spot, (x, y), (vx, vy), time, pace)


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
