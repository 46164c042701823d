"""A picture as square tiles, of which only the marked ones are painted or sent again."""

import numpy as np
from numpy.typing import NDArray

from render.kernels.coverage import Box
from sim.native.jit import inline, kernel

Pixels = NDArray[np.uint32]  # (height, width)
Bytes = NDArray[np.uint8]
Rects = NDArray[np.int32]  # rows of (left, top, width, height), as SDL has them

_SHIFT = 5
TILE = 1 << _SHIFT  # px a side


@inline
def mark_span(tiles: Bytes, y: int, left: int, right: int) -> None:
    """Of one row of pixels, without `right`."""
    for column in range(left >> _SHIFT, (right + TILE - 1) >> _SHIFT if right > left else 0):
        tiles[y >> _SHIFT, column] = 1


@kernel
def find_runs(tiles: Bytes, width: int, height: int, runs: Rects) -> int:
    """Put each row's runs of marked tiles into `runs`, in pixels. Returns how many there are."""
    count = 0
    for row in range(len(tiles)):
        for column in range(tiles.shape[1]):
            if not tiles[row, column]:
                continue
            if not (column and tiles[row, column - 1]):
                runs[count, 0], runs[count, 1] = column * TILE, row * TILE
                runs[count, 3] = min(TILE, height - row * TILE)
                count += 1
            runs[count - 1, 2] = min((column + 1) * TILE, width) - runs[count - 1, 0]
    return count


@inline
def _fill(span: Pixels, colour: int) -> None:
    for x in range(len(span)):
        span[x] = colour


@kernel
def fill_around(pixels: Pixels, rects: Rects, spared: Box, colour: int) -> None:
    """Fill what lies in `rects`, but not in `spared`."""
    for i in range(len(rects)):
        left, right = rects[i, 0], rects[i, 0] + rects[i, 2]
        for y in range(rects[i, 1], rects[i, 1] + rects[i, 3]):
            gap_left, gap_right = spared[0], spared[2] if spared[1] <= y < spared[3] else spared[0]
            _fill(pixels[y, left : min(right, gap_left)], colour)
            _fill(pixels[y, max(left, gap_right) : right], colour)
