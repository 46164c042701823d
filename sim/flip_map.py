"""The chaos map: how long a chain released from rest takes until a link passes over the top.

A start is two angles: that of the first link, and that of all the links below it. In a
mechanism they are those of its first two free links, and the others start in a given pose.
"""

import math
from collections.abc import Callable
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from sim.angles import wrapped
from sim.chain import Chain, Floats
from sim.errors import SimulationError
from sim.kernels import flips, lanes, layout
from sim.kernels.lanes import LANES
from sim.kernels.mechanism import mechanism_of
from sim.native.memory import aligned_zeros
from sim.native.workers import THREADS, in_parallel
from sim.overlaps import ALLOWED_OVERLAP, deepest_overlaps
from sim.simulation import default_tolerance

MAP_TOLERANCE = 1e-7
_CHECK_LOOSENESS = 10.0  # A checking run has this many times the tolerance.
_AGREEMENT = 0.01  # the share of a flip's time by which a checking run may differ
_LINK_STEPS_PER_CALL = 2_500  # of whole blocks: half a millisecond between looks at the deadline
_MOST_PAIRS = 1_000_000  # of solids that are tested for overlap at once
_BATCH = 16_384  # starts


def cell_centres(count: int, low: float = -math.pi, high: float = math.pi) -> Floats:
    """Exactly symmetric about the middle of the range."""
    steps = np.arange(count, dtype=np.float64) - (count - 1) / 2
    return (low + high) / 2 + steps * ((high - low) / count)


@np.errstate(over="ignore", invalid="ignore")
def may_flip(chain: Chain, starts: Floats) -> NDArray[np.bool_]:
    """False where a start lacks the energy to raise even one link, with the rest hanging."""
    if chain.is_mechanism or not chain.is_passive:
        return np.ones(len(starts), dtype=np.bool_)
    weights = chain.gravity * chain.carried_moments  # J; the potential is -Σ weight·cos θ
    potential = -np.cos(starts) @ np.array([weights[0], weights[1:].sum()])
    needed = -np.abs(weights).sum() + (np.abs(weights) + weights).min()
    return np.asarray(~(potential <= needed))


def start_poses(chain: Chain, theta: Floats | None = None) -> Floats:
    """(N, 3): a link starts at its first column, plus the next two times the start's two angles.

    The links of a mechanism that the map does not vary start at `theta`, or else hanging.
    """
    linkage = chain.linkage
    poses = np.zeros((len(chain), 3))
    if not chain.is_mechanism:
        poses[0, 1] = poses[1:, 2] = 1
        return poses
    for column, body in enumerate(linkage.free_links[:2], 1):
        poses[:, column] = linkage.bodies == body
    others = 0.0 if theta is None else wrapped(theta)[linkage.bodies]
    poses[:, 0] = linkage.weld_angles + np.where(poses.any(axis=1), 0.0, others)
    return poses


def angles_at(poses: Floats, starts: Floats) -> Floats:
    """(..., N) rad: all the links' angles for `starts` (..., 2)."""
    return np.asarray(poses[:, 0] + starts @ poses[:, 1:].T)


def is_unsure(times: Floats, checked: Floats) -> NDArray[np.bool_]:
    """True where a checking run ends otherwise, so that the integrator's error decides the time.

    For two rods over 100 s, at 64x64, this marks 2.9% of the cells. They include 76 of the 78
    that a run at a tolerance of 1e-11 contradicts.
    """
    return np.asarray(np.minimum(times, checked) < (1 - _AGREEMENT) * np.maximum(times, checked))


