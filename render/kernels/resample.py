"""Carrying a layer's light over to another view."""

from render.kernels.quads import CELL, Light, quad, strip
from render.kernels.tiles import Bytes
from sim.native.jit import inline, kernel
from sim.native.simd import load, store


@inline
def _old_cells(offset: float, ratio: float, cell: int, side: int) -> tuple[int, int]:
    """The range of old cells that a new one reads, along an axis of `side` old pixels."""
    first = offset + ratio * (cell * CELL + 0.5) - 0.5
    last = first + ratio * (CELL - 1) + 1
    if not (last >= 0 and first < side):
        return 0, 0
    return int(max(first, 0.0)) >> 2, (int(min(last, side - 1.0)) >> 2) + 1


@kernel
def resample(
    old: Light,
    old_marks: Bytes,
    new: Light,
    new_marks: Bytes,
    ratio: float,
    left: float,
    top: float,
    fade: Light,
    first_row: int,
    stop_row: int,
) -> None:
    """Into these rows of cells of a dark layer, whose place p is left + ratio·p in the old one.

    The light is dimmed by the old layer's `fade` on the way.
    """
    height, width, _ = old.shape
    for cell_row in range(first_row, stop_row):
        upmost, stop_down = _old_cells(top, ratio, cell_row, height)
        for cell_column in range(new_marks.shape[1]):
            leftmost, stop_across = _old_cells(left, ratio, cell_column, width)
            is_lit = False
            for row in range(upmost, stop_down):
                for column in range(leftmost, stop_across):
                    is_lit |= old_marks[row, column] != 0
            if not is_lit:
                continue
            new_marks[cell_row, cell_column] = 1
            for pixel in range(CELL * CELL):
                y, x = cell_row * CELL + (pixel >> 2), cell_column * CELL + (pixel & 3)
                down, across = top + ratio * (y + 0.5) - 0.5, left + ratio * (x + 0.5) - 0.5
                if 0 <= down < height - 1 and 0 <= across < width - 1:
                    row, column = int(down), int(across)
                    at, right, lower = (row * width + column) * 4, across - column, down - row
                    above = load(quad(), old, at) * (1 - right) + load(quad(), old, at + 4) * right
                    at += width * 4
                    below = load(quad(), old, at) * (1 - right) + load(quad(), old, at + 4) * right
                    light = (above + (below - above) * lower) * load(quad(), fade, 0)
                    store(new, (y * new.shape[1] + x) * 4, light)


@kernel
def wipe(layer: Light, marks: Bytes, first_row: int, stop_row: int) -> None:
    """Darken these rows of cells."""
    for row in range(first_row, stop_row):
        for column in range(marks.shape[1]):
            if marks[row, column]:
                marks[row, column] = 0
                for y in range(row * CELL, (row + 1) * CELL):
                    store(layer, (y * layer.shape[1] + column * CELL) * 4, strip())
