"""Soft curves of light in a layer: (height, width, 4) floats, with a mark on each lit cell."""

import math

from render.kernels.coverage import clipped_range, is_near, row_extent
from render.kernels.quads import CELL, Light, pixel_numbers, quad, rough_inverse_root, strip
from render.kernels.tiles import Bytes
from sim.chain import Floats, Integers
from sim.native.jit import inline, kernel
from sim.native.simd import Value, larger, load, smaller, store

View = tuple[float, float, float]  # the origin's x and y in the layer, and its pixels per metre

_SHORTEST_SEGMENT = 2.5  # px; shorter ones are merged, which no eye can tell
_LONGEST_MERGED, _EVEN = 12.0, 0.04  # px, and the share of its age that a merged one may span
_STRAIGHT, _MOST_PIECES = 0.1, 12  # px off its chord, beyond which a segment is drawn as a curve


@inline
def _brighten_capsule(
    layer: Light,
    marks: Bytes,
    x0: float,
    y0: float,
    x1: float,
    y1: float,
    radius: float,
    colour: Value,
    band: tuple[int, int],
) -> None:
    """Takes the brighter of old and new, so that the joints of a line leave no beads."""
    width = layer.shape[1]
    reach = radius + 0.8
    dx, dy = x1 - x0, y1 - y0
    per_square = 1 / (dx * dx + dy * dy + 1e-12)
    top, bottom = clipped_range(min(y0, y1) - reach + 0.5, max(y0, y1) + reach - 0.5, *band)
    for y in range(top, bottom):
        low, high = row_extent(x0, y0, x1, y1, reach, y + 0.5)
        left, right = clipped_range(low + 0.5, high - 0.5, 0, width)
        py = y + 0.5 - y0
        for cell in range(left >> 2, (right + 3) >> 2 if right > left else 0):  # a strip at a time
            px = pixel_numbers() + (cell * CELL + 0.5 - x0)
            along = smaller(larger((px * dx + py * dy) * per_square, 0.0), 1.0)
            off_x, off_y = px - along * dx, py - along * dy
            square = off_x * off_x + off_y * off_y
            off = square * rough_inverse_root(square)
            covered = smaller(larger((reach - off) * 0.6, 0.0), 1.0)
            index = (y * width + cell * CELL) * 4
            # Cubed, since the tone map's square root would otherwise harden the edge.
            lit = larger(load(strip(), layer, index), colour * (covered * covered * covered))
            store(layer, index, lit)
            marks[y >> 2, cell] = 1


@inline
def _bow(path: Floats, ages: Floats, end: int, scale: float) -> tuple[float, float]:
    """In px: how far the middle of the segment up to `end` lies off its chord.

    That is an eighth of the second difference, since all points but the last are a tick apart.
    """
    last = len(path) - 2
    if last < 2:
        return 0.0, 0.0
    x = y = 0.0
    for middle in (min(max(end - 1, 1), last - 1), min(end, last - 1)):
        x += 2 * path[middle, 0] - path[middle - 1, 0] - path[middle + 1, 0]
        y -= 2 * path[middle, 1] - path[middle - 1, 1] - path[middle + 1, 1]
    if end > last:  # the present is only part of a tick on
        tick = ages[last - 1] - ages[last]
        part = (ages[last] - ages[end]) / tick if tick > 0 else 0.0
        scale *= min(part, 1.0) ** 2
    return (x * scale / 16, y * scale / 16) if is_near(x * scale, y * scale) else (0.0, 0.0)


@inline
def _trace(
    layer: Light,
    marks: Bytes,
    view: View,
    path: Floats,
    ages: Floats,
    ramp: Light,
    radius: float,
    band: tuple[int, int],
) -> None:
    last = len(path) - 1
    x0 = y0 = math.nan
    first = 0  # the point at (x0, y0)
    for i in range(len(path)):
        x1, y1 = view[0] + view[2] * path[i, 0], view[1] - view[2] * path[i, 1]
        if is_near(x0, y0) and is_near(x1, y1) and ages[i] < 1:
            length, age = abs(x1 - x0) + abs(y1 - y0), max(0.0, ages[i])
            if i < last and length < _SHORTEST_SEGMENT:
                continue
            bow_x, bow_y = _bow(path, ages, i, view[2])
            if i < last and length < _LONGEST_MERGED:
                is_straight = (abs(bow_x) + abs(bow_y)) * (i + 1 - first) ** 2 < _STRAIGHT
                if is_straight and ages[first] - ages[i + 1] <= _EVEN * (0.1 + age):
                    continue
            margin = radius + 2 + abs(bow_y)
            if max(y0, y1) + margin < band[0] or min(y0, y1) - margin > band[1]:
                x0, y0, first = x1, y1, i
                continue
            colour = load(quad(), ramp, 4 * int(age * len(ramp)))
            pieces = min(int(math.sqrt((abs(bow_x) + abs(bow_y)) / _STRAIGHT)) + 1, _MOST_PIECES)
            from_x, from_y, thin = x0, y0, radius * (1 - 0.7 * age)
            for piece in range(1, pieces + 1):
                share = piece / pieces
                to_x = x0 + (x1 - x0) * share + 4 * share * (1 - share) * bow_x
                to_y = y0 + (y1 - y0) * share + 4 * share * (1 - share) * bow_y
                _brighten_capsule(layer, marks, from_x, from_y, to_x, to_y, thin, colour, band)
                from_x, from_y = to_x, to_y
        x0, y0, first = x1, y1, i


@kernel
def trace(
    layer: Light,
    marks: Bytes,
    view: View,
    points: Floats,
    ages: Floats,
    ramps: Light,
    firsts: Integers,
    radii: Floats,
    band: tuple[int, int],
) -> None:
    """Curves through `points` (n, 2), in m, whose colour and width follow `ages`, from 0 to 1.

    The curves lie end to end. `firsts` (curves + 1, 2) has the first point and the first row of
    `ramps` of each, and then the totals. Only the rows of the layer within `band` are lit.
    """
    for curve in range(len(radii)):
        path = points[firsts[curve, 0] : firsts[curve + 1, 0]]
        ramp = ramps[firsts[curve, 1] : firsts[curve + 1, 1]]
        _trace(layer, marks, view, path, ages[firsts[curve, 0] :], ramp, radii[curve], band)