class FlipTimer:
    """Times batches of starts for `duration` seconds each, on every core, a little at a time."""

    def __init__(
        self,
        chain: Chain,
        duration: float,
        *,
        skip: bool = True,
        threads: int = THREADS,
        is_check: bool = False,
        theta: Floats | None = None,
    ) -> None:
        """With `skip`, starts that lack the energy to flip are not simulated.

        With `is_check` it takes longer steps, and gives the second opinion for `is_unsure`.
        `theta` is as for `start_poses`. A start in which solids overlap gets the time NaN.
        """
        if not 0 <= duration < math.inf:
            raise ValueError("the duration must be finite and not negative")
        self.chain = chain
        self.duration = float(duration)
        self._skip = skip
        self._threads = threads
        self._links = layout.link_table(chain)
        self._world = layout.world_of(chain)
        self.poses = start_poses(chain, theta)
        self._mechanisms = [mechanism_of(chain, LANES) for _ in range(threads)]
        self._tolerance = max(MAP_TOLERANCE, 10 * default_tolerance(len(chain)))
        self._tolerance *= _CHECK_LOOSENESS if is_check else 1.0
        self._longest = layout.longest_lane_step(self._world, self._tolerance)
        size = lanes.memory_size(len(chain))
        self._memories = [aligned_zeros(size) for _ in range(threads)]
        self.aim(np.empty((0, 2)))

    def aim(self, starts: Floats) -> None:
        """Choose the starts, (n, 2) rad within ±π, dropping any unfinished ones."""
        self._overlaps = self._find_overlaps(starts)
        is_wanted = may_flip(self.chain, starts) | (not self._skip)
        chosen = np.flatnonzero(is_wanted & ~self._overlaps)
        self._shares = [chosen[part :: self._threads] for part in range(self._threads)]
        self._arrays = [
            (
                np.ascontiguousarray(starts[share], dtype=np.float64),
                np.empty(len(share)),
                np.array([*[flips.IDLE] * LANES, 0], dtype=np.int64),
                np.zeros((flips.CLOCK_ROWS, LANES)),
            )
            for share in self._shares
        ]

    def work(self, deadline: float = math.inf) -> Floats | None:
        """Each start's time in s, infinite for no flip; or None if `perf_counter` passed `deadline`
        first, and then call again. Raises SimulationError for a chain too stiff to follow."""
        most_steps = max(1, _LINK_STEPS_PER_CALL // len(self.chain))
        outcomes = [flips.INTERRUPTED] * self._threads

        def work_on(part: int) -> None:
            while outcomes[part] == flips.INTERRUPTED:
                outcomes[part] = flips.time_flips(
                    self._links, self._mechanisms[part], self._world, self.poses,
                    *self._arrays[part], self._memories[part], self.duration,
                    self._tolerance, self._longest, most_steps,
                )  # fmt: skip
                if perf_counter() > deadline:
                    return

        in_parallel(work_on, self._threads, self._threads)
        if flips.COLLAPSED in outcomes:
            raise SimulationError("the step collapsed, because the chain is too stiff to map")
        if flips.INTERRUPTED in outcomes:
            return None
        times = np.where(self._overlaps, math.nan, math.inf)
        for share, arrays in zip(self._shares, self._arrays, strict=True):
            times[share] = arrays[1]
        return times

    def _find_overlaps(self, starts: Floats) -> NDArray[np.bool_]:
        chain = self.chain
        found = np.zeros(len(starts), dtype=np.bool_)
        batch = max(1, _MOST_PAIRS // (len(chain) * (len(chain) + len(chain.pegs))))
        for first in range(0, len(starts) if chain.has_contacts else 0, batch):
            theta = angles_at(self.poses, starts[first : first + batch])
            found[first : first + batch] = deepest_overlaps(chain, theta) > ALLOWED_OVERLAP
        return found


def flip_map(
    chain: Chain,
    width: int,
    height: int,
    duration: float = 10.0,
    *,
    skip: bool = True,
    is_check: bool = False,
    theta: Floats | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> Floats:
    """(height, width) s until the first flip, or infinity if there is none within `duration`.

    The first angle runs across and the lower ones up, each over ±π at cell centres; row 0 is the
    top. `on_progress` is told the share that is done. The rest is as for `FlipTimer`.
    """
    across, down = cell_centres(width), cell_centres(height)[::-1]
    times = np.empty(width * height)
    timer = FlipTimer(chain, duration, skip=skip, is_check=is_check, theta=theta)
    mirrored = chain.is_mirror_symmetric
    needed = (len(times) + 1) // 2 if mirrored else len(times)
    batch = max(8 * LANES * THREADS, _BATCH * 4 // max(4, len(chain) ** 2))
    for first in range(0, needed, batch):
        cells = np.arange(first, min(first + batch, needed))
        timer.aim(np.column_stack([across[cells % width], down[cells // width]]))
        while (found := timer.work(perf_counter() + 0.1)) is None:
            pass  # returning now and then lets Ctrl-C through
        times[cells] = found
        if mirrored:
            times[-1 - cells] = found
        if on_progress:
            on_progress((cells[-1] + 1) / needed)
    return times.reshape(height, width)
