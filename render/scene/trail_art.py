"""The light that the main chain leaves behind."""

import numpy as np

from render.draw.colour import gradient
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.play.session import Session
from render.scene.glow import Glow

_AGES = (np.arange(256) + 0.5) / 256
_WIDTH = 5.0  # camera units, when new
_EXPOSURE_GAIN = 0.7  # of one pass, so that paths often taken grow brighter


class TrailArt:
    def __init__(self, theme: Theme, joints: int, among_ghosts: bool) -> None:
        # The tone map takes a square root, so this fall looks nearly even, and it ends at zero.
        strength = (2.6 + 5.0 * np.exp(-_AGES * 14)) * (1 - _AGES) ** 2.2
        hues = gradient(theme.silk, np.linspace(0, 1, joints))
        along_age = gradient(theme.trail, _AGES * (0.3 if among_ghosts else 1.0))
        colours = along_age[None] if joints == 1 else hues[:, None].repeat(len(_AGES), axis=1)
        self._ramps: Light = theme.light(colours) * strength[:, None].astype(np.float32)
        self._exposures = theme.light(hues)
        self._width = _WIDTH * max(0.4, max(1, joints) ** -0.25) * (0.8 if among_ghosts else 1.0)
        self._exposed: tuple[int, float, Light] | None = None  # the take, time and joints last seen

    def shine(self, glow: Glow, session: Session, unit: float) -> None:
        now, trail = session.now, session.trail
        if session.preset.trail.exposure:
            self._expose(glow, session)
        if trail.seconds > 0:
            times, paths = trail.between(now.time - trail.seconds, now.time, now.theta)
            ages = (now.time - times) / trail.seconds
            for path, ramp in zip(paths, self._ramps, strict=False):
                glow.fresh.trace(path, ages, ramp, self._width * unit)

    def _expose(self, glow: Glow, session: Session) -> None:
        now, seen = session.now, self._exposed
        since = seen[1] if seen and seen[0] == session.take else -1.0
        if now.time <= since:
            return
        places = session.trail.between(since, now.time, now.theta)[1]
        paths = np.ascontiguousarray(places.transpose(1, 2, 0), dtype=np.float32)
        if seen and since >= 0:
            paths = np.concatenate([seen[2], paths])
        if len(places):
            colours = self._exposures
            if len(places) == 1:  # one joint runs slowly through the colours and back
                turn = np.array([abs(now.time / 20 % 2 - 1)])
                colours = glow.theme.light(gradient(glow.theme.silk, turn))
            gains = np.full(len(places), _EXPOSURE_GAIN, dtype=np.float32)
            glow.lasting.streaks(paths, colours, gains)
        self._exposed = session.take, now.time, paths[-1:]
