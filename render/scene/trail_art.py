"""The light that the chain itself leaves behind: its trails, and threads from its rods."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from render.draw.colour import Colour, gradient
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.play.pendulum_snapshot import PendulumSnapshot
from render.scene.adaptation import Adaptation
from render.scene.glow import Glow
from render.scene.layer import Curve, Streaks
from sim.simulation import TICK

_AGES = (np.arange(256) + 0.5) / 256
_WIDTH = 5.0  # camera units, when new
_EXPOSURE = 1.3  # the light of a long exposure
_EXPOSURE_WIDTH = 0.6  # its share of the width
_THREADS = 56  # along the rods
_THREAD_PLACES = (np.arange(_THREADS) + 1.5) / (_THREADS + 2.5)  # as shares of the rods' length
_THREAD_LIGHT = 5.5  # of the outermost thread. The inner ones are fainter.
_SHARPEST_CHORD = 0.05  # rad that a rod may turn between two points of a thread
_MOST_THREAD_POINTS = 96  # in one frame
_MOST_THREAD_TICKS = 64  # in one frame


class TrailArt:
    def __init__(
        self, theme: Theme, trails: int, among_ghosts: bool, colour: Colour | None
    ) -> None:
        """One of several pendulums leaves light of its own `colour`."""
        if colour:
            theme = replace(theme, silk=(colour, colour), trail=(colour, colour))
        # The tone map takes a square root, so this fall looks nearly even, and it ends at zero.
        strength = (2.6 + 5.0 * np.exp(-_AGES * 14)) * (1 - _AGES) ** 2.2
        hues = gradient(theme.silk, np.linspace(0, 1, trails))
        along_age = gradient(theme.trail, _AGES * (0.3 if among_ghosts else 1.0))
        colours = along_age[None] if trails == 1 else hues[:, None].repeat(len(_AGES), axis=1)
        self._ramps: Light = theme.light(colours) * strength[:, None].astype(np.float32)
        if trails == 1:  # A wild trail leaves out the white with which a calm one starts.
            colours = gradient(theme.trail, 0.22 + 0.78 * _AGES)[None]
        self._wild_ramps = theme.light(colours) * (3.2 * (1 - _AGES[:, None]) ** 1.6).astype(
            np.float32
        )
        self._hues = hues
        self._has_colour = colour is not None
        self._width = _WIDTH * max(0.4, max(1, trails) ** -0.25) * (0.8 if among_ghosts else 1.0)
        self._exposed = -1.0  # s: the time up to which the path has been exposed

    def curves(
        self, pendulum: PendulumSnapshot, unit: float, haste: float, wildness: float
    ) -> list[Curve]:
        """A fast chain's trail fades sooner, so that it is no longer, and is deeper in colour."""
        now, trail = pendulum.now, pendulum.trail
        seconds = trail.seconds / haste
        if seconds <= 0:
            return []
        times, paths = trail.since(now.time - seconds)
        ages = (now.time - times) / seconds
        ramps = self._ramps
        if wildness:
            ramps = ramps + np.float32(wildness) * (self._wild_ramps - ramps)
        return [Curve(paths[:, i], ages, ramps[i], self._width * unit) for i in range(trail.count)]

    def expose(self, glow: Glow, pendulum: PendulumSnapshot, unit: float) -> None:
        """Add the path since the last call to the light that lasts."""
        now = pendulum.now
        since = self._exposed - TICK  # It joins on to the tick before.
        self._exposed = now.time
        _, paths = pendulum.trail.since(since)
        colours = self._hues
        if (
            pendulum.trail.count == 1 and not self._has_colour
        ):  # It runs slowly through the colours and back.
            colours = gradient(glow.theme.silk, np.array([abs(now.time / 20 % 2 - 1)]))
        width = _EXPOSURE_WIDTH * self._width * unit
        lights = zip(paths.swapaxes(0, 1), _EXPOSURE * glow.theme.light(colours), strict=True)
        glow.lasting.trace([Curve.plain(path, light, width) for path, light in lights])


@lru_cache(maxsize=3)
def _thread_colours(theme: Theme) -> Light:
    return theme.light(gradient(theme.silk, _THREAD_PLACES))


def rod_streaks(
    glow: Glow, pendulum: PendulumSnapshot, adaptation: Adaptation, share: float
) -> list[Streaks]:
    """Threads along this frame's movement of the rods, with a `share` of their light."""
    if pendulum.last_frame is None:
        return []
    chain, now = pendulum.chain, pendulum.now
    start, ticks = pendulum.last_frame
    # Each row is a time and the angles then. More rows are put between them where rods turn fast.
    middle = np.column_stack([ticks.times, ticks.theta])[-_MOST_THREAD_TICKS:]
    rows = np.vstack([np.append(start.time, start.theta), middle, np.append(now.time, now.theta)])
    steps = np.diff(rows, axis=0)
    longest = float((np.abs(steps[:, 1:]) @ chain.lengths).max()) / chain.reach
    pieces = max(1, min(math.ceil(longest / _SHARPEST_CHORD), _MOST_THREAD_POINTS // len(steps)))
    between = rows[:-1, None] + steps[:, None] * (np.arange(pieces) / pieces)[:, None]
    rows = np.vstack([*between, rows[-1]])
    segments = chain.segments(rows[:, 1:], pendulum.pivot_history.places(rows[:, 0]))

    ends = np.append(0, np.cumsum(chain.lengths)) / chain.lengths.sum()
    along = np.interp(_THREAD_PLACES, ends, np.arange(len(ends)))
    link = np.minimum(along.astype(np.intp), len(chain) - 1)
    hinges = segments[:, link, 0]
    points = hinges + (segments[:, link, 1] - hinges) * (along - link)[:, None]
    thinness = min(1.0, glow.radius / 450)  # A thread is a pixel wide at any size.
    light = _THREAD_LIGHT * thinness * share / adaptation.exposure
    gains = (light * (0.25 + 0.75 * _THREAD_PLACES)).astype(np.float32)
    paths = np.ascontiguousarray(points.transpose(0, 2, 1), dtype=np.float32)
    return [Streaks.of_all(paths, gains, _thread_colours(glow.theme), adaptation.tint(pendulum))]
