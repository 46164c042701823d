"""Colours as (red, green, blue) from 0 to 255."""

from collections.abc import Sequence

import numpy as np

from sim.chain import Floats

Colour = tuple[int, int, int]


def from_hex(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text)
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """From `first` at a share of 0 to `second` at 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def gradient(stops: Sequence[Colour], places: Floats) -> Floats:
    """(len(places), 3): the colours at `places`, from 0 to 1, along evenly spaced stops."""
    table, at = np.array(stops, dtype=np.float64), np.linspace(0, 1, len(stops))
    return np.stack([np.interp(places, at, channel) for channel in table.T], axis=-1)
