"""One chain's map as a pyramid of tiles, computed from coarse to fine wherever the viewer looks."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.instruments.chaos_map.palette import UNSURE, levels_of
from render.instruments.chaos_map.view import View, angles_at
from sim.chain import Chain, Floats
from sim.errors import SimulationError
from sim.flip_map import FlipTimer, cell_centres, is_unsure
from sim.native.workers import THREADS, in_background

_TILE_LEVEL = 6  # a tile has 2⁶ cells a side, or all those of a coarser level
_COARSEST = 3
_LEVELS_SHOWN = 7
_MOST_CELLS = 1100  # across the view
_MOST_TILES = 1500  # 6 MB, and twice as much for the times of those that are still unchecked
_SWINGS = 22.0  # the duration in units of √(reach/g): 10 s for 2 m on Earth


class Tile(NamedTuple):
    level: int  # the whole map has 2**level cells a side
    column: int
    row: int

    @property
    def side(self) -> float:
        """As a share of the whole map."""
        return 0.5 ** max(0, self.level - _TILE_LEVEL)

    def meets(self, view: View) -> bool:
        return all(
            index * self.side < edge + view.side and edge < (index + 1) * self.side
            for index, edge in ((self.column, view.left), (self.row, view.top))
        )

    def parts(self) -> list["Tile"]:
        """The tiles of the next level that cover this one."""
        if self.level < _TILE_LEVEL:
            return [Tile(self.level + 1, 0, 0)]
        column, row = 2 * self.column, 2 * self.row
        return [Tile(self.level + 1, column + x, row + y) for x in (0, 1) for y in (0, 1)]

    def starts(self) -> Floats:
        cells = 2 ** min(self.level, _TILE_LEVEL)
        left, top = angles_at(self.column * self.side, self.row * self.side)
        across = cell_centres(cells, left, left + math.tau * self.side)
        down = cell_centres(cells, top, top - math.tau * self.side)
        return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)


def natural_duration(chain: Chain) -> float:
    """A round time in s that holds about as many swings for any chain, so all maps have detail."""
    seconds = _SWINGS * math.sqrt(chain.reach / abs(chain.gravity)) if chain.gravity else 10.0
    return float(f"{min(max(seconds, 0.1), 100.0):.1g}")


def finest_level(view: View, pixels: int) -> int:
    """The level that has about one cell for each pixel."""
    return max(_COARSEST, math.ceil(math.log2(min(0.8 * pixels, _MOST_CELLS / 2) / view.side)))


def tiles_for(view: View, pixels: int) -> Iterator[Tile]:
    """The tiles that cover a view so many pixels wide: coarse to fine, and middle first."""
    finest = finest_level(view, pixels)
    x, y = view.place(0.5, 0.5)
    for level in range(max(_COARSEST, finest - _LEVELS_SHOWN), finest + 1):
        side = Tile(level, 0, 0).side
        columns, rows = (
            range(int(edge / side), math.ceil((edge + view.side) / side - 1e-9))
            for edge in (view.left, view.top)
        )
        tiles = [Tile(level, column, row) for column in columns for row in rows]
        yield from sorted(tiles, key=lambda t: math.dist((x / side - 0.5, y / side - 0.5), t[1:]))


class _Job(NamedTuple):
    tile: Tile
    is_check: bool  # whether it times a finished tile again, to find the unsure cells


class Atlas:
    """The whole view is filled in first. Its finest tiles are then checked."""

    def __init__(self, chain: Chain, theta: Floats | None = None) -> None:
        """The links of a mechanism that the map does not vary start at `theta`."""
        self.chain = chain
        self.duration = natural_duration(chain)
        self.tiles: dict[Tile, NDArray[np.uint8]] = {}  # palette levels, most recently seen last
        self._unchecked: dict[Tile, NDArray[np.float16]] = {}  # s; three digits are enough
        self._timer = FlipTimer(chain, self.duration, theta=theta)
        self._checker = FlipTimer(chain, self.duration, is_check=True, theta=theta)
        self.poses = self._timer.poses
        self._wanted: list[_Job] = []  # the next one last
        self._started: _Job | None = None
        self._ahead: Future[list[Tile] | None] | None = None

    @property
    def is_complete(self) -> bool:
        return not self._wanted

    def look_at(self, view: View, pixels: int) -> None:
        with suppress(SimulationError):  # The job stays wanted, so `work` meets the error again.
            self.finish_ahead()
        tiles = list(tiles_for(view, pixels))
        jobs = [_Job(tile, is_check=False) for tile in tiles if tile not in self.tiles]
        jobs += [
            _Job(tile, is_check=True)
            for tile in tiles
            if tile.level == tiles[-1].level and (tile in self._unchecked or tile not in self.tiles)
        ]
        self._wanted = jobs[::-1]
        for tile in tiles:
            if tile in self.tiles:
                self.tiles[tile] = self.tiles.pop(tile)

    def work_ahead(self, deadline: float) -> None:
        """Work on another core. Read no tiles until `finish_ahead`, and call no `work`."""
        if self._ahead is None and self._wanted and THREADS > 1:
            self._ahead = in_background(
                lambda: self.work(deadline) if perf_counter() < deadline else None
            )

    def finish_ahead(self) -> list[Tile] | None:
        """As `work`, for what `work_ahead` has done. Returns None if that got no time."""
        ahead = self._ahead
        self._ahead = None
        return ahead.result() if ahead and not ahead.cancel() else None

    def work(self, deadline: float) -> list[Tile]:
        """Returns the tiles that it finished or checked. Raises SimulationError."""
        finished = []
        while self._wanted:
            job = self._wanted[-1]
            timer = self._checker if job.is_check else self._timer
            if job != self._started:
                self._started = job
                timer.aim(job.tile.starts())
            times = timer.work(deadline)
            if times is not None:
                keep = self._mark_unsure if job.is_check else self._add
                keep(job.tile, times.reshape(math.isqrt(len(times)), -1))
                finished.append(self._wanted.pop().tile)
                self._started = None
            if perf_counter() > deadline:
                break
        return finished

    def _add(self, tile: Tile, times: Floats) -> None:
        self.tiles[tile] = levels_of(times, self.duration)
        self._unchecked[tile] = times.astype(np.float16)
        if len(self.tiles) > _MOST_TILES:
            oldest = next(iter(self.tiles))
            del self.tiles[oldest]
            self._unchecked.pop(oldest, None)

    def _mark_unsure(self, tile: Tile, checked: Floats) -> None:
        times = self._unchecked.pop(tile).astype(np.float64)
        self.tiles[tile][is_unsure(times, checked)] = UNSURE
