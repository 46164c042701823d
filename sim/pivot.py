"""A pivot that is carried, by a hand or on a cart. The chain does not push back.

Its acceleration is constant over each tick. A pilot chooses it as the tick begins.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from sim.chain import Floats


class PivotState(NamedTuple):
    """In m, m/s and m/s², from the pivot's home, with y up. It holds at `time`, in s."""

    time: float = 0.0
    x: float = 0.0
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    ax: float = 0.0
    ay: float = 0.0

    @property
    def is_still(self) -> bool:
        return not (self.vx or self.vy or self.ax or self.ay)

    def at(self, time: float) -> "PivotState":
        """Later in the same tick."""
        age = time - self.time
        x, y = (
            self.x + (self.vx + 0.5 * self.ax * age) * age,
            self.y + (self.vy + 0.5 * self.ay * age) * age,
        )
        return PivotState(
            time, x, y, self.vx + self.ax * age, self.vy + self.ay * age, self.ax, self.ay
        )


class Pilot(Protocol):
    def steer(self, theta: Floats, omega: Floats, pivot: PivotState) -> tuple[float, float]:
        """The acceleration for the tick that begins at `pivot.time`. Called once for each tick."""

    def copy(self) -> "Pilot":
        """One that goes on exactly as this would. A frame takes several, so it must be cheap."""


@dataclass(frozen=True)
class Rail:
    """The limits of a cart."""

    travel: float  # m each way
    speed: float  # m/s
    acceleration: float  # m/s²

    def __post_init__(self) -> None:
        if not all(0 < limit < math.inf for limit in (self.travel, self.speed, self.acceleration)):
            raise ValueError("a rail's travel, speed and acceleration must be finite and above 0")

    def allowed(self, x: float, v: float, wanted: float, tick: float) -> float:
        """The acceleration nearest to `wanted` after which the cart can still keep every limit."""
        most, least = self._most(x, v, tick), -self._most(-x, -v, tick)
        return min(max(min(max(wanted, least), most), -self.acceleration), self.acceleration)

    def _most(self, x: float, v: float, tick: float) -> float:
        """Toward the positive end."""
        braking, spare = 0.98 * self.acceleration, 1 - 1e-9  # the rest is for rounding
        # Braking in whole ticks takes up to braking·tick²/8 more than braking smoothly.
        room = spare * self.travel - min(braking * tick * tick / 4, self.travel / 2)
        room -= x + v * tick / 2
        # The speed u at the tick's end must leave u·tick/2 + u²/(2·braking) within that room.
        half = braking * tick / 2
        speed = math.sqrt(half * half + 2 * braking * room) - half if room > 0 else room / tick
        return (min(speed, spare * self.speed) - v) / tick
