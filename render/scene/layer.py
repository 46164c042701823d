"""A sheet of linear light, and the ways to draw into it."""

import mmap
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from render.kernels import light, silk
from render.kernels.quads import CELL, Light
from render.kernels.resample import resample, wipe
from sim.chain import Floats
from sim.native.workers import THREADS, in_parallel, sharing

OWN: silk.Tint = 1.0, 0.0, 0.0, 0.0  # Each line has its own colour.
_PIXELS_WORTH_A_THREAD = 8000  # of hairlines
_PIXELS_TO_A_BAND = 60_000  # More bands even out the threads, but each looks at every line.
_CURVES_WORTH_A_THREAD = 12


def dark(*shape: int) -> Light:
    """Zeros in pages of their own. Only those that are lit take memory, and all go back at once.

    numpy would clear a free part of the heap where there is one, and so take all of it.
    """
    count = int(np.prod(shape))
    pages = mmap.mmap(-1, max(1, 4 * count), access=mmap.ACCESS_COPY)
    with suppress(AttributeError, OSError):  # Only Linux has huge pages.
        pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, np.float32, count).reshape(shape)


class Curve(NamedTuple):
    """A soft line, whose colour runs through `ramp` as its points' `ages` go from 0 to 1."""

    path: Floats  # (points, 2) m
    ages: Floats
    ramp: Light
    width: float  # px of the screen, at the age 0

    @staticmethod
    def plain(path: Floats, colour: Light, width: float) -> "Curve":
        return Curve(path, np.zeros(len(path)), colour[None], width)


@lru_cache(maxsize=8)
def _every_column(count: int) -> tuple[silk.Columns, Light]:
    return np.arange(count, dtype=np.int32), np.linspace(0, 1, count, dtype=np.float32)


class Streaks(NamedTuple):
    """Hairlines, as `silk.streaks` takes them."""

    paths: Light  # (points, 2, columns) m
    lines: silk.Lines
    colours: Light  # from the hue 0 to the hue 1
    tint: silk.Tint = OWN

    @staticmethod
    def of_all(paths: Light, gains: Light, colours: Light, tint: silk.Tint = OWN) -> "Streaks":
        """A line through each column of `paths`, with the hues in order."""
        return Streaks(paths, (*_every_column(len(gains)), gains), colours, tint)


class Layer:
    """Light that can be drawn into, in metres."""

    def __init__(self, rows: int, columns: int, view: light.View, shrink: int) -> None:
        self.light = dark(rows * CELL, columns * CELL, 4)
        self.marks = np.zeros((rows, columns), dtype=np.uint8)
        # The real light is `light` times this, in each channel. So fading writes no pixel.
        self.fade = np.ones(4, dtype=np.float32)
        self.view = view
        self._shrink = shrink

    def trace(self, curves: Sequence[Curve]) -> None:
        """Many are drawn on all cores, a band of rows on each."""
        if not curves:
            return
        paths, ages, ramps, widths = zip(*curves, strict=True)
        starts = (accumulate(map(len, each), initial=0) for each in (paths, ramps))
        firsts = np.array([*zip(*starts, strict=True)], dtype=np.intp)
        tables = np.concatenate(paths), np.concatenate(ages), np.concatenate(ramps) / self.fade
        radii = np.array([width / 2 / self._shrink for width in widths], dtype=np.float64)
        bands = THREADS if len(curves) >= _CURVES_WORTH_A_THREAD else 1
        edges = self._even_bands([path[-1, 1] for path in paths if bands > 1], bands)

        def work(band: int) -> None:
            rows = edges[band], edges[band + 1]
            light.trace(self.light, self.marks, self.view, *tables, firsts, radii, rows)

        in_parallel(work, len(edges) - 1)

    def streak(self, bundle: Streaks) -> None:
        silk.streaks(self.light, self.marks, self.view, *self._unfaded(bundle), 0, len(self.light))

    def streaking(self, bundles: Sequence[Streaks]) -> AbstractContextManager[None]:
        """Add many, in bands of rows on all cores. The block must leave this layer alone."""
        edges = self._equally_costly_bands(bundles)
        bundles = list(map(self._unfaded, bundles))

        def work(band: int) -> None:
            for bundle in bundles:
                silk.streaks(self.light, self.marks, self.view, *bundle, *edges[band : band + 2])

        bands = len(edges) - 1
        return sharing(work, bands, min(bands, THREADS) - 1)

    def dots(self, places: Light, lines: silk.Lines, colours: Light, gain: float) -> None:
        silk.dots(self.light, self.marks, self.view, places, lines, colours / self.fade, gain)

    def take_from(self, other: "Layer") -> None:
        """Move the light into this dark layer, so that it stays where it is in the room."""
        self.fade.fill(1)
        ratio = other.view[2] / self.view[2]
        rows = len(self.marks)
        bands = 4 * THREADS
        left, top = (other.view[axis] - ratio * self.view[axis] for axis in (0, 1))
        arguments = other.light, other.marks, self.light, self.marks, ratio, left, top, other.fade
        in_parallel(
            lambda i: resample(*arguments, rows * i // bands, rows * (i + 1) // bands), bands
        )
        other.wipe()

    def wipe(self) -> None:
        if self.marks.any():
            edges = [len(self.marks) * band // THREADS for band in range(THREADS + 1)]
            in_parallel(lambda i: wipe(self.light, self.marks, edges[i], edges[i + 1]), THREADS)
        self.fade.fill(1)

    def _unfaded(self, bundle: Streaks) -> Streaks:
        return Streaks(bundle.paths, bundle.lines, bundle.colours / self.fade, bundle.tint)

    def _even_bands(self, heights: Sequence[float], count: int) -> list[int]:
        """The edges of at most `count` bands of rows, each with as many of `heights`, in m."""
        rows = (self.view[1] - self.view[2] * height for height in heights)
        lit = sorted(int(row) // CELL * CELL for row in rows if 0 <= row < len(self.light))
        inner = [lit[len(lit) * band // count] for band in range(1, count) if lit]
        return [0, *inner, len(self.light)]

    def _equally_costly_bands(self, bundles: Sequence[Streaks]) -> list[int]:
        """The edges of bands of rows. Little work makes one band, which no other thread takes."""
        whole = [0, len(self.light)]
        if not (bundles and len(self.marks)) or THREADS == 1:
            return whole
        costs = np.zeros(len(self.marks))
        for bundle in bundles:
            silk.add_row_costs(self.view, bundle.paths, bundle.lines, costs)
        sums = costs.cumsum()
        total = sums.item(-1)
        if total < _PIXELS_WORTH_A_THREAD:
            return whole
        bands = min(2 + int(total / _PIXELS_TO_A_BAND), 3 * THREADS)
        rows = sums.searchsorted([total * band / bands for band in range(1, bands)])
        return [0, *(CELL * row for row in rows.tolist()), len(self.light)]
