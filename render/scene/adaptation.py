"""How the light adapts to a hard throw, as an eye does.

A fast chain goes over the same ground again and again. Its light would pile up to white, and the
ghosts' colours would mix to grey. So the light lasts less long, the exposure drops, and colour
comes to follow the place on the stage, where all passes agree.
"""

import math

from render.draw.easing import eased
from render.kernels.silk import Tint
from render.play.pendulum_snapshot import PendulumSnapshot
from render.play.snapshot import Snapshot
from sim.brake import LEVEL, braked_energy
from sim.chain import Chain
from sim.sample import Sample

_RISING = 0.25  # s of wall time in which the adaptation follows a motion that speeds up
_FALLING = 1.0  # s, the same for one that calms down
_FULLY_WILD = 1.7  # the `haste` at which `wildness` is 1
_BRIGHTEST = 1.7  # the most that the glow's meter may read
_EXPOSING = 0.3  # s of wall time in which the exposure follows the meter
_LEAST_EXPOSURE = 0.002
# In the wildest motion, these shares of a ghost's colour come from its number and from its place.
_OWN_COLOUR = 0.34
_COLOUR_BY_PLACE = 0.42
_TURNING = 0.35  # rad/s of wall time, of the direction along which the colours run


def haste_of(chain: Chain, now: Sample, speed: float = 1.0) -> float:
    """How many times as fast as in the wildest fall the chain is seen to move; at least 1."""
    if chain.is_shaken:  # Its speed is mostly its pivot's, which the picture does not show.
        return 1.0
    without_spin = braked_energy(chain, now.theta, now.kinetic) if chain.spin_rate else now.total
    energy = without_spin + chain.energy_scale / 2
    usual = LEVEL * (chain.energy_scale or chain.earthly_energy_scale)
    return min(max(1.0, speed * math.sqrt(max(0.0, energy) / usual)), 100.0)


class Adaptation:
    def __init__(self) -> None:
        self.haste = 1.0
        self.exposure = 1.0  # of the lasting light
        self._direction = 0.0  # rad
        self._is_new = True

    @property
    def wildness(self) -> float:
        """From 0 to 1."""
        return float(eased((self.haste - 1) / (_FULLY_WILD - 1)))

    def tint(self, pendulum: PendulumSnapshot) -> Tint:
        own = 1 - (1 - _OWN_COLOUR) * self.wildness
        slope = _COLOUR_BY_PLACE * self.wildness / pendulum.chain.reach
        across, up = slope * math.cos(self._direction), slope * math.sin(self._direction)
        return own, across, up, (1 - own) / 2 - float(pendulum.pivot @ (across, up))

    def follow(self, snapshot: Snapshot, seconds: float) -> None:
        speed = max(1.0, snapshot.speed)
        wanted = max(haste_of(each.chain, each.now, speed) for each in snapshot.pendulums)
        time = _RISING if wanted > self.haste else _FALLING
        self.haste += (wanted - self.haste) * (1 if self._is_new else -math.expm1(-seconds / time))
        self.haste = self.haste if self.haste > 1.001 else 1.0
        self._is_new = False
        self._direction = _TURNING * snapshot.time / snapshot.preset.time_scale

    def meter(self, brightest: float, seconds: float) -> None:
        """`brightest` is what the glow's meter read in the last picture."""
        allowed = _BRIGHTEST / max(self.wildness, 1e-3)
        error = math.log(allowed / brightest) if brightest > 0 else 1.0
        change = math.exp(min(error, 1.0) * -math.expm1(-seconds / _EXPOSING))
        self.exposure = min(1.0, max(_LEAST_EXPOSURE, self.exposure * change))
