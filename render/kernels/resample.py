"""Carrying a layer's light over to another view."""

import math

from render.kernels.quads import CELL, Light, quad
from render.kernels.shapes import Bytes
from sim.native.jit import kernel
from sim.native.simd import load, store


@kernel
def resample(
    old: Light,
    old_marks: Bytes,
    new: Light,
    new_marks: Bytes,
    ratio: float,
    left: float,
    top: float,
    first_row: int,
    stop_row: int,
) -> None:
    """Into these rows of cells of a dark layer, whose place p is left + ratio·p in the old one."""
    height, width, _ = old.shape
    for y in range(first_row * CELL, stop_row * CELL):
        down = top + ratio * (y + 0.5) - 0.5
        if not 0 <= down < height - 1:
            continue
        row = math.floor(down)
        lower = down - row
        for x in range(new.shape[1]):
            across = left + ratio * (x + 0.5) - 0.5
            if 0 <= across < width - 1:
                column = math.floor(across)
                if old_marks[row >> 2, column >> 2] or old_marks[(row + 1) >> 2, (column + 1) >> 2]:
                    at, right = (row * width + column) * 4, across - column
                    above = load(quad(), old, at) * (1 - right) + load(quad(), old, at + 4) * right
                    at += width * 4
                    below = load(quad(), old, at) * (1 - right) + load(quad(), old, at + 4) * right
                    store(new, (y * new.shape[1] + x) * 4, above + (below - above) * lower)
                    new_marks[y >> 2, x >> 2] = 1
