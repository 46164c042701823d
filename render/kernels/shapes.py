"""Anti-aliased shapes at fractional positions, blended onto pixels whose `tiles` they mark."""

import math

import numpy as np

from render.kernels.coverage import Box, clipped_range, is_near, row_extent
from render.kernels.quads import (
    CELL,
    levels_of,
    load_bytes,
    pixel_numbers,
    rough_inverse_root,
    store_as_bytes,
    strip,
)
from render.kernels.tiles import Bytes, Pixels, mark_span
from sim.chain import Floats
from sim.native.jit import inline, kernel
from sim.native.simd import Value, larger, smaller

# The columns of a table of shapes. A line has one colour, UPPER, and no rim.
IS_LINE, ROW_COUNT, UPPER, LOWER, OPACITY, RIM = range(6)

# A line with no joints is blended directly. Any other gathers its coverage, and then blends it.
_DIRECT, _GATHERING, _BLENDING, _DONE = range(4)
_MOST_MERGED = 6  # segments of a line that are drawn as one
_OFF_LINE = 0.08  # px by which their points may lie beside it


@inline
def _mix(under: int, over: int, share: int) -> int:
    """`share` runs from 0 to 256. Two channels are multiplied at once."""
    rest = 256 - share
    blue_red = ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * share) >> 8
    green_alpha = ((under >> 8) & 0xFF00FF) * rest + ((over >> 8) & 0xFF00FF) * share
    return (blue_red & 0xFF00FF) | (green_alpha & 0xFF00FF00)


@inline
def _blend(pixels: Pixels, x: int, y: int, colour: int, opacity: float) -> None:
    pixels[y, x] = _mix(int(np.int64(pixels[y, x])), colour, int(opacity * 256))


@inline
def _blend_span(row: Pixels, colour: int, opacity: float) -> None:
    """`_mix` in 32 bits, which the compiler turns into vectors."""
    share, mask, eight = np.uint32(opacity * 256), np.uint32(0xFF00FF), np.uint32(8)
    rest = np.uint32(256 - share)
    blue_red = np.uint32((colour & 0xFF00FF) * share)
    green_alpha = np.uint32(((colour >> 8) & 0xFF00FF) * share)
    for x in range(len(row)):
        low = np.uint32((row[x] & mask) * rest + blue_red) >> eight
        high = np.uint32(((row[x] >> eight) & mask) * rest + green_alpha)
        row[x] = (low & mask) | (high & np.uint32(0xFF00FF00))


@inline
def _stroke_row(
    pixels: Pixels,
    mask: Bytes,
    y: int,
    span: tuple[int, int],
    segment: tuple[float, float, float, float, float],
    radii: tuple[float, float],
    colour: Value,
    opacity: float,
    phase: int,
) -> None:
    """The pixels of one row within `span`, a strip at a time."""
    left, right = span
    x0, py, dx, dy, per_square = segment
    for start in range(left, right, CELL):
        x = min(start, pixels.shape[1] - CELL)  # A last strip must not reach into the next row.
        index = y * pixels.shape[1] + x
        if phase == _BLENDING:
            covered = load_bytes(mask, index) * (1 / 255)
            store_as_bytes(mask, index, strip())
        else:
            px = pixel_numbers() + (x + 0.5 - x0)
            along = smaller(larger(px * (dx * per_square) + py * dy * per_square, 0.0), 1.0)
            off_x, off_y = px - along * dx, py - along * dy
            square = off_x * off_x + off_y * off_y
            covered = along * radii[1] + (radii[0] + 0.5) - square * rough_inverse_root(square)
            is_within = smaller(pixel_numbers() + (x + 1 - start), (right - x) - pixel_numbers())
            covered = larger(smaller(smaller(covered, 1.0), is_within), 0.0)
        if phase == _GATHERING:
            store_as_bytes(mask, index, larger(load_bytes(mask, index), covered * 255.5))
        else:
            under = load_bytes(pixels, index)
            store_as_bytes(pixels, index, under + 0.5 + (colour - under) * (covered * opacity))


@inline
def _end_of_segment(points: Floats, first: int) -> int:
    """The furthest point that one straight stroke from `first` can stand for, or else `first`.

    A graph has a point every pixel or so, and each segment costs several rows of pixels.
    """
    end = first
    for last in range(first + 1, min(first + 1 + _MOST_MERGED, len(points))):
        if not is_near(points[last, 0], points[last, 1]):
            break
        dx, dy = points[last, 0] - points[first, 0], points[last, 1] - points[first, 1]
        square = dx * dx + dy * dy
        for between in range(first + 1, last):
            x, y = points[between, 0] - points[first, 0], points[between, 1] - points[first, 1]
            is_on_it = (
                x * dy - y * dx
            ) ** 2 < _OFF_LINE**2 * square and 0 <= x * dx + y * dy <= square
            if not (is_on_it and points[first, 2] == points[between, 2] == points[last, 2]):
                return end
        end = last
    return end


