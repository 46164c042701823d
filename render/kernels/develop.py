"""Turning light into pixels: decay, bloom, tone map, dither and enlargement."""

import numpy as np
from numpy.typing import NDArray

from render.kernels.quads import (
    CELL,
    Light,
    quad,
    rough_inverse_root,
    store_as_bytes,
    strip,
    sum_of_pixels,
)
from render.kernels.tiles import Bytes, Pixels, Rects
from sim.chain import Integers
from sim.native.jit import inline, kernel
from sim.native.simd import (
    Value,
    absolute,
    add_atomically,
    lane,
    largest_lane,
    load,
    smaller,
    store,
)

# The screen's tile for each row or column of the bloom's grids.
TileNumbers = NDArray[np.intp]

MARGIN = 32  # dark cells around the bloom's grids, as far as its widest blur reaches
DITHER_SIDE = 64  # px
_DITHER_MASK = DITHER_SIDE - 1

# Rows of the table of constants, each a strip: the level of darkness; what endless light adds to
# it; the share of its stored light to which the lasting layer has faded; each pixel's place across
# its cell; and the share of lasting light that is shown.
GROUND, RANGE, FADE, ACROSS, EXPOSURE = range(5)

HELPED, TAKEN, FINISHED = range(3)  # how long a call of `develop` goes on
_TAKEN, _FINISHED = range(2)  # its counts of rows

# The tone map is √(v/(1+v)), bent down below this much light so that faint veils sink to black.
TOE = 0.06

_INVISIBLE = 2e-3  # a cell's summed light that shows as under half a level; denormals lie below
_UNSEEN_CHANGE = 0.5  # levels by which the bloom may change before its tile is painted again
_BRIGHTEST_SOURCE = 40.0  # of a cell; thousands of ghosts on one spot must not flood the screen


@inline
def _constant(constants: Light, row: int) -> Value:
    return load(strip(), constants, row * 4 * CELL)


@inline
def _toned(light: Value, ground: Value, full: Value) -> Value:
    return ground + full * light * rough_inverse_root((TOE + light) * (1.0 + light))


