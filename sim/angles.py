"""Angles with their whole turns taken off."""

import math

import numpy as np

from sim.chain import Floats


def wrapped(angles: Floats, turn: float = math.tau) -> Floats:
    """Within half a turn of 0. Angles that are already there keep every digit.

    `turn` is a whole turn in the angles' unit: 360 for degrees.
    """
    return np.asarray(angles - turn * np.round(angles / turn))
