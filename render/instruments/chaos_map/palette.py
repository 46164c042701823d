"""The colour of a flip time."""

import math
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from render.draw.colour import gradient
from render.draw.theme import Theme
from sim.chain import Floats

RANGE = 40.0  # the colours span from the duration down to this fraction of it, evenly in log
NEVER = 255  # the level of no flip


@cache
def _table(theme: Theme) -> NDArray[np.uint8]:
    """(256, 3): from the soonest flip to the latest, and then none."""
    colours = gradient(theme.flips, np.linspace(0, 1, NEVER))
    return np.vstack([colours, theme.background]).round().astype(np.uint8)


def levels_of(times: Floats, duration: float) -> NDArray[np.uint8]:
    """Each time's place in the palette."""
    soonest = max(duration, 1e-300) / RANGE
    shares = np.log(np.clip(times / soonest, 1, RANGE)) / math.log(RANGE)
    return np.where(np.isinf(times), NEVER, shares * (NEVER - 1) + 0.5).astype(np.uint8)


def painted(levels: NDArray[np.uint8], theme: Theme) -> pygame.Surface:
    """A picture of (rows, columns) levels, one byte to a pixel."""
    surface = pygame.image.frombytes(levels.tobytes(), levels.shape[::-1], "P")
    surface.set_palette(_table(theme).tolist())
    return surface
