"""Hairlines and dots of light in a layer, and which of a crowd of ghosts are drawn with them."""

import math

import numpy as np
from numpy.typing import NDArray

from render.kernels.coverage import is_near
from render.kernels.light import View
from render.kernels.quads import CELL, Light, quad
from render.kernels.tiles import Bytes
from sim.chain import Floats
from sim.native.jit import inline, kernel
from sim.native.simd import Value, load, store

Columns = NDArray[np.int32]
# For each line to draw: its column of the paths, its hue from 0 to 1, and its light.
Lines = tuple[Columns, Light, Light]

# A line's place among the colours, as a share: so much of its own hue, plus so much for each
# metre of x and of y, plus a constant.
Tint = tuple[float, float, float, float]

_SHEET_FLOOR = 0.004  # the share of its light that a scattered ghost keeps
_THREAD_FLOOR = 0.06  # the same for a brighter thread
_FUSED = 0.3  # px; hairlines so close make an even sheet
_TOUCHING = 0.9  # px; hairlines so close make a sheet that ripples by under a tenth
_FAINT = 8e-4  # light that shows as under one level
_FEWEST_HUES = 200  # lines that a fan keeps, however tightly it is packed
_MOST_GAPS = 2500  # that are measured along a fan; each then spans several ghosts
_SAMPLED_LINES = 128  # by which the work is shared among the cores
_SEGMENT_COST = 8.0  # px of length that take as long to draw as starting a segment does


@inline
def _ghosts_to_a_line(gap: float, light: float, count: int) -> float:
    """As many as no eye could tell apart, if each has this `light` and lies `gap` px on."""
    rippling = max(_FUSED / gap, 7 * _FAINT / light)
    separate = max(_TOUCHING / gap, _FAINT / light)
    return max(1.0, min(min(rippling, separate), count / _FEWEST_HUES))


@inline
def _add_line(lines: Lines, number: int, column: int, hue: float, light: float) -> int:
    lines[0][number], lines[1][number], lines[2][number] = column, hue, light
    return number + 1


@kernel
def choose_lines(
    tips: Light,
    columns: tuple[int, int, int],
    reach: float,
    scale: float,
    sheet: float,
    threads: tuple[int, float],
    lines: Lines,
) -> int:
    """Fill `lines` for the ghosts in these `columns` of `tips`: the first, a step and a count.

    Each ghost starts with the light of the `sheet`. It is dimmed by its gap to its neighbour,
    taken as the length of a whole fan in reaches. Far apart they are noise, which would fill the
    picture with grey. Packed into a thread they would burn to white.

    Neighbours that no eye could tell apart, at `scale` px/m, give their light to one of them.
    `threads` are the count and the light of brighter lines among them. Returns the count of lines.
    """
    first_column, step, count = columns
    per_ghost = 1 / (count - 1)
    group = 1 + count // _MOST_GAPS
    found = thread = first = 0
    light = fullness = 0.0  # of the line that began with the `first` ghost
    for start in range(0, count, group):
        stop = min(start + group, count)
        left = min(start, count - 1 - group)
        here, there = first_column + step * left, first_column + step * (left + group)
        dx, dy = tips[0, there] - tips[0, here], tips[1, there] - tips[1, here]
        gap = math.sqrt(dx * dx + dy * dy) / group
        if not gap < math.inf:  # One of the two is lost.
            if light > 0:
                found = _add_line(
                    lines, found, first_column + step * first, first * per_ghost, light
                )
            first, light, fullness = stop, 0.0, 0.0
            continue
        stretch = gap * (count / reach)
        packed = min(1.0, 0.012 + 0.8 * stretch)
        scattered = 81 / (81 + stretch * stretch)
        while thread < threads[0]:
            ghost = int(thread * (count - 1) / (threads[0] - 1) + 0.5)
            if ghost >= stop:
                break
            thread += 1
            if ghost >= start:
                bright = threads[1] * packed * max(_THREAD_FLOOR, scattered)
                found = _add_line(
                    lines, found, first_column + step * ghost, ghost * per_ghost, bright
                )
        each = sheet * packed * max(_SHEET_FLOOR, scattered)
        wanted = _ghosts_to_a_line(gap * scale, each, count)
        share = 1 / wanted
        ghost = start
        while ghost < stop:
            taken = min(stop - ghost, max(1, math.ceil((1 - fullness) * wanted)))
            ghost += taken
            light += taken * each
            fullness += taken * share
            if fullness >= 0.999 or ghost == count:
                middle = (first + ghost - 1) >> 1
                found = _add_line(
                    lines, found, first_column + step * middle, middle * per_ghost, light
                )
                first, light, fullness = ghost, 0.0, 0.0
    return found


