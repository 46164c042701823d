"""After a hard throw, or if the preset asks, the rods leave threads of light."""

import math
from functools import lru_cache

import numpy as np

from render.draw.colour import gradient
from render.draw.theme import Theme
from render.kernels.quads import Light
from render.play.pendulum import Pendulum
from render.scene.adaptation import Adaptation
from render.scene.glow import Glow

_THREADS = 56
_SHARES = (np.arange(_THREADS) + 1.5) / (_THREADS + 1)  # of the chain's length
_LIGHT = 1.3  # of the outermost; the inner ones are passed as often, and are fainter
_SHARPEST_CHORD = 0.05  # rad
_MOST_POINTS = 96  # of a thread, in one frame


@lru_cache(maxsize=3)
def _colours(theme: Theme) -> Light:
    return theme.light(gradient(theme.silk, _SHARES))


def shine_sweep(glow: Glow, pendulum: Pendulum, adaptation: Adaptation, share: float) -> None:
    """Lay down this frame's movement, with this `share` of the full light."""
    chain, now = pendulum.chain, pendulum.now
    if not pendulum.swept or pendulum.swept[0][1].shape[1] != len(chain):  # rebuilt in this frame
        return
    rows = np.vstack([*map(np.column_stack, pendulum.swept), np.append(now.time, now.theta)])
    steps = np.diff(rows, axis=0)
    longest = float((np.abs(steps[:, 1:]) @ chain.lengths).max()) / chain.reach
    pieces = max(1, min(math.ceil(longest / _SHARPEST_CHORD), _MOST_POINTS // len(steps)))
    between = rows[:-1, None] + steps[:, None] * (np.arange(pieces) / pieces)[:, None]
    rows = np.vstack([*between, rows[-1]])
    joints = chain.joints(rows[:, 1:], pendulum.path.places(rows[:, 0]))

    ends = np.append(0, np.cumsum(chain.lengths)) / chain.reach
    along = np.interp(_SHARES, ends, np.arange(len(ends)))
    link = np.minimum(along.astype(np.intp), len(chain) - 1)
    points = joints[:, link] + (joints[:, link + 1] - joints[:, link]) * (along - link)[:, None]
    thinness = min(1.0, glow.radius / 450)  # a thread is a pixel wide at any size
    light = _LIGHT * thinness * share / adaptation.exposure
    gains = (light * (0.25 + 0.75 * _SHARES)).astype(np.float32)
    paths = np.ascontiguousarray(points.transpose(0, 2, 1), dtype=np.float32)
    glow.lasting.streaks(paths, _colours(glow.theme), gains, adaptation.tint(pendulum))
