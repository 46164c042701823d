"""The light that the main chain leaves behind."""

from dataclasses import replace

import numpy as np

from render.draw.colour import Colour, gradient
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.play.pendulum import Pendulum
from render.scene.adaptation import Adaptation
from render.scene.glow import Glow
from sim.simulation import TICK

_AGES = (np.arange(256) + 0.5) / 256
_WIDTH = 5.0  # camera units, when new
_EXPOSURE, _EXPOSURE_WIDTH = 1.3, 0.6  # its light, and its share of the width


class TrailArt:
    def __init__(
        self, theme: Theme, joints: int, among_ghosts: bool, colour: Colour | None
    ) -> None:
        """One of several pendulums leaves light of its own `colour`."""
        if colour:
            theme = replace(theme, silk=(colour, colour), trail=(colour, colour))
        # The tone map takes a square root, so this fall looks nearly even, and it ends at zero.
        strength = (2.6 + 5.0 * np.exp(-_AGES * 14)) * (1 - _AGES) ** 2.2
        hues = gradient(theme.silk, np.linspace(0, 1, joints))
        along_age = gradient(theme.trail, _AGES * (0.3 if among_ghosts else 1.0))
        colours = along_age[None] if joints == 1 else hues[:, None].repeat(len(_AGES), axis=1)
        self._ramps: Light = theme.light(colours) * strength[:, None].astype(np.float32)
        if joints == 1:  # without the white of its start
            colours = gradient(theme.trail, 0.22 + 0.78 * _AGES)[None]
        self._wild_ramps = theme.light(colours) * (3.2 * (1 - _AGES[:, None]) ** 1.6).astype(
            np.float32
        )
        self._hues, self._has_colour = hues, colour is not None
        self._width = _WIDTH * max(0.4, max(1, joints) ** -0.25) * (0.8 if among_ghosts else 1.0)
        self._exposed = -1.0  # s: the time up to which the path has been exposed

    def shine(self, glow: Glow, pendulum: Pendulum, unit: float, adaptation: Adaptation) -> None:
        """A fast chain's trail is briefer, so no longer than usual, and deeper in colour."""
        now, trail = pendulum.now, pendulum.trail
        if (seconds := trail.seconds / adaptation.haste) > 0:
            times, paths = trail.between(now.time - seconds, now.time, pendulum.joints())
            ages = (now.time - times) / seconds
            ramps = self._ramps
            if wildness := adaptation.wildness:
                ramps = ramps + np.float32(wildness) * (self._wild_ramps - ramps)
            for path, ramp in zip(paths, ramps, strict=True):
                glow.fresh.trace(path, ages, ramp, self._width * unit)

    def expose(self, glow: Glow, pendulum: Pendulum, unit: float) -> None:
        """Add the path since the last call to the light that lasts."""
        now, since = pendulum.now, self._exposed - TICK  # back to the tick before
        self._exposed = now.time
        times, paths = pendulum.trail.between(since, now.time, pendulum.joints())
        colours = self._hues
        if (
            len(paths) == 1 and not self._has_colour
        ):  # one joint runs slowly through the colours and back
            colours = gradient(glow.theme.silk, np.array([abs(now.time / 20 % 2 - 1)]))
        width = _EXPOSURE_WIDTH * self._width * unit
        for path, light in zip(paths, _EXPOSURE * glow.theme.light(colours), strict=True):
            glow.lasting.trace(path, np.zeros_like(times), light[None], width)