@inline
def _stroke(
    pixels: Pixels,
    tiles: Bytes,
    clip: Box,
    mask: Bytes,
    points: Floats,
    colour: int,
    opacity: float,
) -> None:
    """A line with round joints through rows (x, y, radius). A row of NaN lifts the pen.

    Coverage gathers in `mask` first, so that joints are not blended twice. It is left all zero.
    """
    is_single = len(points) <= 2 or (len(points) == 3 and math.isnan(points[2, 0]))  # no joints
    levels = levels_of(np.uint32(colour))
    for phase in range(_DIRECT if is_single else _GATHERING, _GATHERING if is_single else _DONE):
        j = 0
        for i in range(len(points)):
            if i < j:  # The last segment has gone past this point.
                continue
            j = _end_of_segment(points, i)
            if j == i and i > 0 and is_near(points[i - 1, 0], points[i - 1, 1]):
                continue  # Only a point by itself is a dot.
            x0, y0, x1, y1 = points[i, 0], points[i, 1], points[j, 0], points[j, 1]
            radius, taper = points[i, 2], points[j, 2] - points[i, 2]
            if not is_near(x0, y0) or not is_near(radius, taper):
                continue
            reach = radius + max(taper, 0.0) + 0.5
            dx, dy = x1 - x0, y1 - y0
            per_square = 1 / (dx * dx + dy * dy + 1e-12)
            top, bottom = clipped_range(min(y0, y1) - reach, max(y0, y1) + reach, clip[1], clip[3])
            for y in range(top, bottom):
                low, high = row_extent(x0, y0, x1, y1, reach, y + 0.5)
                span = clipped_range(low + 0.5, high - 0.5, clip[0], clip[2])
                mark_span(tiles, y, span[0], span[1])
                segment = x0, y + 0.5 - y0, dx, dy, per_square
                _stroke_row(pixels, mask, y, span, segment, (radius, taper), levels, opacity, phase)


@inline
def _rounded_boxes(
    pixels: Pixels,
    tiles: Bytes,
    clip: Box,
    boxes: Floats,
    rim: float,
    upper: int,
    lower: int,
    opacity: float,
) -> None:
    """Rows (centre x, centre y, half width, half height, corner radius), shaded from `upper` to
    `lower`. With a positive `rim`, only that much of the edge is drawn."""
    for i in range(len(boxes)):
        cx, cy, half_x, half_y = boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3]
        if not (is_near(cx, cy) and is_near(half_x, half_y) and half_y > 0):
            continue
        radius = min(boxes[i, 4], half_x, half_y)
        top, bottom = clipped_range(cy - half_y - 0.5, cy + half_y + 0.5, clip[1], clip[3])
        left, right = clipped_range(cx - half_x - 0.5, cx + half_x + 0.5, clip[0], clip[2])
        core = radius - max(rim, 0.0) - 1  # the corner's radius, well inside the edge
        for y in range(top, bottom):
            mark_span(tiles, y, left, right)
            down = min(1.0, max(0.0, (y + 0.5 - cy + half_y) / (2 * half_y)))
            colour = _mix(upper, lower, int(down * 256))
            past_y = abs(y + 0.5 - cy) - half_y + radius
            inner = outer = right  # the span that is well inside
            if past_y < core:
                bulge = math.sqrt(core * core - past_y * past_y) if past_y > 0 else core
                inner = min(max(math.ceil(cx - half_x + radius - bulge), left), right)
                outer = min(max(math.floor(cx + half_x - radius + bulge), inner), right)
            if rim <= 0:
                _blend_span(pixels[y, inner:outer], colour, opacity)
            for step in range(left, right - (outer - inner)):
                x = step if step < inner else step + (outer - inner)
                past_x = abs(x + 0.5 - cx) - half_x + radius
                outside = max(past_x, past_y) - radius
                if past_x > 0 and past_y > 0:
                    outside = math.sqrt(past_x * past_x + past_y * past_y) - radius
                covered = min(1.0, 0.5 - outside)
                if rim > 0:
                    covered = min(covered, outside + rim + 0.5)
                if covered > 0:
                    _blend(pixels, x, y, colour, opacity * covered)


@kernel
def draw_shapes(
    pixels: Pixels, tiles: Bytes, clip: Box, mask: Bytes, shapes: Floats, rows: Floats
) -> None:
    """Lines and boxes in order. Each of `shapes` has the columns above, and a run of `rows`."""
    first = 0
    for shape in shapes:
        own = rows[first : first + int(shape[ROW_COUNT])]
        first += len(own)
        upper, lower, opacity = int(shape[UPPER]), int(shape[LOWER]), shape[OPACITY]
        if not shape[IS_LINE]:
            _rounded_boxes(pixels, tiles, clip, own, shape[RIM], upper, lower, opacity)
        elif pixels.shape[1] >= CELL:  # Lines are drawn in strips, which need that much room.
            _stroke(pixels, tiles, clip, mask, own, upper, opacity)


@kernel
def convex_polygon(
    pixels: Pixels, tiles: Bytes, clip: Box, corners: Floats, colour: int, opacity: float
) -> None:
    """Rows (x, y), in either order."""
    area, low_x, low_y, high_x, high_y = 0.0, math.inf, math.inf, -math.inf, -math.inf
    for i in range(len(corners)):
        x0, y0 = corners[i, 0], corners[i, 1]
        if not is_near(x0, y0):
            return
        area += corners[i - 1, 0] * y0 - x0 * corners[i - 1, 1]
        low_x, low_y = min(low_x, x0), min(low_y, y0)
        high_x, high_y = max(high_x, x0), max(high_y, y0)
    if area == 0:
        return
    top, bottom = clipped_range(low_y - 1, high_y + 1, clip[1], clip[3])
    left, right = clipped_range(low_x - 1, high_x + 1, clip[0], clip[2])
    for y in range(top, bottom):
        mark_span(tiles, y, left, right)
        for x in range(left, right):
            inside = 0.5
            for i in range(len(corners)):
                x0, y0 = corners[i - 1, 0], corners[i - 1, 1]
                dx, dy = corners[i, 0] - x0, corners[i, 1] - y0
                length = math.copysign(math.sqrt(dx * dx + dy * dy), area)
                if length != 0:
                    inside = min(inside, (dx * (y + 0.5 - y0) - dy * (x + 0.5 - x0)) / length)
            if inside > -0.5:
                _blend(pixels, x, y, colour, opacity * (inside + 0.5))
