"""All the pointers on one running chain, and the hands that they make at each tick."""

from collections.abc import Hashable
from typing import NamedTuple

from render.play.grab import Grab
from sim.chain import Chain, Floats
from sim.hand import Hand


class FrameClock(NamedTuple):
    """How a frame's simulated time lies on the wall's."""

    start: float  # simulated s
    wall_start: float  # s
    wall_end: float
    pace: float  # simulated s in each second of wall time
    hand_pace: float  # the pace for which the hand is firm

    def wall(self, time: float) -> float:
        return min(self.wall_start + (time - self.start) / self.pace, self.wall_end)


class Hands:
    def __init__(self) -> None:
        self.grabs: dict[Hashable, Grab] = {}  # by pointer, including those that have slipped
        self._finishing: list[Grab] = []  # swipes that were released, and are being carried out

    def __bool__(self) -> bool:
        return bool(self.grabs or self._finishing)

    @property
    def holding(self) -> list[Grab]:
        return [grab for grab in self.grabs.values() if not grab.has_slipped]

    def release(self, pointer: Hashable, pivot: Floats) -> None:
        grab = self.grabs.pop(pointer, None)
        if grab and grab.follows_through(pivot):
            self._finishing.append(grab)

    def clear(self) -> None:
        self.grabs.clear()
        self._finishing.clear()

    def at(self, time: float, clock: FrameClock, chain: Chain, joints: Floats) -> list[Hand]:
        wall, pivot = clock.wall(time), joints[0]
        hands = [
            grab.hand(wall, time, clock.hand_pace, pivot, grab.spot.place(chain, joints))
            for grab in (*self.grabs.values(), *self._finishing)
        ]
        self._finishing = [grab for grab in self._finishing if not grab.has_slipped]
        return [hand for hand in hands if hand]