@kernel
def add_row_costs(view: View, paths: Light, lines: Lines, costs: Floats) -> None:
    """Add about how long these hairlines take to draw to the `costs` of each row of cells."""
    every = 1 + len(lines[0]) // _SAMPLED_LINES
    for line in range(0, len(lines[0]), every):
        column = lines[0][line]
        for point in range(1, len(paths)):
            dx = paths[point, 0, column] - paths[point - 1, 0, column]
            dy = paths[point, 1, column] - paths[point - 1, 1, column]
            length = view[2] * max(abs(dx), abs(dy))
            row = (view[1] - view[2] * paths[point, 1, column]) / CELL
            if 0 <= row < len(costs) and length < math.inf:
                costs[int(row)] += every * (length + _SEGMENT_COST)


@inline
def _colour(colours: Light, hue: float) -> Value:
    return load(quad(), colours, 4 * int(min(max(hue, 0.0), 1.0) * (len(colours) - 1) + 0.5))


@inline
def _add(layer: Light, index: int, colour: Value) -> None:
    store(layer, index, load(quad(), layer, index) + colour)


@inline
def _centres_between(a: float, b: float, first: int, stop: int) -> tuple[int, int]:
    """The range of whole numbers above the lower of `a` and `b`, and up to the higher."""
    return max(math.floor(min(a, b)) + 1, first), min(math.floor(max(a, b)) + 1, stop)


@kernel
def streaks(
    layer: Light,
    marks: Bytes,
    view: View,
    paths: Light,
    lines: Lines,
    colours: Light,
    tint: Tint,
    top: int,
    bottom: int,
) -> None:
    """Add hairlines through `paths` (points, 2, columns), in m, to the rows from `top` to `bottom`.

    Each segment lights the pixel centres that it passes along its longer axis, its end left out,
    so a path gives the same light per length however it is cut up.
    """
    width = layer.shape[1]
    columns, hues, gains = lines
    for line in range(len(columns)):
        column = columns[line]
        x1 = y1 = math.nan
        for point in range(len(paths)):
            x0, y0 = x1, y1
            x1 = view[0] - 0.5 + view[2] * paths[point, 0, column]
            y1 = view[1] - 0.5 - view[2] * paths[point, 1, column]
            if not (max(y0, y1) >= top - 1 and min(y0, y1) < bottom):
                continue
            if not (is_near(x0, y0) and is_near(x1, y1)):
                continue
            aside = tint[1] * paths[point, 0, column] + tint[2] * paths[point, 1, column]
            colour = _colour(colours, tint[0] * hues[line] + aside + tint[3]) * gains[line]
            if abs(x1 - x0) >= abs(y1 - y0):
                slope = (y1 - y0) / (x1 - x0)
                light = colour * math.sqrt(1 + slope * slope)
                first, stop = _centres_between(x0, x1, 0, width)
                for x in range(first, stop):
                    across = y0 + slope * (x - x0)
                    y = math.floor(across)
                    lower = light * (across - y)
                    if top <= y < bottom:
                        _add(layer, (y * width + x) * 4, light - lower)
                        _mark(marks, x, y)
                    if top <= y + 1 < bottom:
                        _add(layer, ((y + 1) * width + x) * 4, lower)
                        _mark(marks, x, y + 1)
            else:
                slope = (x1 - x0) / (y1 - y0)
                light = colour * math.sqrt(1 + slope * slope)
                first, stop = _centres_between(y0, y1, top, bottom)
                for y in range(first, stop):
                    across = x0 + slope * (y - y0)
                    if not 0 <= across < width - 1:
                        continue
                    x = int(across)
                    right = light * (across - x)
                    _add(layer, (y * width + x) * 4, light - right)
                    _add(layer, (y * width + x) * 4 + 4, right)
                    _mark(marks, x, y)
                    _mark(marks, x + 1, y)


@inline
def _mark(marks: Bytes, x: int, y: int) -> None:
    """By a flat index, which spares the test for negative ones."""
    store(marks, (y >> 2) * marks.shape[1] + (x >> 2), np.uint8(1))


@kernel
def dots(
    layer: Light, marks: Bytes, view: View, tips: Light, lines: Lines, colours: Light, gain: float
) -> None:
    """Add a point of light at each line's column of `tips`, in its four nearest pixels."""
    height, width, _ = layer.shape
    columns, hues, gains = lines
    for line in range(len(columns)):
        at_x = view[0] - 0.5 + view[2] * tips[0, columns[line]]
        at_y = view[1] - 0.5 - view[2] * tips[1, columns[line]]
        if 0 <= at_x < width - 1 and 0 <= at_y < height - 1:
            colour = _colour(colours, hues[line]) * (gains[line] * gain)
            for corner in range(4):
                x, y = int(at_x) + (corner & 1), int(at_y) + (corner >> 1)
                share = (1 - abs(at_x - x)) * (1 - abs(at_y - y))
                _add(layer, (y * width + x) * 4, colour * share)
                _mark(marks, x, y)