@kernel
def develop(
    pixels: Pixels,
    left: int,
    top: int,
    lasting: Light,
    lasting_marks: Bytes,
    fresh: Light,
    fresh_marks: Bytes,
    haze: Light,
    toned_haze: Light,
    source: Light,
    constants: Light,
    dither: Light,
    due: Bytes,
    drawn: Bytes,
    tile_rows: TileNumbers,
    tile_columns: TileNumbers,
    stores_fade: bool,
    progress: Integers,
    until: int,
) -> None:
    """In one pass: show both layers over the `haze` of bloom, clear the fresh one, and sum each
    cell into `source` for the next bloom. If it `stores_fade`, the lasting layer is dimmed by that.

    Several threads may call it at once. They share the rows of cells through `progress`, which
    starts as two zeros. Each goes on `until` it is HELPED, or all rows are TAKEN or FINISHED.

    Most cells hold no light. They leave `source` dark, and only interpolate `toned_haze` if their
    tile is `due`. The tiles of the others are marked as `drawn` on.
    """
    ground, full = _constant(constants, GROUND), _constant(constants, RANGE)
    fade, across = _constant(constants, FADE), _constant(constants, ACROSS)
    exposure = _constant(constants, EXPOSURE)
    width, grid, pitch = lasting.shape[1], haze.shape[1] * 4, pixels.shape[1]
    row = -1
    for done in range(len(lasting_marks)):
        if until == HELPED and row >= done:
            break
        row = add_atomically(progress, _TAKEN, 1)
        if row >= len(lasting_marks):
            break
        tile_row = tile_rows[row + MARGIN]
        for column in range(width // CELL):
            is_lasting, is_fresh = lasting_marks[row, column], fresh_marks[row, column]
            tile_column = tile_columns[column + MARGIN]
            if not (is_lasting | is_fresh | due[tile_row, tile_column]):
                continue
            node = (row + MARGIN) * grid + (column + MARGIN) * 4
            corners = haze if is_lasting or is_fresh else toned_haze
            upper, lower = load(quad(), corners, node), load(quad(), corners, node + grid)
            above = upper + (load(quad(), corners, node + 4) - upper) * across
            below = lower + (load(quad(), corners, node + grid + 4) - lower) * across
            total, x = strip(), column * CELL
            first_pixel = (top + row * CELL) * pitch + left + x
            first_noise = ((row * CELL & _DITHER_MASK) * DITHER_SIDE + (x & _DITHER_MASK)) * 4
            if not (is_lasting or is_fresh):
                for line in range(CELL):
                    levels = above + (below - above) * ((line + 0.5) / CELL)
                    levels += load(strip(), dither, first_noise + line * DITHER_SIDE * 4)
                    store_as_bytes(pixels, first_pixel + line * pitch, levels)
                continue
            for line in range(CELL):
                y = row * CELL + line
                light, index = strip(), (y * width + x) * 4
                if is_lasting:
                    light = load(strip(), lasting, index) * fade
                    if stores_fade:
                        store(lasting, index, light)
                    light *= exposure
                if is_fresh:
                    light += load(strip(), fresh, index)
                    store(fresh, index, strip())
                total += light
                light += above + (below - above) * ((line + 0.5) / CELL)
                noise = load(strip(), dither, first_noise + line * DITHER_SIDE * 4)
                levels = _toned(light, ground + noise, full)
                store_as_bytes(pixels, first_pixel + line * pitch, levels)

            summed = sum_of_pixels(total)
            store(source, node, smaller(summed, _BRIGHTEST_SOURCE))
            fresh_marks[row, column], drawn[tile_row, tile_column] = 0, 1
            if is_lasting and lane(summed, 0) + lane(summed, 1) + lane(summed, 2) < _INVISIBLE:
                lasting_marks[row, column] = 0
                for line in range(CELL):
                    store(lasting, ((row * CELL + line) * width + x) * 4, strip())
        add_atomically(progress, _FINISHED, 1)
    # A helper is within a row of its end, which is far sooner than a sleeping thread wakes.
    while until == FINISHED and add_atomically(progress, _FINISHED, 0) < len(lasting_marks):
        pass


@inline
def _blurred(grid: Light, at: int, step: int) -> Value:
    near = load(strip(), grid, at - step) + load(strip(), grid, at + step)
    far = load(strip(), grid, at - 2 * step) + load(strip(), grid, at + 2 * step)
    return load(strip(), grid, at) * 0.375 + near * 0.25 + far * 0.0625


@kernel
def bloom(
    source: Light,
    spare: Light,
    haze: Light,
    toned_haze: Light,
    weights: Light,
    reach: Light,
    ambient: Light,
    constants: Light,
    changed: Bytes,
    tile_rows: TileNumbers,
    tile_columns: TileNumbers,
) -> None:
    """Sum ever wider 1-4-6-4-1 blurs of `source` into `haze`, which `reach` then fades outward.

    `source` is left dark. Its values lie at the cells' centres, and the haze's at their corners.
    The tiles where `toned_haze` has `changed` are marked.
    """
    rows, grid = len(source) - 2 * MARGIN, source.shape[1] * 4
    first, stop = MARGIN * 4, grid - MARGIN * 4
    ground, full = _constant(constants, GROUND), _constant(constants, RANGE)
    for level in range(len(weights)):
        lag = 2 << level  # rows by which the blur down follows the one across, to stay in the cache
        for row in range(MARGIN, MARGIN + rows + lag):
            for at in range(row * grid + first, row * grid + stop, 16):
                store(spare, at, _blurred(source, at, 4 << level))
            if row - lag < MARGIN:
                continue
            for at in range((row - lag) * grid + first, (row - lag) * grid + stop, 16):
                blurred = _blurred(spare, at, grid << level)
                store(source, at, blurred)
                earlier = load(strip(), haze, at) if level else strip()
                store(haze, at, earlier + blurred * weights[level])
    for row in range(MARGIN + rows - 1, MARGIN - 1, -1):  # backward, since it reads up and left
        for at in range(row * grid + stop - 16, row * grid + first - 16, -16):
            around = load(strip(), haze, at) + load(strip(), haze, at - 4)
            around += load(strip(), haze, at - grid) + load(strip(), haze, at - grid - 4)
            faded = around * 0.25 * load(strip(), reach, at)
            light = faded + load(strip(), ambient, at)
            store(haze, at, light)
            store(source, at, strip())
            toned = _toned(light, ground, full)
            if largest_lane(absolute(toned - load(strip(), toned_haze, at))) > _UNSEEN_CHANGE:
                store(toned_haze, at, toned)
                column = (at - row * grid) >> 2
                above, below = tile_rows[row - 1], tile_rows[row]
                for each in range(tile_columns[column - 1], tile_columns[column + 3] + 1):
                    changed[above, each] = changed[below, each] = 1


@inline
def _halfway(a: Value, b: Value) -> Value:
    """The mean of two pixels, in all four channels at once."""
    return (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1)


@kernel
def enlarge(small: Pixels, large: Pixels, left: int, top: int, parts: Rects) -> None:
    """Double these `parts` of `small` into `large`, interpolating. They may reach beyond it."""
    height, width = small.shape
    for i in range(len(parts)):
        first, stop = max(parts[i, 0], 0), min(parts[i, 0] + parts[i, 2], width)
        if first >= stop:
            continue
        inner = min(stop, width - 1) - first  # the pixels that have a neighbour on their right
        for y in range(max(parts[i, 1], 0), min(parts[i, 1] + parts[i, 3], height)):
            here, below = small[y, first:], small[min(y + 1, height - 1), first:]
            even = large[top + 2 * y, left + 2 * first :]
            odd = large[top + 2 * y + 1, left + 2 * first :]
            for x in range(inner):
                even[2 * x], even[2 * x + 1] = here[x], _halfway(here[x], here[x + 1])
            for x in range(inner):
                between = _halfway(here[x], below[x])
                odd[2 * x] = between
                odd[2 * x + 1] = _halfway(between, _halfway(here[x + 1], below[x + 1]))
            for x in range(2 * inner, 2 * (stop - first)):
                even[x] = odd[x] = here[inner]
